"""`course status`, `hint`, `diff`, `solution`, `reset` and `watch`, on the made-up course."""

import io
import re
import shutil
import subprocess
import sys
import threading

import pytest
from filelock import FileLock

from coursekit.model.files import read_folder

COUNTING = "engine/counting.py"


def write(workspace, name, body):
    path = workspace / COUNTING
    blank = f'raise NotImplementedError("Write {name}")'
    assert blank in path.read_text()
    path.write_text(path.read_text().replace(blank, body))


@pytest.mark.parametrize(
    "command", ["status", "watch", "hint", "diff", "solution", "reset", "next"]
)
def test_outside_a_workspace_each_command_says_how_to_make_one(tiny, refusal, command):
    assert "course checkout" in refusal(command)


def test_status_lays_a_failure_at_the_right_exercise(workspace, course):
    assert course("status").out.count(": blank") == 2
    write(workspace, "add", "return sum([a, b])")
    write(workspace, "Counter.quadruple", "return 5 * number")
    lines = course("status").out.splitlines()
    assert [line.rpartition(": ")[2] for line in lines[1:3]] == ["solved", "fails its tests"]
    path = workspace / COUNTING
    path.write_text(path.read_text().replace("5 *", "4 *"))
    assert "2 of 2 solved. `course next`" in course("status").out
    assert "Nothing in this lesson is unsolved" in course("hint").out
    path.write_text("def add(:")
    assert "syntax error" in course("status").out


@pytest.mark.parametrize(
    ("body", "fault"), [("raise NotImplementedError", "is blank"), ("return 0", "makes them fail")]
)
def test_status_and_hint_name_the_earlier_lesson_at_fault(workspace, course, body, fault):
    write(workspace, "add", "return b + a")
    write(workspace, "Counter.quadruple", "return twice(number) * 2")
    (workspace / "engine/double.py").write_text(f"def twice(number):\n    {body}\n")
    status = course("status").out
    assert f"because of lesson 00: twice in engine/double.py {fault}" in status
    assert (status.count(": solved"), "course next" in status) == (2, False)
    assert "\ntwice in engine/double.py: Write it." in course("hint").out
    assert course(*re.search(r"`course (solution.*)`", status)[1].split()).status == 0
    assert "2 of 2 solved. `course next`" in course("status").out


def test_status_blames_no_exercise_for_a_fault_in_other_code(workspace, course):
    write(workspace, "add", "return b + a")
    (workspace / "engine/__init__.py").write_text("import nothing_of_the_kind\n")
    assert "add in engine/counting.py: cannot be tested" in course("status").out


def test_status_outlasts_an_endless_loop(workspace, course, monkeypatch):
    monkeypatch.setattr("coursekit.workspace.progress.TIME_LIMIT_SECONDS", 0.5)
    write(workspace, "add", "while True: pass")
    assert "add in engine/counting.py: does not finish" in course("status").out


def test_hints_open_one_at_a_time_for_the_first_unsolved_exercise(workspace, course, git):
    first = course("hint").out
    assert ("Hint 1 of 2: Think." in first, "harder" in first) == (True, False)
    assert git(workspace, "status", "--porcelain") == ""
    assert "Hint 2 of 2" in course("hint").out
    assert "no more hints" in course("hint").out
    write(workspace, "add", "return a - b")
    assert course("hint").out.startswith("add in")
    path = workspace / COUNTING
    path.write_text(path.read_text().replace("a - b", "b + a"))
    second = course("hint").out
    assert (second.startswith("Counter.quadruple in"), "harder" in second) == (True, False)


def test_an_exercise_is_named_by_number_or_function(workspace, course, refusal):
    for name in ("2", "quadruple", "Counter.quadruple"):
        assert course("hint", name).out.startswith("Counter.quadruple in")
    assert course("hint", "twice").out.startswith("twice in engine/double.py")
    assert "1 (add), 2 (Counter.quadruple)" in refusal("hint", "3")


def test_damaged_hints_start_again_but_a_newer_format_is_left_alone(workspace, course, refusal):
    (workspace / ".course-hints.json").write_text("[")
    assert "Hint 1 of 2" in course("hint").out
    (workspace / ".course-hints.json").write_text('{"version": 2}')
    assert "version 2" in refusal("hint")


def test_solution_and_diff_show_our_code_and_change_nothing(workspace, course):
    write(workspace, "add", "return [b][0] + a")
    before = read_folder(workspace, "")
    one = course("solution", "add").out
    assert ("return a + b" in one, "twice(twice" in one) == (True, False)
    assert "twice(twice" in course("solution").out
    one = course("diff", "add").out
    assert "-    return [b][0] + a\n" in one
    assert ("+    return a + b\n" in one, "twice(twice" in one) == (True, False)
    assert "+        return twice(twice" in course("diff").out
    assert "+    return [b][0] + a\n" in course("diff", "--starter").out
    assert read_folder(workspace, "") == before


@pytest.mark.parametrize("kind", ["checkout", "zip"])
def test_apply_commits_the_readers_work_and_puts_our_answer_in(workspace, course, git, kind):
    if kind == "zip":
        shutil.rmtree(workspace / ".git")
    path = workspace / COUNTING
    write(workspace, "add", "return helper()\n\n\ndef helper():\n    pass")
    mine = path.read_text()
    undo = re.search(r"git (restore .*)", course("solution", "1", "--apply").out)[1]
    assert path.read_text() == mine.replace(
        "return helper()", "# The secret is the plus sign.\n    return a + b"
    )
    assert course("solution", "--apply").status == 0
    assert "return twice(twice(number))" in path.read_text()
    assert "nothing to put in" in course("solution", "--apply").out
    assert git(workspace, "status", "--porcelain") == ""
    git(workspace, *undo.split())
    assert path.read_text() == mine


def test_apply_replaces_a_broken_file_only_if_it_holds_no_other_exercise(
    workspace, course, refusal, git
):
    (workspace / COUNTING).write_text("def add(:")
    assert "engine/counting.py:1:" in refusal("solution", "add", "--apply")
    assert "all of engine/counting.py" in course("solution", "--apply").out
    assert git(workspace, "diff", "lesson-01") == ""
    assert git(workspace, "show", f"HEAD~:{COUNTING}") == "def add(:"


def test_line_endings_make_no_diff(workspace, course):
    path = workspace / COUNTING
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert course("diff", "--starter").out == "Your code is the same as the starter.\n"
    assert "nothing to reset" in course("reset").out


def test_reset_asks_first_and_says_how_to_undo_it(workspace, course, refusal, git, monkeypatch):
    starter = (workspace / COUNTING).read_text()
    write(workspace, "add", "return b + a (")
    mine = (workspace / COUNTING).read_text()
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    assert "Nothing has changed" in course("reset").out
    assert "--yes" in refusal("reset")
    assert (workspace / COUNTING).read_text() == mine
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    undo = re.search(r"git (restore .*)", course("reset").out)[1]
    assert (workspace / COUNTING).read_text() == starter
    git(workspace / "lessons", *undo.split())
    assert (workspace / COUNTING).read_text() == mine


def test_a_reset_of_one_exercise_keeps_the_rest_of_the_file(workspace, course):
    write(workspace, "Counter.quadruple", "return 4 * number\n\n\ndef helper():\n    pass")
    expected = (workspace / COUNTING).read_text()
    write(workspace, "add", "return b + a")
    assert course("reset", "add", "--yes").status == 0
    assert (workspace / COUNTING).read_text() == expected


def test_watch_stops_an_endless_loop_at_the_next_save(
    workspace, tmp_path, monkeypatch, pytestconfig
):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    lock = tmp_path / "held by the loop"
    path = workspace / COUNTING
    write(workspace, "Counter.quadruple", "return 4 * number")
    blank = path.read_text()
    loop = f"""import filelock, time
    with filelock.FileLock({str(lock)!r}):
        print("looping", flush=True)
        while True: time.sleep(0.1)"""
    command = [sys.executable, "-P", "-m", "coursekit", "watch"]
    ini = workspace / "pytest.ini"
    ini.write_text(ini.read_text().replace("addopts =", "addopts = -s"))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        deadline = threading.Timer(120, watcher.terminate)  # That ends its output, and each wait.
        deadline.start()
        try:
            assert any("1 failed, 1 passed" in line for line in watcher.stdout)
            write(workspace, "add", loop)
            assert any("looping" in line for line in watcher.stdout)
            path.write_text(blank)
            write(workspace, "add", "return b + a")
            assert any("All pass" in line for line in watcher.stdout)
            with FileLock(lock, timeout=0):  # It is free only if the loop's process has gone.
                pass
        finally:
            deadline.cancel()
            watcher.terminate()
