"""Quotes the course in a page: its source, and what its commands print."""

import ast
import re
import shlex
from functools import partial
from pathlib import Path, PurePosixPath

from coursekit.checking.runner import output_of
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, under
from coursekit.model.manifest import Lesson
from coursekit.model.source import Source
from coursekit.pages import markup

EXAMPLES = "docs/examples"
_LANGUAGES = {".py": "python", ".pxd": "cython", ".h": "c", ".md": "markdown"}
_LANGUAGES |= {f".{name}": name for name in ("css", "ini", "json", "toml", "ts")}


def snippet(course: Course, lesson: Lesson, arguments: str) -> str:
    """`FILE [NAME ...]` from the checkpoint, folded if it gives an exercise away."""
    path, *names = arguments.split()
    content = _content(course.checkpoint(lesson.number), path, lesson)
    block = _listing(path, content, names)
    solutions = [exercise.function for exercise in lesson.exercises if exercise.file == path]
    holders = {*solutions, *(function.rpartition(".")[0] for function in solutions)}
    if solutions and (not names or holders.intersection(names)):
        if lesson == course.withheld:
            return markup.WITHHELD
        return markup.folded("ply-solution", "Solution: try it first", block)
    return block


def stub(course: Course, lesson: Lesson, arguments: str) -> str:
    """`FILE [NAME ...]` as the starter has it. Any function named is shown without its body."""
    path, *names = arguments.split()
    content = _content(course.starter(lesson.number), path, lesson)
    source = Source(path, content)
    return _listing(path, source.blanked(set(filter(source.has_function, names))), names)


def run(course: Course, lesson: Lesson, command: str, status: int = 0) -> str:
    """A console block with a `python` command and what it really prints in the checkpoint."""
    try:
        program, *arguments = shlex.split(command)
    except ValueError as error:
        raise CourseError(str(error)) from error
    if program != "python":
        raise CourseError("the command must start with `python`")
    files = course.checkpoint(lesson.number)
    if arguments[:2] == ["-m", "engine"] and "lessons/" not in command:
        files = under("engine", files)  # So that an edited test does not run it again.
    return markup.code(f"$ {command}\n{output_of(files, arguments, status)}", "console")


def example(course: Course, arguments: str) -> str:
    """`NAME FILE`: a whole file of docs/examples/NAME/. `NN` becomes the next lesson's number."""
    name, _, path = arguments.partition(" ")
    file = course.root / EXAMPLES / name / path
    if not file.is_file():
        raise CourseError(f"{EXAMPLES}/{name}/{path} is not a file")
    numbered = partial(re.compile(rb"\bNN\b").sub, b"%02d" % len(course.lessons))
    return _listing(numbered(path.encode()).decode(), numbered(file.read_bytes()), [])


def docstrings(root: Path, pattern: str) -> str:
    """`PATTERN`: each matching module's docstring, folded under its first line if it has more."""
    folds = []
    inside = not Path(pattern).anchor and ".." not in Path(pattern).parts
    for file in sorted(root.glob(pattern)) if inside and pattern.endswith(".py") else []:
        path = file.relative_to(root).as_posix()
        try:
            docstring = ast.get_docstring(ast.parse(file.read_bytes())) or ""
        except SyntaxError as error:
            raise CourseError(f"{path}, line {error.lineno}: {error.msg}") from error
        summary, _, rest = docstring.partition("\n\n")
        if rest:
            body = markup.blocks(rest, f"From `{path}`.")
            folds.append(markup.folded("note", " ".join(summary.split()), body))
    if not folds:
        raise CourseError("it matches no module of the course with a docstring of two paragraphs")
    return markup.blocks(*folds)


def _content(files: Files, path: str, lesson: Lesson) -> bytes:
    if path not in files:
        raise CourseError(f"the checkpoint of lesson {lesson.number:02} has no {path}")
    return files[path]


def _listing(path: str, content: bytes, names: list[str]) -> str:
    suffix = PurePosixPath(path).suffix
    if not names:
        text = content.decode(errors="replace")
    elif suffix == ".py":
        source = Source(path, content)
        text = "\n\n".join(source.quote(name) for name in names)
    else:
        raise CourseError("only a .py file can be quoted by name")
    return markup.code(text, _LANGUAGES.get(suffix, "text"), title=path)
