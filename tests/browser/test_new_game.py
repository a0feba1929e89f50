"""The guide to adding a game, carried out word for word on a copy of the course.

The copy then gets one more lesson from `course new`, so that a single build tries both.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from bench.static import serve_folder
from coursekit.build.cache import write_files
from coursekit.model.course import Course
from coursekit.model.files import read_folder
from tests.support import audit, connect4_oracle
from tests.support.axe import Axe
from tests.support.driver import ORACLES, ROOT, Visitor
from tests.support.exchange_driver import Dialog, import_text

EXAMPLE = "docs/examples/connect4"
COPIED = ["bench", "coursekit", "docs", "engine", "lessons", "site_assets"]
STEP = re.compile(
    r"^@@ example connect4 (?P<listing>\S+)$"
    r"|^\$ (?P<command>.+)\n(?P<output>(?:[^$`].*\n)*)"
    r'|^```yaml title="(?P<file>\S+)".*\n(?P<line>.+\n)(?P<added>.+\n)```',
    re.MULTILINE,
)
PROGRAMS = {"python": [sys.executable], "course": [sys.executable, "-m", "coursekit"]}
HAS_THE_GAME = (ROOT / "engine/connect4").exists()  # As a teacher's course does afterwards.
NUMBER = Course.load(ROOT).listings("engine/connect4/game.py")[0].number if HAS_THE_GAME else None
NUMBER = NUMBER or len(Course.load(ROOT).lessons)


def run(root, command):
    program, *arguments = shlex.split(command)
    done = subprocess.run(
        [*PROGRAMS[program], *arguments],
        cwd=root,
        env=os.environ | {"PYTHONPATH": str(root)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def renumbered(text):
    return re.sub(r"\bNN\b", str(NUMBER), text)


def follow_the_guide(root):
    guide = (root / "docs/reference/new-game.md").read_text(encoding="utf-8")
    unlisted = read_folder(root / EXAMPLE, ".")
    for step in STEP.finditer(guide):
        if step["listing"]:
            text = renumbered(unlisted.pop(step["listing"]).decode())
            write_files(root, {renumbered(step["listing"]): text.encode()})
        elif step["command"]:
            assert run(root, renumbered(step["command"])).endswith(step["output"])
        else:
            text = (root / step["file"]).read_text(encoding="utf-8")
            text = text.replace(step["line"], step["line"] + step["added"])
            write_files(root, {step["file"]: text.encode()})
    assert not unlisted


def sources(root):
    return {path: data for folder in COPIED for path, data in read_folder(root, folder).items()}


def extended_copy(root):
    original = sources(ROOT)
    write_files(root, original)
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, root)
    (root / "node_modules").symlink_to(ROOT / "node_modules")
    if not HAS_THE_GAME:
        follow_the_guide(root)
    page = re.search(r"docs/(lessons/\S+)\.md", run(root, "course new 'A \"trial\" lesson'"))
    run(root, f"course check {page[1].removeprefix('lessons/')}")
    run(root, "course build")
    extended = sources(root)
    changed = [path for path, data in original.items() if extended.get(path) != data]
    added = sorted(extended.keys() - original.keys())
    return SimpleNamespace(changed=changed, added=added, scaffold=f"{page[1]}/")


def check_the_engine(root):
    assert run(root, "course engine perft connect4 7").split()[-1] == "823536"
    assert run(root, f"python {shlex.quote(connect4_oracle.__file__)}") == "agreed\n"

    # Red's 3 or 6 makes three in a row with both ends open.
    best = json.loads(run(root, "course engine best connect4 --moves 4455 --nodes 20000 --json"))
    assert (best["move"] in "36", best["exact"]) == (True, True)
    ending = " ".join(connect4_oracle.DRAW[:-6])
    solved = json.loads(run(root, f"course engine solve connect4 --moves '{ending}' --json"))
    assert solved["score"] == connect4_oracle.margin(ending.split())


def check_the_linters(root, added):
    python = " ".join(path for path in added if path.endswith(".py"))
    run(root, f"python -m ruff check {python}")
    run(root, f"python -m ruff format --check {python}")
    typed = [path for path in python.split() if path.startswith("engine/")]
    run(root, f"python -m mypy {' '.join(typed)}")


def check_a_game_in_the_browser(visitor):
    board = visitor.open(f"lessons/{NUMBER}-connect-four/").ready()
    assert Axe(everywhere=True).faults(visitor.page) == []
    moves = []
    while legal := connect4_oracle.replay(moves)[1]:
        column = board.element.get_by_role("button", name=f"Column {legal[0]}:")
        column.press("Enter") if len(moves) % 4 else column.click()
        visitor.page.wait_for_function(
            "([{ state }, count]) => state.result || state.moves.length === count",
            arg=[board.element.element_handle(), len(moves) + 2],
        )
        state = board.state
        moves = state["moves"]
        assert (state["position"], state["legalMoves"]) == connect4_oracle.replay(moves)
    expect(board.status).to_have_text("Game over: 0-1 (Yellow wins by four in a row)")
    expect(board.element.locator(".is-won").nth(3)).to_be_visible()

    expect(Dialog(board, "Export").text).to_have_value(re.compile(r"\s+".join(moves)))

    # The strongest player must block the three in column 1.
    board = visitor.open("play/connect4/").ready()
    import_text(board, "1717").expect_closed()
    board.wait_for_plies(4)
    board.element.get_by_role("button", name="Column 7:").press("1")
    assert board.wait_for_plies(6)[4:] == ["1", "1"]


@pytest.mark.slow
def test_the_guide_adds_connect_four_and_course_new_adds_a_lesson(tmp_path, browser, monkeypatch):
    monkeypatch.setitem(ORACLES, "connect4", lambda start, moves: connect4_oracle.replay(moves))
    copy = extended_copy(tmp_path)
    assert copy.changed == []
    assert [path for path in copy.added if path.startswith(("coursekit/", "engine/search/"))] == []
    check_the_engine(tmp_path)
    check_the_linters(tmp_path, copy.added)

    site = tmp_path / "site"
    with serve_folder(site) as url, browser.new_context(viewport=audit.DESKTOP) as context:
        visitor = Visitor(context, site, url)
        check_a_game_in_the_browser(visitor)
        board = visitor.open(copy.scaffold).ready()
        board.play(board.state["legalMoves"][0])
        board.wait_for_plies(2)
        assert visitor.problems == []
