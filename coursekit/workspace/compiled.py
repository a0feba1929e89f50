"""Compiles a workspace's engine, and says what became of the reader's functions."""

import sys
from pathlib import Path

from coursekit.build.assets import without_data
from coursekit.build.compile.modules import compiled_modules
from coursekit.build.compile.native import native_tree
from coursekit.build.derive import Derived, Tests, derive
from coursekit.build.pyodide.precompile import with_bytecode
from coursekit.build.pyodide.wheel import build_wheel
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, pxd_of, under
from coursekit.workspace.released import untouched

CHECKED = """\
# Your functions, as a .pxd would declare them for the values seen in a short trial. Until yours
# does, each number is held in 128 bits and checked. Copy a `@cython.locals` into the .pxd, and it
# is taken at its word: that can be faster, and what does not fit is lost with no error."""


def derived_for(course: Course, lesson: int, theirs: Files) -> Derived:
    """Work out how to compile an engine that began as a lesson's."""
    if "engine/__init__.py" not in theirs:
        raise CourseError("engine/__init__.py is missing")
    checkpoint = course.checkpoint(lesson)
    ours = under("engine", checkpoint)
    lessons = course.lessons[: lesson + 1]
    tests = Tests(
        {path: content for path, content in checkpoint.items() if path not in ours},
        {each.folder: [exercise.file for exercise in each.exercises] for each in lessons},
    )
    return derive(ours | untouched(theirs), theirs, tests)


def fastest_tree(
    course: Course, lesson: int | None, files: Files, source: bool = False, profile: bool = False
) -> Path:
    """The engine compiled as far as it can be. With no lesson, it is the course's own."""
    try:
        if not source:
            derived = Derived() if lesson is None else derived_for(course, lesson, files)
            report(derived)
            return derived.tree(files, profile)
    except CourseError as error:
        native_tree(files, interpreted=files)  # If this fails too, that is the thing to say.
        print(f"course: the engine runs interpreted, and so slowly: {error}", file=sys.stderr)
    return native_tree(files, interpreted=files)


def wheel_for(course: Course, lesson: int, files: Files, packed: Files | None = None) -> Path:
    """A reader's engine compiled to Wasm. A page fetches the data files, unless `packed`."""
    derived = derived_for(course, lesson, files)
    report(derived)
    modules = compiled_modules(files | derived.copies, derived.interpreted(files))
    [shipped] = with_bytecode(course.root, [{**without_data(files), **(packed or {})}])
    return build_wheel(shipped, lesson, modules)


def report(derived: Derived) -> None:
    for key, why in derived.as_python.items():
        path, _, name = key.rpartition(" ")
        if path not in derived.as_source:
            print(f"course: {name} in {path} runs as Python: {why}", file=sys.stderr)
    for path, why in derived.as_source.items():
        print(f"course: {path} runs as Python, with all that needs it: {why}", file=sys.stderr)


def show_types(derived: Derived, files: Files, only: str | None) -> None:
    """Print the declarations of the reader's functions: of all, of a file's, or of one."""
    report(derived)
    found: dict[str, list[str]] = {}
    for key, declaration in sorted(derived.types.items()):
        path, _, name = key.rpartition(" ")
        if only in (None, path, pxd_of(path), name, name.rpartition(".")[2]):
            found.setdefault(pxd_of(path), []).append(f"\n## {name}\n{declaration}")
    if not found and only:
        raise CourseError(
            f"{only} has no derived types: they are for functions that you wrote or changed, "
            "in a new file or one that has a .pxd"
        )
    print(CHECKED if found else "Every compiled function is as the course gave it.")
    for pxd, declarations in found.items():
        print(f"\n### {pxd}\n{''.join(declarations)}", end="")
