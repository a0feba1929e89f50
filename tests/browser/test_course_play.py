"""`course play`: a workspace's code behind a board, served to this machine alone."""

import re
import subprocess
import sys
from http.client import HTTPConnection

from playwright.sync_api import expect

from tests.support.driver import ROOT, Visitor

COURSE = [sys.executable, "-m", "coursekit"]


def status(port, path, host):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers={"Host": host})
    with connection.getresponse() as response:
        connection.close()
        return response.status


def test_the_board_plays_the_workspaces_code_and_a_reload_sees_an_edit(
    browser, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    work = tmp_path / "work"
    subprocess.run([*COURSE, "checkout", "0", work, "--starter"], cwd=ROOT, check=True)
    outside = subprocess.run([*COURSE, "play"], cwd=tmp_path, capture_output=True, text=True)
    assert (outside.returncode, "workspace" in outside.stderr) == (2, True)

    play = [*COURSE, "play", "--no-browser", "--port"]
    server = subprocess.Popen([*play, "0"], cwd=work, stdout=subprocess.PIPE, text=True)
    with server, browser.new_context() as context:
        try:
            url, port = re.search(
                r"(http://127\.0\.0\.1:(\d+)/)", server.stdout.readline()
            ).groups()
            visitor = Visitor(context, None, url)
            board = visitor.open().ready()
            board.play("e2e4")
            expect(board.alert).to_contain_text("first_move: this exercise is not written yet")

            first = work / "engine/players/first.py"
            call = "from engine.mine import last; return last(game)"
            first.write_text(re.sub(r"raise NotImplementedError.*", call, first.read_text()))
            (work / "engine/mine.py").write_text(
                "def last(game):\n    return max(game.legal_moves(), key=game.move_text)\n"
            )
            (work / "engine/notes.bin").write_bytes(b"\xff")
            visitor.page.reload()
            assert board.wait_for_plies(2) == ["e2e4", "h7h6"]
            expect(visitor.page.locator("#notes")).to_contain_text("notes.bin is left out")
            assert visitor.problems == []

            assert status(port, "/edits.json", f"localhost:{port}") == 200
            assert status(port, "/edits.json", f"another.test:{port}") == 403
            for path in ("/engine/mine.py", "/.course.json", "/assets/", "/assets/../README.md"):
                assert status(port, path, f"127.0.0.1:{port}") == 404
            second = subprocess.run([*play, port], cwd=work, capture_output=True, text=True)
            assert (second.returncode, "--port" in second.stderr) == (2, True)
        finally:
            server.terminate()
    assert server.returncode == 0
