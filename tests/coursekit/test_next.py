"""`course next` on the made-up course, whose last lesson is made to change `counting.py`."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from coursekit.build.cache import digest, write_files
from coursekit.model.course import Course
from coursekit.model.files import read_folder
from coursekit.workspace.downloads import build_downloads

COUNTING = "engine/counting.py"
# Runs `course next`, and copies the workspace at each step: that is what a kill there would leave.
AT_EVERY_STEP = """
import shutil, sys
from pathlib import Path
from coursekit.cli import main

STEPS = {"open", "subprocess.Popen", "os.mkdir", "os.rename", "os.remove", "os.rmdir"}
seen, busy = [], []

def copy(event, arguments):
    if event in STEPS and not busy and (event != "open" or "w" in (arguments[1] or "")):
        busy.append(True)
        paths = [p for p in Path().rglob("*") if not {"objects", "workspace"} & {*p.parts[:-1]}]
        state = {path: path.is_file() and path.read_bytes() for path in paths}
        if state not in seen:
            seen.append(state)
            shutil.copytree(".", f"../killed/{len(seen):03}")
        busy.clear()

sys.addaudithook(copy)
sys.exit(main(["next", "--force"]))
"""


@pytest.fixture(autouse=True)
def _a_lesson_that_changes_the_readers_file(tiny, monkeypatch):
    tiny.write(f"lessons/01-count/{COUNTING}", (tiny.root / COUNTING).read_text())
    tiny.replace(COUNTING, "import twice\n", "import twice\nfrom engine.greeting import WORD\n")
    tiny.replace(COUNTING, "Return the sum.", "Return the total.")
    tiny.replace(COUNTING, "\n\nclass", "\n\ndef greet():\n    return WORD\n\n\nclass")
    tiny.write("engine/extra.py", "EXTRA = 1\n")
    manifest = tiny.root / "lessons/02-greet/lesson.toml"
    manifest.write_text(
        manifest.read_text()
        + f'[[files]]\npath = "{COUNTING}"\npurpose = "Greets"\n'
        + '[[files]]\npath = "engine/extra.py"\npurpose = "More"\n'
        + f'[[exercises]]\nfile = "{COUNTING}"\nfunction = "greet"\ntask = "Greet."\n'
    )
    # Git is to know nobody.
    tiny.write("gitconfig", "[user]\nuseConfigOnly = true\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tiny.root / "gitconfig"))
    for name in ("AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"):
        monkeypatch.delenv(f"GIT_{name}", raising=False)


def solve(workspace):
    path = workspace / COUNTING
    text = path.read_text().replace("from engine", "import operator\nfrom engine")
    blank = 'raise NotImplementedError("Write {}")'.format
    text = text.replace(blank("add"), "return plus(a, b)\n\n\nplus = operator.add")
    path.write_text(text.replace(blank("Counter.quadruple"), "return number << 2"))
    return path.read_text()


def saved_in(done):
    return re.search(r"safe in commit (\w+)", done.out)[1]


def assert_moved_on(workspace, git):
    text = (workspace / COUNTING).read_text()
    for part in ("import operator", "plus(a, b)", "<< 2", "the total", '"Write greet"', "WORD"):
        assert part in text
    assert (workspace / "lessons/02-greet/test_greet.py").is_file()
    assert git(workspace, "status", "--porcelain") == ""


def test_next_keeps_solutions_helpers_and_imports(workspace, course, refusal, git):
    mine = solve(workspace)
    done = course("next")
    assert (done.status, "write greet in engine/counting.py" in done.out) == (0, True)
    assert_moved_on(workspace, git)
    assert git(workspace, "show", f"{saved_in(done)}:{COUNTING}") == mine.strip()
    assert subprocess.run([sys.executable, "-m", "pytest", "-q"]).returncode == 0
    assert "is the last" in refusal("next")


def test_failing_tests_stop_next_unless_it_is_forced(workspace, course, git):
    head = git(workspace, "rev-parse", "HEAD")
    done = course("next")
    assert (done.status, "--force" in done.out) == (1, True)
    assert git(workspace, "rev-parse", "HEAD") == head
    assert not (workspace / "lessons/02-greet").exists()
    assert "add in engine/counting.py, which is blank" in course("next", "--force").out


def test_what_cannot_be_merged_gives_way_and_can_be_found(workspace, course, git):
    (workspace / COUNTING).write_text("def add(a, b:\n")
    (workspace / "engine/greeting.py").write_text('WORD = "howdy"\nMINE = 1\n')
    done = course("next", "--force")
    shown = [
        git(workspace, "show", each) for each in re.findall(r"version: git show (.+)", done.out)
    ]
    assert shown == ["def add(a, b:", 'WORD = "howdy"\nMINE = 1']
    assert "line 1" in done.out
    assert (workspace / "engine/greeting.py").read_text() == 'WORD = "hello"\nMINE = 1\n'
    assert course("test").status == 0


def test_work_that_git_would_overlook_is_committed_too(workspace, course, git):
    (workspace / ".gitignore").write_text("extra.py\n")
    (workspace / "engine/extra.py").write_text("EXTRA = 'ignored'\n")
    (workspace / "notes.txt").write_text("staged")
    git(workspace, "add", "notes.txt")
    (workspace / "notes.txt").write_text("edited again")
    git(workspace, "update-index", "--assume-unchanged", COUNTING)
    mine = solve(workspace)
    saved = saved_in(course("next", "--force"))
    assert git(workspace, "show", f"{saved}:engine/extra.py") == "EXTRA = 'ignored'"
    assert git(workspace, "show", f"{saved}:{COUNTING}") == mine.strip()
    assert git(workspace, "show", f"{saved}~:notes.txt") == "staged"
    assert (workspace / "notes.txt").read_text() == "edited again"
    assert (workspace / "engine/extra.py").read_text() == "EXTRA = 1\n"


def test_a_stray_test_does_not_pass_for_the_next_lesson(workspace, course):
    (workspace / "lessons/02-greet").mkdir()
    (workspace / "lessons/02-greet/test_mine.py").write_text("")
    assert "You are at lesson 02" in course("next", "--force").out


def test_a_folder_in_the_way_stops_next_before_it_changes_anything(workspace, refusal):
    (workspace / "engine/extra.py").mkdir()
    before = read_folder(workspace, "")
    assert "engine/extra.py is a folder" in refusal("next", "--force")
    assert read_folder(workspace, "") == before


def test_hooks_signing_crlf_and_a_detached_head_do_not_get_in_the_way(workspace, course, git):
    git(workspace, "branch", "my-work")
    git(workspace, "checkout", "--quiet", "--detach")
    for setting in ("commit.gpgsign", "core.safecrlf", "core.autocrlf"):
        git(workspace, "config", setting, "true")
    (workspace / ".git/hooks").mkdir()
    for name in ("pre-commit", "commit-msg", "reference-transaction"):
        (workspace / ".git/hooks" / name).write_text("#!/bin/sh\nexit 1\n")
        (workspace / ".git/hooks" / name).chmod(0o755)
    solve(workspace)
    for path in workspace.glob("engine/*.py"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    done = course("next", "--force")
    assert ("my-work-2" in done.out, "your version" in done.out) == (True, False)
    assert git(workspace, "branch", "--show-current") == "my-work-2"
    assert_moved_on(workspace, git)
    assert not re.search(rb"(?<!\r)\n", (workspace / COUNTING).read_bytes())


def test_a_merge_in_progress_is_left_alone(workspace, refusal, git, capfd):
    someone = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    git(workspace, *someone, "merge", "--no-commit", "--no-ff", "-Xours", "lesson-02")
    capfd.readouterr()
    (workspace / COUNTING).write_text("mine")
    assert "git merge --abort" in refusal("reset", "--yes")
    assert (workspace / COUNTING).read_text() == "mine"


@pytest.mark.parametrize("own_repository", [False, True])
def test_an_unpacked_zip_goes_on_without_touching_the_repository_around_it(
    tiny, course, git, monkeypatch, own_repository
):
    git(tiny.root, "init", "--quiet")
    archive = build_downloads(Course.load())["assets/downloads/lesson-01-starter.zip"]
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tiny.root)
    workspace = tiny.root / "lesson-01"
    monkeypatch.chdir(workspace)
    assert [course(each).status for each in ("status", "hint", "diff", "solution")] == [0] * 4
    if own_repository:
        git(workspace, "init", "--quiet")
    solve(workspace)
    assert course("next", "--force").status == 0
    assert_moved_on(workspace, git)
    assert ("lesson-02" in git(workspace, "tag")) != own_repository
    assert git(tiny.root, "ls-files") + git(tiny.root, "for-each-ref") == ""


def test_a_course_that_has_changed_since_the_checkout_brings_its_changes(tiny, course, monkeypatch):
    course("checkout", 0, "old")
    monkeypatch.chdir("old")
    for lesson in (1, 2):
        tiny.write("lessons/support/numbers.py", f"SEVEN = 7  # edition {lesson}\n")
        assert "your version" not in course("next", "--force").out
        assert f"edition {lesson}" in (tiny.root / "old/lessons/support/numbers.py").read_text()


def test_a_zip_of_an_older_course_takes_the_files_that_have_changed_since(
    tiny, workspace, course, monkeypatch
):
    shutil.rmtree(workspace / ".git")
    old = {"engine/catalog.py": b"OLD = 1\n", "engine/dropped.py": b"OLD = 2\n"}
    released = {digest(path, content)[:12] for path, content in old.items()}
    monkeypatch.setattr("coursekit.workspace.released.HASHES", released)
    own = {"engine/copied.py": old["engine/dropped.py"], "engine/double.pxd": b"# Mine\n"}
    write_files(workspace, own | {path: text.replace(b"\n", b"\r\n") for path, text in old.items()})
    assert course("next", "--force").status == 0
    engine = read_folder(workspace, "engine")
    assert "def game_names" in engine["engine/catalog.py"].decode()
    assert "engine/dropped.py" not in engine
    assert engine.items() >= own.items()


def test_a_change_to_our_own_answer_leaves_the_readers_alone(tiny, workspace, course, git):
    solve(workspace)
    for home in (COUNTING, f"lessons/01-count/{COUNTING}"):
        tiny.replace(home, "return a + b", "return b + a")
    assert "your version" not in course("next", "--force").out
    assert_moved_on(workspace, git)


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_a_whole_lesson_and_all_the_readers_work(
    tiny, workspace, course, git, monkeypatch, pytestconfig
):
    shutil.rmtree(workspace / ".git")  # A zip goes through every step that a checkout does.
    mine = solve(workspace)
    old = read_folder(workspace, "")
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    subprocess.run([sys.executable, "-P", "-c", AT_EVERY_STEP], check=True)
    new = read_folder(workspace, "")
    killed = sorted((tiny.root / "killed").iterdir())
    assert any(read_folder(folder, "") not in (old, new) for folder in killed)
    for folder in killed:
        monkeypatch.chdir(folder)
        assert course("hint", "add").status == 0
        assert read_folder(folder, "") in (old, new)
        assert not list(folder.glob(".ply-*"))
        if read_folder(folder, "") == old:
            assert course("next", "--force").status == 0
        assert read_folder(folder, "") == new
        assert git(folder, "status", "--porcelain") == ""
        assert git(folder, "show", f"HEAD~:{COUNTING}") == mine.strip()
        assert ".ply-" not in git(folder, "log", "--all", "--name-only")


@pytest.fixture
def stopped(workspace, course, monkeypatch):
    """A `course next` that Ctrl+C stopped after it wrote extra.py, and before greeting.py."""
    solve(workspace)
    replace = os.replace

    def interrupt(source, target):
        if str(target).endswith("greeting.py"):
            raise KeyboardInterrupt
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr("os.replace", interrupt)
        assert course("next", "--force").status != 0
    assert (workspace / "engine/extra.py").exists()
    return workspace


def test_next_again_finishes_a_stopped_one_and_keeps_the_edits_made_since(stopped, course, git):
    (stopped / "engine/extra.py").write_text("EXTRA = 2\n")
    (stopped / "engine/greeting.py").write_text('WORD = "hi"\nMINE = 1\n')
    assert ".ply-" not in git(stopped, "status", "--porcelain")
    done = course("next", "--force")
    assert (done.status, "You are at lesson 02" in done.out) == (0, True)
    assert "stopped part way" in done.err
    assert_moved_on(stopped, git)
    assert (stopped / "engine/extra.py").read_text() == "EXTRA = 2\n"
    assert (stopped / "engine/greeting.py").read_text() == 'WORD = "hello"\nMINE = 1\n'


def test_a_stopped_next_is_whole_after_a_hard_reset_and_a_killed_git(stopped, course, git):
    git(stopped, "reset", "--quiet", "--hard")
    (stopped / ".ply-change").touch()
    for lock in ("index.lock", "HEAD.lock", "refs/heads/main.lock"):
        (stopped / ".git" / lock).touch()
    assert course("hint", "greet").status == 0
    assert_moved_on(stopped, git)


def test_the_lock_of_the_readers_own_git_is_left_alone(stopped, refusal):
    os.utime(stopped / ".ply-change", (0, 0))
    (stopped / ".git/index.lock").touch()
    assert "index.lock" in refusal("status")
    assert (stopped / ".git/index.lock").exists()


def test_a_stopped_next_is_dropped_if_the_reader_has_gone_elsewhere(stopped, course, git):
    git(stopped, "checkout", "--quiet", "--force", "lesson-00")
    assert course("status").out.startswith("Lesson 00")
    assert git(stopped, "status", "--porcelain", "--ignored") == "?? engine/extra.py"


def test_what_a_killed_release_left_is_cleared_but_the_readers_folder_stays(workspace, course, git):
    write_files(workspace, {".ply-a1b2c3d4/draft": b"half", ".ply-my-notes/ideas": b"mine"})
    assert course("next", "--force").status == 0
    assert re.findall(r"\.ply-.*", git(workspace, "ls-files")) == [".ply-my-notes/ideas"]


def test_a_repository_with_git_3s_defaults_goes_on(workspace, course, refusal, git, monkeypatch):
    shutil.rmtree(workspace / ".git")
    monkeypatch.setenv("GIT_DEFAULT_REF_FORMAT", "reftable")  # Before 2.45, git ignores it.
    git(workspace, "init", "--quiet", "--object-format=sha256")
    solve(workspace)
    assert course("next", "--force").status == 0
    assert_moved_on(workspace, git)
    git(workspace, "update-ref", "CHERRY_PICK_HEAD", "HEAD")
    assert "git cherry-pick --abort" in refusal("solution", "--apply")


def test_apply_first_brings_an_older_workspace_up_to_date(tiny, workspace, course):
    double = workspace / "engine/double.py"
    double.write_text(double.read_text().replace("number * 2", "2 * number"))
    tiny.replace("engine/double.py", "* 2\n", "* 2\n\n\ndef same(number):\n    return number\n")
    tiny.write("lessons/support/numbers.py", "SEVEN = 7\nZERO = 0\n")
    for home in (COUNTING, f"lessons/01-count/{COUNTING}"):
        tiny.replace(home, "import twice", "import same, twice")
        tiny.replace(home, "a + b", "same(a) + b")
    assert "older than the course" in course("solution").out
    assert "now up to date" in course("solution", "add", "--apply").out
    assert "older than the course" not in course("diff").out
    assert "2 * number" in double.read_text()
    assert "ZERO" in (workspace / "lessons/support/numbers.py").read_text()
    assert "1 failed, 2 passed" in course("test").out
    assert "your version" not in course("next", "--force").out
