"""The editor with programs that misbehave, with the keyboard, and with storage that fails."""

import json
import re
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from tests.support.clock import Clock
from tests.support.driver import ROOT
from tests.support.editor_driver import COURSE, Editor, first_move

PATH = "engine/players/first.py"
KEY = f"ply-by-ply:code:00-start-here:{PATH}"
STARTER = COURSE.starter(0)[PATH].decode()
RIGHT = first_move("return sorted(game.legal_moves(), key=game.move_text)[0]  # é ♞")


def test_each_misbehaving_program_is_explained_and_the_next_run_works(visitor, page):
    clock = Clock(page)
    editor = Editor.alone(visitor, 0)

    def outcome(body):
        editor.write(first_move(body))
        editor.run()
        return editor.results.inner_text()

    shown = outcome("return max(game.legal_moves(), key=game.move_text)")
    for part in ("expected: 'a2a3'", "got:      'h2h4'", "position: rnbqkbnr/pppppppp/8"):
        assert part in shown
    assert "SyntaxError" in outcome("return 1 +")
    editor.results.get_by_role("button", name="first.py, line 9").click()
    assert page.evaluate("getSelection().toString()") == "return 1 +"
    assert "ValueError" in outcome("return game.parse_move(str(int('x')))")
    shown = outcome("return game.parse_move('e5')")
    assert "first.py, line 9, in first_move" in shown
    assert shown.count(", line ") == 1  # The frames of the rules and of the test are left out.
    assert "returned 'a2a3' (str), but it should return int" in outcome("return 'a2a3'")
    assert "returned None" in outcome("pass")
    assert "SystemExit" in outcome("return 1\nraise SystemExit")
    assert re.search(r"first_move was \d+ calls deep", outcome("return first_move(game)"))
    through_c = "import sys; sys.setrecursionlimit(10**7); return min([game], key=first_move)"
    assert "calls went" in outcome(through_c)
    shown = outcome("for _ in range(20_000): print('<b>flood</b>')")
    assert "too much output" in shown
    assert shown.count("<b>flood</b>") == 100

    def start_endless_loop(calls):
        # It speaks only once the worker has had time to say where it is.
        body = f"""import time; game.ply += 1
    if game.ply < {calls}: return first_move(game)
    late = time.time() + 0.6
    while True: time.time() > late and print('again')"""
        editor.write(first_move(body))
        editor.code.press("ControlOrMeta+Enter")
        expect(editor.results).to_contain_text("again")

    start_endless_loop(calls=30)
    editor.button("Stop").click()
    for part in ("You stopped the run here", "first_move was 30 calls deep", "calls itself"):
        expect(editor.results).to_contain_text(part)
    expect(editor.results).not_to_contain_text("loop")
    start_endless_loop(calls=1)
    clock.skip(61)
    for part in ("after 60 seconds", "`while` loop of line 12", "line 12, in first_move"):
        expect(editor.results).to_contain_text(part)

    editor.write(RIGHT)
    assert editor.run().startswith("All ")
    editor.element.evaluate("editor => editor.remove()")
    visitor.wait_for_workers(0)
    # Pyodide, whose script is a blob, logged the crash that we caused.
    visitor.problems[:] = [problem for problem in visitor.problems if "(blob:" not in problem]


def test_a_lesson_from_first_sight_to_a_workspace(visitor, page, tmp_path):
    visitor.open("lessons/00-start-here/").ready()
    assert not [url for url in visitor.requests if "lesson-editor" in url]
    editor = Editor(page)
    assert not [url for url in visitor.requests if "pytest" in url or "stdlib-rest" in url]

    # Someone tabbing through the page is not held, and someone typing can leave.
    editor.button("Task and hints ↑").press("Tab")
    expect(editor.code).to_be_focused()
    page.keyboard.press("Tab")
    expect(editor.button("Run tests")).to_be_focused()
    page.get_by_role("button", name="Open in the editor").click()
    page.keyboard.type("snp")  # Material's shortcuts.
    for key in ("Tab", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(editor.button("Run tests")).to_be_focused()
    assert editor.text == first_move("    snp")

    expect(page.locator(".md-nav--primary a", has=page.get_by_label("begun"))).to_have_count(1)

    editor.write(RIGHT)
    editor.button("Compare with the solution").click()
    expect(editor.element.get_by_label("Our solution")).to_contain_text("return min(")
    expect(editor.element.get_by_label("Yours")).to_contain_text("return sorted(")
    assert editor.text == RIGHT
    marks = page.locator(".md-nav--primary a", has=page.get_by_label("finished"))
    expect(marks).to_have_count(0)
    assert editor.run().startswith("All ")
    expect(marks).to_contain_text(["00 ·"])

    with page.expect_download() as download:
        editor.button("Download my work").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    workspace = tmp_path / "lesson-00"
    assert (workspace / PATH).read_text(encoding="utf-8") == RIGHT
    start = f"import sys; sys.path.append({str(ROOT)!r}); from coursekit.cli import main; main()"
    command = [sys.executable, "-c", start, "test"]
    done = subprocess.run(command, cwd=workspace, capture_output=True, text=True)
    assert (done.returncode, "passed" in done.stdout) == (0, True), done.stdout + done.stderr

    page.locator(".md-header .md-logo").click()
    expect(page.locator(".ply-syllabus").get_by_label("finished")).to_have_count(1)
    go_on = page.get_by_role("link", name="Go on with lesson 01")
    expect(go_on).to_have_attribute("href", f"{visitor.url}lessons/{COURSE.lessons[1].slug}/")
    page.go_back()
    editor.reach()
    expect(editor.element.locator(".cm-scroller")).to_have_css("display", "flex")  # Still styled.
    assert editor.text == RIGHT


def test_code_survives_a_reset_a_reload_and_a_second_tab(visitor, page):
    visitor.hold_python()
    editor = Editor.alone(visitor, 0)
    editor.write(RIGHT)
    editor.button("Reset").click()
    editor.button("Keep my code").click()
    assert editor.text == RIGHT
    editor.button("Reset").click()
    editor.button("Reset the file").click()
    assert editor.text == STARTER
    editor = Editor.alone(visitor, 0)
    editor.button("Earlier versions").click()
    editor.button("Restore").click()
    assert editor.text == RIGHT

    visitor.page = visitor.context.new_page()
    visitor.hold_python()
    other = Editor.alone(visitor, 0)
    assert other.text == RIGHT
    other.write("# theirs")
    expect(editor.notice("changed in another tab")).to_be_visible()
    editor.code.press("ControlOrMeta+z")  # Undo does not take back the other tab's work.
    assert "# theirs" in editor.text
    assert "# theirs" in other.text

    # A page gets no event for its own write, so this is a change that it has missed.
    missed = json.dumps({"version": 1, "text": "# missed", "starter": STARTER})
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, missed])
    editor.write("# ours")
    expect(editor.notice("also changed in another tab")).to_be_visible()
    editor.button("Earlier versions").click()
    editor.button("Restore").first.click()
    assert editor.text == "# missed"


def test_a_backup_brings_back_the_code_and_the_exercise(visitor, page, tmp_path):
    visitor.hold_python()
    page.add_init_script("navigator.storage.persist = async () => (self.asked = true)")
    editor = Editor.alone(visitor, 4)
    assert page.evaluate("self.asked") is None
    last = editor.element.get_by_role("button", name=COURSE.lessons[4].exercises[-1].function)
    last.click()
    page.keyboard.insert_text("return 'é ♞'")
    assert page.evaluate("self.asked")
    text = editor.text
    last.click()
    editor.button("Back up").click()
    with page.expect_download() as download:
        editor.button("Download a backup").click()
    expect(editor.element).to_contain_text("has agreed to keep them")
    backup = download.value.path()

    def restore(path):
        with page.expect_file_chooser() as chooser:
            editor.button("Restore a backup").click()
        chooser.value.set_files(path)

    page.evaluate("localStorage.clear()")
    editor = Editor.alone(visitor, 4)
    editor.write(COURSE.starter(4)[path := COURSE.lessons[4].exercises[-1].file].decode(), path)
    editor.button("Back up").click()
    (tmp_path / "cut.json").write_bytes(backup.read_bytes()[:200])
    restore(tmp_path / "cut.json")
    expect(editor.notice("cut.json is a backup, but it is damaged")).to_be_visible()
    restore(backup)
    expect(editor.element).to_contain_text("Restored 1 code file")
    assert editor.text == text
    editor = Editor.alone(visitor, 4)
    expect(last).to_have_attribute("aria-current", "true")
    assert editor.text == text


def test_after_an_edit_the_board_says_that_it_is_old_and_retry_runs_the_new_code(visitor):
    editor = Editor.alone(visitor, 0)
    editor.button("Play my code").click()
    board = visitor.board().ready()
    board.play("e2e4")
    expect(board.alert).to_contain_text("first_move")
    outdated = editor.element.get_by_text("out of date")
    expect(outdated).to_have_count(0)
    editor.write(RIGHT)
    expect(outdated).to_be_visible()
    board.button("Retry").click()
    assert board.wait_for_plies(2) == ["e2e4", "a7a5"]
    expect(outdated).to_have_count(0)


def test_a_long_line_fits_or_wraps_under_its_own_indentation(visitor, page):
    visitor.hold_python()
    editor = Editor.alone(visitor, 0)
    editor.write(f'{" " * 16}x = {"a + " * 40}a\n{" " * 8}"""{"word " * 40}"""')
    left_edges = """line => {
      const range = document.createRange();
      range.selectNodeContents(line);
      range.setStartAfter(line.firstChild);
      const rows = Map.groupBy(range.getClientRects(), ({ top }) => Math.round(top));
      return [...rows.values()].map((row) => Math.min(...row.map(({ left }) => left)));
    }"""
    for width in (1280, 375):
        page.set_viewport_size({"width": width, "height": 800})
        code, prose = (line.evaluate(left_edges) for line in editor.code.locator(".cm-line").all())
        assert min(len(code), len(prose)) > 1
        assert all(10 < left - code[0] < 20 for left in code[1:])
        assert max(prose) - min(prose) < 1

    page.set_viewport_size({"width": 1280, "height": 800})
    visitor.open("lessons/00-start-here/")
    editor = Editor(page)
    editor.write(f"    x = {'a + ' * 22}aaaa" + "\n" * 100)  # 100 columns, and a wide gutter.
    editor.code.press("ControlOrMeta+Home")
    expect(editor.code).to_contain_text("aaaa")
    assert len(editor.code.locator(".cm-line").first.evaluate(left_edges)) == 1


def test_an_old_starter_and_unreadable_data_lose_nothing(visitor, page):
    def reopen_with(value):
        visitor.open_html("")
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, value])
        return Editor.alone(visitor, 0)

    visitor.hold_python()
    editor = reopen_with(json.dumps({"version": 1, "text": "# mine", "starter": "# old"}))
    expect(editor.notice("starter of first.py has changed")).to_be_visible()
    assert editor.text == "# mine"
    editor = reopen_with(json.dumps({"version": 1, "text": "# old", "starter": "# old"}))
    assert editor.text == STARTER

    unreadable = ['{"version": 1, "te', "null", '{"version": 2, "text": "x", "starter": "y"}']
    for value in unreadable:
        editor = reopen_with(value)
        expect(editor.notice("damaged, or comes from a newer version")).to_be_visible()
        assert editor.text == STARTER
    stored = page.evaluate("({ ...localStorage })")
    kept = [json.loads(value)["text"] for key, value in stored.items() if ":earlier:" in key]
    assert sorted(kept) == sorted(unreadable)


def test_with_storage_full_or_blocked_the_page_says_so_and_goes_on(visitor, page):
    visitor.hold_python()
    editor = Editor.alone(visitor, 0)
    page.evaluate("""() => {
      for (let size = 1 << 23, n = 0; size > 0; ) {
        try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
      }
    }""")
    editor.write("# no room")
    expect(editor.notice("storage is full")).to_be_visible()
    page.evaluate("localStorage.clear()")
    editor.write("# room again")
    expect(editor.notice("storage is full")).to_have_count(0)

    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); },
    })""")
    page.unroute_all(behavior="ignoreErrors")
    editor = Editor.alone(visitor, 0)
    expect(editor.notice("storage is blocked")).to_be_visible()
    editor.write(RIGHT)
    assert editor.run().startswith("All ")
