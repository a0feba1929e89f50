"""The course as git commits, with the same hashes on every machine."""

import os
import shutil
import subprocess
from pathlib import Path

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import Lesson
from coursekit.workspace import FURNISHINGS

BRANCH = "main"
_AUTHOR = "Ply by Ply <course@ply-by-ply.invalid>"
_FIRST_COMMIT_TIME = 1_767_225_600  # 2026-01-01, in seconds; each commit is a minute later


def starter_branch(lesson: Lesson) -> str:
    """The branch of `checkpoints.git` that holds the lesson's starter."""
    return f"starter-{lesson.number:02}"


def make_repository(folder: Path, commits: bytes) -> None:
    """Make a repository in `folder` from the output of `tags` and `branch`. No file is laid out."""
    folder.mkdir()
    plain_git(folder, "init", "--template=", "--object-format=sha1")  # Git 3 would use SHA-256.
    plain_git(folder, "symbolic-ref", "HEAD", f"refs/heads/{BRANCH}")
    plain_git(folder, "fast-import", stdin=commits)


def tags(course: Course) -> bytes:
    """A commit and a tag for every lesson, in the language of `git fast-import`."""
    commits = []
    parent = None
    for lesson in (each for each in course.lessons if each != course.withheld):
        tag = f"refs/tags/{lesson.tag}"
        message = f"Lesson {lesson.number:02}: {lesson.title}\n\n{lesson.summary}\n"
        files = course.checkpoint(lesson.number)
        commits.append(commit(tag, parent, lesson.number, message, files))
        parent = tag
    return b"".join(commits)


def branch(course: Course, name: str, lesson: Lesson, *, starter: bool) -> bytes:
    """A branch at the lesson's tag, or one commit after it with the exercises blank.

    A withheld lesson has no tag, so its starter follows the lesson before.
    """
    ref, parent = f"refs/heads/{name}", f"refs/tags/{lesson.tag}"
    if lesson == course.withheld:
        before = f"refs/tags/{course.lessons[-2].tag}" if lesson.number else None
        message = f"The starter of lesson {lesson.number:02}: {lesson.title}\n"
        return commit(ref, before, lesson.number, message, course.starter(lesson.number))
    if starter and lesson.exercises:
        message = f"Blank the exercises of lesson {lesson.number:02}\n"
        return commit(ref, parent, lesson.number + 1, message, course.starter(lesson.number))
    return f"reset {ref}\nfrom {parent}\n\n".encode()


def commit(ref: str, parent: str | None, minute: int, message: str, files: Files) -> bytes:
    """One commit of `files` and the furnishings, in the language of `git fast-import`."""
    time = _FIRST_COMMIT_TIME + 60 * minute
    parts = [f"commit {ref}\ncommitter {_AUTHOR} {time} +0000\n".encode(), _data(message.encode())]
    if parent:
        parts.append(f"from {parent}\ndeleteall\n".encode())
    for path, content in (FURNISHINGS | files).items():
        parts += [f"M 100644 inline {path}\n".encode(), _data(content)]
    return b"".join(parts) + b"\n"


def _data(content: bytes) -> bytes:
    return b"data %d\n%b\n" % (len(content), content)


def require_git() -> None:
    if not shutil.which("git"):
        raise CourseError("git is not installed: get it from your package manager or git-scm.com")


def plain_git(repository: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    """Run git with none of the user's settings, templates, hooks or attributes."""
    require_git()
    settings = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    nowhere = str(repository.parent)
    settings |= {"HOME": nowhere, "XDG_CONFIG_HOME": nowhere}
    settings |= {"GIT_CONFIG_NOSYSTEM": "1", "GIT_ATTR_NOSYSTEM": "1"}
    # Not Git 3's reftable, which older gits and many editors cannot read.
    settings["GIT_DEFAULT_REF_FORMAT"] = "files"
    command = ["git", *arguments]
    done = subprocess.run(command, cwd=repository, env=settings, input=stdin, capture_output=True)
    if done.returncode:
        raise CourseError(f"git {arguments[0]} failed: {done.stderr.decode(errors='replace')}")
    return done.stdout
