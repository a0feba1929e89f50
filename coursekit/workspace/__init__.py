"""A reader's workspace: a checkout, known by the state file at its root."""

import json
from dataclasses import dataclass
from pathlib import Path

from coursekit.model.course import is_course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, read_folder
from coursekit.model.manifest import SLUG

STATE_FILE = ".course.json"
STATE_VERSION = 1
HINTS_FILE = ".course-hints.json"
SCRATCH = ".ply-change"
"""The folder in which a change to the workspace is prepared: see journal.py."""

_README = b"""\
# Your Ply by Ply engine

`engine/` is yours to change. `lessons/` holds the tests, one folder a lesson.
An exercise is a function that raises `NotImplementedError`.

    pytest                    # test your code: it needs nothing else
    python -m engine --help   # run it

The `course` command comes with the course's repository (`make setup` there). With it:

    course status             # your lesson, and what is solved
    course test               # every test so far
    course watch              # this lesson's tests, each time you save
    course hint               # one more hint
    course diff               # your code beside ours
    course solution           # ours alone; your files stay as they are
    course reset              # start the lesson again
    course next               # add the next lesson, keeping your solutions
    course play               # play against your code in a browser
    course engine --help      # your engine, compiled

`reset` and `next` commit your work first, and tell you the commit. If this folder came from
a zip, the first of them also makes it a git repository.

Each lesson's finished code has a tag, so git holds the answer key:

    git diff lesson-00...lesson-01
"""

_IGNORED = ["__pycache__/", ".pytest_cache/", ".venv/", "venv/", "build/", "dist/", "*.egg-info/"]
_IGNORED += [HINTS_FILE]

FURNISHINGS: Files = {
    STATE_FILE: json.dumps({"version": STATE_VERSION}).encode() + b"\n",
    ".gitattributes": b"* text=auto eol=lf\n",
    ".gitignore": "".join(f"{pattern}\n" for pattern in _IGNORED).encode(),
    "README.md": _README,
}
"""What a workspace has besides its checkpoint. It is the same at every tag, so no diff shows it."""


@dataclass(frozen=True)
class Workspace:
    """The reader's own copy of the engine, with the tests of the lessons that they have reached."""

    root: Path
    resumed: str | None = None
    """The change that a stopped command had left, and that has just been finished."""

    @classmethod
    def find(cls) -> "Workspace | None":
        """The workspace that the current folder lies in, if there is one. It is left whole."""
        here = Path.cwd()
        for folder in (here, *here.parents):
            if (folder / STATE_FILE).is_file():
                _check_state(folder / STATE_FILE)
                if not debris_in(folder):
                    return cls(folder)
                from coursekit.workspace.journal import recover

                return cls(folder, recover(folder))
            if is_course(folder):
                break
        return None

    @classmethod
    def require(cls) -> "Workspace":
        if workspace := cls.find():
            return workspace
        raise CourseError(
            "this folder is not in a workspace: make one with `course checkout 0 DIR --starter`"
        )

    @property
    def lesson(self) -> int:
        """The last lesson whose tests are here, which stays true after `git checkout lesson-03`."""
        slugs = [SLUG.fullmatch(test.parent.name) for test in self.root.glob("lessons/*/test_*.py")]
        numbers = [int(slug[1]) for slug in slugs if slug]
        if not numbers:
            raise CourseError(f"{self.root / 'lessons'} holds no tests: try `git restore lessons`")
        return max(numbers)

    def test_folders(self, last: int) -> list[str]:
        """The folders of tests for lessons 0 to `last`."""
        if last > self.lesson:
            raise CourseError(f"this workspace is at lesson {self.lesson:02}, before {last:02}")
        slugs = [SLUG.fullmatch(path.name) for path in sorted(self.root.glob("lessons/*"))]
        return [f"lessons/{slug[0]}" for slug in slugs if slug and int(slug[1]) <= last]

    def engine(self) -> Files:
        """The reader's engine, its source with plain line endings as the course's has."""
        return {
            path: content.replace(b"\r\n", b"\n") if path.endswith((".py", ".pxd")) else content
            for path, content in read_folder(self.root, "engine").items()
        }


def debris_in(root: Path) -> list[Path]:
    """The scratch folders in a workspace. The release named its own at random."""
    return [
        folder
        for folder in (root / SCRATCH, *root.glob(".ply-????????"))
        if folder.is_dir() and not folder.is_symlink()
        if folder.name == SCRATCH
        or {path.name for path in folder.iterdir()} <= {"draft", "workspace"}
    ]


def _check_state(path: Path) -> None:
    try:
        version = json.loads(path.read_bytes())["version"]
    except (ValueError, KeyError, TypeError) as error:
        raise CourseError(f"{path} is damaged: try `git restore {STATE_FILE}`") from error
    if version != STATE_VERSION:
        raise CourseError(f"{path} has format version {version!r}, which needs a newer `course`")
