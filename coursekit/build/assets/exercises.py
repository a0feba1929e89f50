"""What the editor in a lesson's page downloads: the lesson's exercises, and pytest to test them."""

from pathlib import Path
from zipfile import ZIP_STORED

from coursekit.build.archive import read_zip, zip_bytes
from coursekit.build.cache import cached_file, digest
from coursekit.build.pyodide.bytecode import compile_archive, compiler_key, fetch_packages
from coursekit.build.steps import Step
from coursekit.model.course import Course
from coursekit.model.files import read_folder
from coursekit.model.manifest import Lesson

PYTEST = (
    "pytest==9.2.0",
    "iniconfig==2.3.1",
    "packaging==26.4",
    "pluggy==1.7.0",
    "pygments==2.21.1",
)
# The lexers of other languages are most of Pygments, and pytest imports none of them.
LEXERS = ("__init__.py", "_mapping.py", "diff.py", "python.py")
ARCHIVE = "pytest.zip"


def pytest_step(root: Path) -> Step:
    """Return the step whose folder holds pytest and all that it needs, compiled, as ARCHIVE."""

    def make(out: Path) -> None:
        installed = read_folder(fetch_packages(PYTEST, "pytest"), ".")
        wanted = {path: content for path, content in installed.items() if _is_shipped(path)}
        sources = zip_bytes(wanted, ZIP_STORED)
        compile_archive(root, sources, out / ARCHIVE, "cannot byte-compile pytest")

    return Step("pytest", digest(compiler_key(root), *PYTEST, *LEXERS), "pytest", make)


def build_test_kit(root: Path) -> Path:
    """Return a zip of pytest together with `pagetests`, which runs it for the page."""
    step, runner = pytest_step(root), read_folder(root / "site_assets/python", "pagetests")

    def make() -> bytes:
        return zip_bytes(read_zip(step.folder() / ARCHIVE) | runner)

    return cached_file("test-kit", digest(step.key, runner), make, ARCHIVE)


def describe_exercises(course: Course, lesson: Lesson) -> dict[str, object]:
    """Return a lesson's exercises and tests, in the shape of site_assets/editor/lesson.ts."""
    starter, solution = course.starter(lesson.number), course.shown(lesson)
    return {
        "exercises": [{"file": each.file, "name": each.function} for each in lesson.exercises],
        "files": [
            {"path": path, "starter": starter[path].decode(), "solution": solution[path].decode()}
            for path in dict.fromkeys(each.file for each in lesson.exercises)
        ],
        "folder": lesson.folder,
        "tests": {
            path: text.decode()
            for path, text in course.alone(lesson).items()
            if path == "pytest.ini" or path.startswith("lessons/")
        },
    }


def _is_shipped(path: str) -> bool:
    folder, _, name = path.rpartition("/")
    if ".dist-info/licenses" in folder:
        return True
    return name.endswith(".py") and (folder != "pygments/lexers" or name in LEXERS)
