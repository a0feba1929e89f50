"""Carries out the teacher's page, command by command, with one student in a browser."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from bench.static import serve_folder
from coursekit.build.archive import zip_bytes
from tests.support.audit import draw_all
from tests.support.driver import ROOT, Visitor
from tests.support.editor_driver import COURSE, Editor
from tests.support.host import expect_build
from tests.support.offline import reply_to_a_move, save

PAGE = (ROOT / "docs/reference/teaching.md").read_text(encoding="utf-8")
LESSON, FILE = "lessons/08-alpha-beta/", "engine/search/alphabeta.py"
ANSWER = COURSE.checkpoint(8)[FILE].decode().replace("best_move", "my_move")
CREST = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>'


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def set_up(clone):
    for name in ("docs", "engine", "lessons", "site_assets", "bench"):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("LICENSE", "package.json", "package-lock.json", "tsconfig.json", "node_modules"):
        (clone / name).symlink_to(ROOT / name)
    [top] = blocks("yaml")
    rest = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("\n\n")[2]
    (clone / "mkdocs.yml").write_text(top + rest, encoding="utf-8")
    (clone / "docs/crest.svg").write_text(CREST)


def do_the_week(student):
    """Return the zip that is handed in."""
    page = student.page
    reply_to_a_move(student.open(LESSON))
    expect(page).to_have_title("08 · Alpha-beta - Games and Search")
    expect(page.locator(".md-footer")).to_contain_text("Spring term.")
    assert page.locator(".md-header .md-logo img").get_attribute("src").endswith("/crest.svg")
    expect(page.get_by_role("link", name="starter", include_hidden=True)).to_have_css(
        "color", "rgb(122, 31, 43)"
    )
    draw_all(page)
    page.get_by_text("Hint 1 of 3").click()
    expect(page.get_by_text("Nothing changes before the loop")).to_be_visible()
    editor = Editor(page)
    expect(editor.button("Compare with the solution")).to_have_count(0)
    assert editor.run().startswith("0 of ")
    editor.write(ANSWER)
    assert editor.run().startswith("All ")
    with page.expect_download() as download:
        editor.button("Download my work").click()
    save(page)
    return Path(download.value.path()).read_bytes()


def test_a_term_goes_as_the_page_says(browser, tmp_path):
    clone, term, steps = tmp_path / "course", tmp_path / "term", blocks("sh")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def step(words):
        command = steps.pop(0).replace("/autograder", str(term))
        assert words in command
        shell = ["bash", "-e", "-c", command]
        done = subprocess.run(shell, cwd=clone, env=os.environ | {"PATH": path}, text=True)
        assert done.returncode == 0

    set_up(clone)
    step("--through 8")
    with serve_folder(term / "site", "/spring/") as url, browser.new_context() as context:
        student = Visitor(context, term / "site", url)
        page = student.page
        board = student.open("play/othello/").ready()
        reply_to_a_move(board)
        moves = board.state["moves"]
        assert "Alpha-beta" in board.element.inner_text()
        assert "Deepening" not in page.content()
        student.open("play/ladder/")
        expect(page.locator("article td a", has_text="Alpha-beta").first).to_be_visible()
        assert not re.search("Deepening|Filler", page.locator("article").inner_text())
        handed_in = do_the_week(student)
        assert student.problems == []

        page.goto("about:blank")
        step("--through 9")
        page.goto(url + LESSON, wait_until="commit")
        expect_build(page, term / "site")
        assert Editor(page).text == ANSWER
        expect(Editor(page).button("Compare with the solution")).to_be_visible()
        assert student.open("play/othello/").ready().state["moves"] == moves
        page.locator("save-offline").scroll_into_view_if_needed()
        expect(page.locator("save-offline")).to_contain_text("Saved for offline")
        # Lesson 9 has an exercise in a file that is not compiled, so its board runs bytecode.
        student.open("lessons/09-ordering/")
        reply_to_a_move(student.board(1))
        assert Editor(page).run().startswith("0 of ")

    week = term / "week-08"
    (week / "Zoë Müller_1_assignsubmission_file_").mkdir(parents=True)
    (next(week.iterdir()) / "lesson-08-my-work.zip").write_bytes(handed_in)
    slip = ANSWER.replace("score > alpha", "score >= alpha")
    (week / "ben.zip").write_bytes(zip_bytes({f"lesson-08/{FILE}": slip.encode()}))
    (term / "test_private.py").write_text(*blocks("python"))
    step("--csv")
    with (term / "week-08.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert [row["points"] for row in csv.DictReader(stream)] == ["5", "3"]
    shutil.unpack_archive(week / "ben.zip", term / "submission")
    (term / "results").mkdir()
    step("--gradescope")
    assert json.loads((term / "results/results.json").read_bytes())["score"] == 1

    (term / "week-18").mkdir()
    names = ["Ben.zip", "Zoë Müller.zip"]
    for name in names:
        (term / "week-18" / name).write_bytes(zip_bytes(COURSE.checkpoint(18)))
    step("tournament")
    league = (term / "league/index.html").read_text(encoding="utf-8")
    assert [name in league for name in names] == [True, True]
    games = (term / "league/games.pgn").read_text(encoding="utf-8")
    assert (games.count("[Result "), "forfeit" in games.lower(), steps) == (2, False, [])
