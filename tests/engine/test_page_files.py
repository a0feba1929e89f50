import base64
import json
import subprocess
import sys

import pytest

from coursekit.build.compile.native import native_tree
from coursekit.model.course import Course
from tests.engine.conftest import ROOT

FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
CALLS = """
import json, sys
sys.path[:0] = sys.argv[1:]
import bridge
for method, params in json.load(sys.stdin):
    print(bridge.call(f"records.{method}", json.dumps({"game": "chess", **params}), print))
"""


def ask(lesson, *calls):
    """Make the page's calls on a lesson's engine, and return each value or error."""
    folders = [native_tree(Course.load(ROOT).checkpoint(lesson)), ROOT / "site_assets/python"]
    command = [sys.executable, "-IS", "-c", CALLS, *folders]
    done = subprocess.run(command, input=json.dumps(calls), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [answer.get("value", answer) for answer in map(json.loads, done.stdout.splitlines())]


def data(text):
    return {"data": base64.b64encode(text.encode()).decode()}


def test_the_page_can_list_a_file_s_first_games_and_read_any():
    names = ["Réti", "Tal", "Euwe"]
    file = data("".join(f'[White "{name}"]\n1. Nf3 {{!}} *\n' for name in names))
    page = {**file, "count": 1}
    listed, chosen = ask(3, ("list_games", page), ("read", {**file, "number": 2}))
    assert listed == {"total": 3, "games": [{"number": 1, "headers": {"White": "Réti"}}]}
    assert (chosen["moves"], chosen["headers"]) == (["g1f3"], {"White": "Tal"})
    assert chosen["comments"] == {"1": "!"}


@pytest.mark.parametrize(("lesson", "usual"), [(0, "Moves"), (3, "PGN")])
def test_each_lesson_reads_what_it_writes(lesson, usual):
    [forms] = ask(lesson, ("write", {"start": FEN, "moves": ["e2e4"], "headers": {}}))
    assert forms[0]["name"] == usual
    texts = [form["text"] for form in forms] + ["e4 e5", "e4 e4"]
    *back, opening, refused = ask(lesson, *(("read", data(text)) for text in texts))
    whole, last = (FEN, ("e2e4",)), ("4k3/8/8/8/4P3/8/8/4K3 b - - 0 1", ())
    assert {(game["start"], tuple(game["moves"])) for game in back} == {whole, last}
    assert opening["moves"] == ["e2e4", "e7e5"]
    assert refused["kind"] == "input" and "'e4' is not legal for Black" in refused["error"]
