"""`course next` on the made-up course, whose last lesson is made to change `counting.py`."""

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
