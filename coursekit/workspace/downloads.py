"""What the site offers to a terminal: `checkpoints.git`, and two zips for each lesson."""

import tempfile
from pathlib import Path

from coursekit.build import archive
from coursekit.build.cache import cached, cached_file, digest, write_files
from coursekit.model import source
from coursekit.model.course import Course
from coursekit.model.manifest import Lesson
from coursekit.workspace import FURNISHINGS, history

REPOSITORY = "checkpoints.git"
_HEAD = f"ref: refs/heads/{history.BRANCH}\n".encode()
_CONFIG = b"[core]\n\trepositoryformatversion = 0\n\tbare = true\n"


def zip_path(lesson: Lesson, *, starter: bool) -> str:
    """Where the site keeps the lesson's starter or solution."""
    return f"assets/downloads/{lesson.tag}-{'starter' if starter else 'solution'}.zip"


def build_downloads(course: Course) -> dict[str, Path]:
    """Cached files by their path in the site. An edit remakes only the zips that hold it."""
    makers = [__file__, history.__file__, source.__file__, archive.__file__]
    recipe = digest(FURNISHINGS, *(Path(maker).read_bytes() for maker in makers))
    files = {}
    keys = []
    for lesson in course.lessons:
        blanks = [f"{exercise.file} {exercise.function}" for exercise in lesson.exercises]
        key = digest(recipe, lesson.tag, course.checkpoint(lesson.number), *blanks)
        keys += [key, lesson.title, lesson.summary, str(lesson == course.withheld)]
        for starter in (True,) if lesson == course.withheld else (True, False):
            files[zip_path(lesson, starter=starter)] = _zip(course, lesson, key, starter)
    folder = cached("repository", digest(*keys), lambda out: _repository(course, out))
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            files[f"{REPOSITORY}/{path.relative_to(folder).as_posix()}"] = path
    return files


def _zip(course: Course, lesson: Lesson, key: str, starter: bool) -> Path:
    def make() -> bytes:
        files = FURNISHINGS | (course.starter if starter else course.checkpoint)(lesson.number)
        return archive.zip_bytes({f"{lesson.tag}/{path}": files[path] for path in sorted(files)})

    return cached_file("downloads", digest(key, str(starter)), make)


def _repository(course: Course, out: Path) -> None:
    """A bare repository in one pack, with the two lists that git asks a static host for."""
    starters = {history.starter_branch(lesson): lesson for lesson in course.lessons}
    commits = history.tags(course)
    for name, lesson in (starters | {history.BRANCH: course.lessons[0]}).items():
        commits += history.branch(course, name, lesson, starter=True)
    with tempfile.TemporaryDirectory(prefix="ply-repository-") as scratch:
        made = Path(scratch, "course")
        history.make_repository(made, commits)
        # With more threads, the choice of deltas would depend on their timing.
        history.plain_git(made, "repack", "-a", "-d", "-f", "--threads=1")
        history.plain_git(made, "update-server-info")
        served = ["info/refs", "objects/info/packs", "objects/pack/*.pack", "objects/pack/*.idx"]
        store = made / ".git"
        paths = [path for pattern in served for path in store.glob(pattern)]
        files = {path.relative_to(store).as_posix(): path.read_bytes() for path in paths}
    refs = (line.split() for line in files["info/refs"].decode().splitlines())
    files |= {name: f"{commit}\n".encode() for commit, name in refs}
    write_files(out, files | {"HEAD": _HEAD, "config": _CONFIG})
