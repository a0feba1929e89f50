import json
import shutil
from pathlib import Path

import pytest

TWIN = "from engine.players.greedy import GreedyPlayer\nclass Twin(GreedyPlayer):\n    name = {}\n"


@pytest.fixture
def run(engine, tmp_path):
    """Run a command on a copy of the engine that has some files added or replaced."""
    shutil.copytree(Path(__file__).parents[2] / "engine", tmp_path / "engine")

    def run(command, files=()):
        for path, text in dict(files).items():
            (tmp_path / "engine" / path).write_text(text)
        return engine(*command.split(), root=tmp_path)

    return run


def test_broken_players_are_named_and_the_others_play(run):
    files = {
        "players/a.py": "\ndef f(:\n",
        "players/b.py": "import json\n\njson.loads('')\n",
        "players/c.py": "import sys\nsys.exit(3)\n",
        "players/d.py": TWIN.format("'d'\n    rank = 'high'"),
    }
    causes = [
        "engine/players/a.py, line 2: SyntaxError",
        "engine/players/b.py, line 3: JSONDecodeError",
        "engine/players/c.py, line 2: SystemExit: 3",
        "engine/players/d.py: TypeError: the name of Twin must be text, and its rank a number",
    ]
    listing, missing = run("players chess", files), run("best chess --player absent")
    default = run("best chess --depth 1 --json")
    for text in (listing.stdout, missing.stderr, default.stderr):
        assert [cause for cause in causes if cause not in text] == []
    assert (missing.returncode, missing.stderr.count("\n")) == (2, 1)
    assert "using the chess player 'neural'" in default.stderr
    assert json.loads(default.stdout)["depth"] == 1


def test_two_players_of_one_name_are_an_error_that_names_both_files(run):
    refused = run("best chess --player neural", {"players/mine.py": TWIN.format("'neural'")})
    assert refused.stderr == (
        "error: engine/players/mine.py: "
        "the name 'neural' is also used in engine/players/neural.py\n"
    )
    default = run("best chess --depth 1")
    assert default.returncode == 0
    assert "using the chess player 'refined'" in default.stderr


def test_a_mistake_in_a_file_that_a_player_imports_is_blamed_on_that_file(run):
    refused = run("best chess --player minimax", {"search/minimax.py": "\n\nINFINTY\n"})
    assert refused.stderr.startswith("error: engine/search/minimax.py, line 3: NameError")


def test_a_broken_evaluation_stops_only_the_players_that_use_it(run):
    assert run("best chess --depth 1", {"chess/mine.py": "1 / 0"}).returncode == 0
    assert "chess/mine.py, line 1: ZeroDiv" in run("best chess --evaluation own").stderr
    refused = run("best chess --player solver", {"chess/positional.py": "1 / 0"})
    assert refused.stderr.startswith("error: engine/chess/positional.py, line 1: ZeroDivisionError")
