"""The Workshop's editor: a challenge from its link to its download, and scripts that misbehave."""

import json
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from tests.support.axe import Axe
from tests.support.editor_driver import COURSE


class Workshop:
    def __init__(self, page):
        self.page, self.bench = page, page.locator(".ws-bench")
        self.code = self.bench.locator(".cm-content")
        self.output = self.bench.get_by_role("group", name="Output")

    def press(self, *names):
        for name in names:
            self.bench.get_by_role("button", name=name, exact=True).click()

    def write(self, text):
        self.code.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def run(self, command=None):
        if command:
            self.bench.get_by_label("Command", exact=True).fill(command)
        self.press("Run")
        expect(self.bench.get_by_role("status")).to_contain_text("F", timeout=60_000)
        return self.output.inner_text()


def test_a_challenge_opens_on_a_copy_and_the_download_runs_in_a_terminal(visitor, page, tmp_path):
    lesson, path = "lessons/00-start-here/", "engine/players/first.py"
    visitor.open(lesson)
    starter = COURSE.starter(0)[path].decode()
    answer = COURSE.checkpoint(0)[path].decode().replace("min(", "max(")
    record = json.dumps({"version": 1, "text": answer, "starter": starter})
    key = f"ply-by-ply:code:00-start-here:{path}"
    page.evaluate("([key, record]) => localStorage.setItem(key, record)", [key, record])
    shop, link = Workshop(page), page.get_by_role("link", name="Do this in the Workshop")
    link.click()
    expect(shop.code).to_contain_text('name = "checker"')
    shop.code.press("ControlOrMeta+End")
    page.keyboard.insert_text("# my own")
    visitor.open(lesson)
    link.click()
    expect(shop.code).to_contain_text("# my own")
    assert "checker" in shop.run()

    shop.press("Start from my answers", "Take my answers")
    expect(shop.bench).to_contain_text("lesson 0: first_move")
    shop.press("New file", "Create", "New file")
    shop.bench.get_by_label("Start from").select_option(label="An evaluation for othello")
    shop.press("Create")
    with page.expect_download() as download:
        shop.press("Download my work")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    [workspace] = tmp_path.iterdir()

    def best(arguments):
        command = [
            sys.executable,
            "-m",
            "coursekit",
            "engine",
            "best",
            *arguments.split(),
            "--json",
        ]
        return json.loads(subprocess.check_output(command, cwd=workspace))["move"]

    assert best("chess --player first") == "h2h4"
    assert best("othello --player my_bot --evaluation my_judge") in ("d3", "c4", "f5", "e6")


def test_a_traceback_leads_to_its_line_and_stop_ends_a_flood(visitor, page):
    visitor.open("workshop/")
    shop = Workshop(page)
    shop.write("import fractions\nprint('<b>', fractions.Fraction(2, 4))\n1 / 0\n")
    shown = shop.run()
    assert shown.startswith("<b> 1/2\nTraceback")
    assert "ZeroDivisionError" in shown
    assert "bridge" not in shown
    shop.press('File "scratch.py", line 3')
    assert page.evaluate("getSelection().toString()") == "1 / 0"

    shop.write("while True: print('again')")
    shop.code.press("ControlOrMeta+Enter")
    expect(shop.output).to_contain_text("cut off")
    shop.press("Stop")
    expect(shop.bench.get_by_role("status")).to_have_text("Stopped.")
    shop.press("New file")
    assert Axe(everywhere=True).faults(page) == []
    assert not visitor.workers("script")
