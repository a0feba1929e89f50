"""`course list`, `checkout`, `test`, `check` and `engine`, on the made-up course."""

import json
import socket

import pytest

from coursekit.workspace.play import QuietServer


def test_list_gives_each_lesson_with_its_exercises(tiny, course):
    assert json.loads(course("list", "--json").out)[1] == {
        "number": 1,
        "slug": "01-count",
        "title": "Counting",
        "exercises": ["add", "Counter.quadruple"],
    }
    assert "02-greet" in course("list").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("frobnicate", "frobnicate"),
        ("list --jsno", "--jsno"),
        ("checkout 1", "DIR"),
        ("checkout 3 out", "0 to 2"),
        ("checkout 1 mkdocs.yml", "is a file"),
        ("checkout 1 mkdocs.yml/inside", "mkdocs.yml"),
        ("test one", "'one'"),
        ("check 1.0", "'1.0'"),
        ("serve --port 70000", "--port"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(tiny, refusal, arguments, cause):
    assert cause in refusal(*arguments.split())


def test_a_checkout_is_a_clean_repository_with_a_tag_for_every_lesson(tiny, course, git, tmp_path):
    out = tmp_path / "deep" / "out"
    course("checkout", 1, out)
    assert git(out, "tag").split() == ["lesson-00", "lesson-01", "lesson-02"]
    assert git(out, "status", "--porcelain", "--branch") == "## main"
    assert git(out, "rev-parse", "HEAD") == git(out, "rev-parse", "lesson-01")
    changed = git(out, "diff", "--name-only", "lesson-01...lesson-02").split()
    assert changed == ["engine/greeting.py", "lessons/02-greet/test_greet.py"]


def test_a_starter_is_one_commit_after_its_tag(workspace, git):
    assert git(workspace, "rev-parse", "HEAD~") == git(workspace, "rev-parse", "lesson-01")
    assert git(workspace, "diff", "--name-only", "lesson-01") == "engine/counting.py"


def test_a_checkout_is_the_same_whatever_the_users_git_settings(
    tiny, course, git, tmp_path, monkeypatch
):
    course("checkout", "01-count", tmp_path / "plain", "--starter")
    tiny.write(".gitconfig", "[core]\nautocrlf = true\n[commit]\ngpgsign = true\n")
    with monkeypatch.context() as patch:
        patch.setenv("HOME", str(tiny.root))
        patch.setenv("GIT_DIR", str(tmp_path / "elsewhere"))
        patch.setenv("GIT_DEFAULT_HASH", "sha256")
        assert course("checkout", "01", tmp_path / "odd", "--starter").status == 0
    assert git(tmp_path / "odd", "show-ref") == git(tmp_path / "plain", "show-ref")
    assert b"\r" not in (tmp_path / "odd/engine/double.py").read_bytes()


def test_a_checkout_fills_an_empty_folder_but_never_one_with_files(
    tiny, course, refusal, monkeypatch
):
    tiny.write("taken/.hidden", "mine")
    assert "already has files" in refusal("checkout", 0, "taken")
    assert [path.name for path in (tiny.root / "taken").iterdir()] == [".hidden"]
    (tiny.root / "empty").mkdir()
    monkeypatch.chdir("empty")
    assert course("checkout", 0, ".").status == 0
    assert course("test").status == 0


def test_a_failed_checkout_leaves_nothing(tiny, refusal, tmp_path, monkeypatch):
    tiny.write("bin/git", "#!/bin/sh\necho out of order >&2\nexit 1\n")
    (tiny.root / "bin/git").chmod(0o755)
    monkeypatch.setenv("PATH", str(tiny.root / "bin"))
    assert "out of order" in refusal("checkout", 0, tmp_path / "new" / "out")
    assert not (tmp_path / "new").exists()


def test_outside_a_workspace_test_runs_the_checkpoint(tiny, course):
    done = course("test", 1)
    assert (done.status, "3 passed" in done.out) == (0, True)


def test_in_a_workspace_test_runs_the_readers_code(tiny, workspace, course, git, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tiny.root))
    monkeypatch.chdir("engine")
    done = course("test")
    assert (done.status, "2 failed, 1 passed" in done.out) == (1, True)
    assert course("test", 0).status == 0
    git(workspace, "restore", "--source=lesson-01", "engine")
    assert course("test").status == 0


def test_a_workspace_that_cannot_be_tested_says_why(workspace, refusal):
    assert "at lesson 01" in refusal("test", 2)
    (workspace / "engine/__init__.py").unlink()
    assert "__init__.py is missing" in refusal("test")
    (workspace / ".course.json").write_text('{"version": 2}')
    assert "version 2" in refusal("test")
    (workspace / ".course.json").write_text("[")
    assert "damaged" in refusal("test")


def test_check_passes_a_sound_course_and_does_not_run_it_twice(tiny, course, tmp_path):
    log = tmp_path / "runs"
    tiny.write("lessons/02-greet/test_log.py", f"open({str(log)!r}, 'a').write('x')")
    assert [course("check").status, course("check").status] == [0, 0]
    assert log.read_text() == "x"


@pytest.mark.parametrize(
    ("path", "old", "new", "claim"),
    [
        ("engine/counting.py", "a + b", "a - b", "the solution passes"),
        (
            "engine/counting.py",
            "class Counter",
            "TWO = add(1, 1)\nclass Counter",
            "starter imports",
        ),
        ("lessons/01-count/test_count.py", "assert", "assert True or", "the starter fails"),
    ],
)
def test_check_finds_a_lesson_that_would_mislead_its_reader(tiny, course, path, old, new, claim):
    tiny.replace(path, old, new)
    done = course("check", 1)
    assert done.status == 1
    assert any(claim in line and "01-count/lesson.toml" in line for line in done.err.splitlines())


@pytest.mark.slow
def test_engine_runs_compiled_with_the_callers_arguments_input_and_folder(tiny, course_process):
    arguments = ["--facts", "--help", "--", "--XO- b", ""]
    done = course_process("engine", *arguments, stdin="e2e4")
    assert json.loads(done.stdout.splitlines()[0]) == [arguments, "e2e4", str(tiny.root), True]
    assert course_process("engine", "--fail").returncode == 2


@pytest.mark.slow
def test_an_engine_that_cannot_be_compiled_runs_interpreted_and_says_why(tiny, course_process):
    tiny.write("engine/double.pxd", "cdef Teapot pot\n")
    done = course_process("engine", "--facts")
    assert (done.returncode, json.loads(done.stdout.splitlines()[0])[3]) == (0, False)
    notice = done.stderr.splitlines()[-1]
    assert "runs interpreted" in notice
    assert "engine/double.pxd:1" in notice


@pytest.mark.slow
def test_engine_interprets_what_the_reader_changed(workspace, course_process):
    assert course_process("engine", "--facts").stdout.endswith("true]\ntwice 21 is 42\n")
    (workspace / "engine/double.py").write_text("def twice(n, again=1):\n    return [n, n]\n")
    assert course_process("engine", "--facts").stdout.endswith("false]\ntwice 21 is [21, 21]\n")


@pytest.mark.slow
def test_a_traceback_from_the_readers_engine_names_their_own_file(workspace, course_process):
    (workspace / "engine/double.py").write_text("def twice(n):\n    return n / 0\n")
    done = course_process("engine")
    assert done.returncode == 1
    assert f'"{workspace / "engine/double.py"}", line 2' in done.stderr


@pytest.mark.parametrize(("system", "reuses"), [("win32", False), ("linux", True)])
def test_play_never_asks_for_what_on_windows_would_share_a_port(system, reuses, monkeypatch):
    monkeypatch.setattr("sys.platform", system)
    with QuietServer(("127.0.0.1", 0), None) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses
