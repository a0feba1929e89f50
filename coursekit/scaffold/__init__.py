"""Adds the next lesson to a course: a small working one, made from the templates in this folder."""

import json
import keyword
import re
import unicodedata
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from string import Template

from coursekit.checking.answers import OTHER, WRONG
from coursekit.checking.validation import validate
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import MANIFEST, SLUG, Board
from coursekit.workspace import Workspace

LAST_NUMBER = 99
# Longer names would push the templates' imports past the linter's width.
LONGEST_NAME, LONGEST_MODULE = 40, 60
_MODULE = re.compile(r"engine(/[a-z][a-z0-9_]*){1,2}\.py")
_IN_A_CLONE = "run `course new` in a clone of the course's repository"


def editable_course() -> Course:
    """The course that the current folder lies in, if it is one that its author may write to."""
    if Workspace.find():
        raise CourseError(f"this is a reader's workspace, which holds no course: {_IN_A_CLONE}")
    course = Course.load()
    if course.is_installed:
        raise CourseError(f"the installed course cannot be changed: {_IN_A_CLONE}")
    if not Path.cwd().resolve().is_relative_to(course.root):
        raise CourseError(f"this folder is not in a course: {_IN_A_CLONE}")
    return course


def add_lesson(course: Course, title: str, slug: str | None, module: str | None) -> list[str]:
    """Write the lesson's files, all or none, and return their paths. The manifest is first."""
    title = " ".join(title.split())
    if not title or not title.isprintable():
        raise CourseError('a lesson needs a title in plain text, such as "Opening books"')
    name = _name(course, title if slug is None else slug)
    if title in (name, f"{len(course.lessons):02}-{name}"):
        title = name.replace("-", " ").capitalize()
    module = module or f"engine/{name.replace('-', '_')}.py"
    _check_module(course.root, module)
    files = _lesson_files(course, title, name, module)
    for path in (str(PurePosixPath(next(iter(files))).parent), *files):
        if (course.root / path).exists():
            raise CourseError(f"{path} already exists: move it, or choose another name")
    with ExitStack() as undo:
        for path, text in files.items():
            _create(course.root / path, text, undo)
        validate(Course.load(course.root))
        undo.pop_all()
    return list(files)


def _name(course: Course, text: str) -> str:
    """The slug, less its number, that a title or a slug stands for."""
    number = len(course.lessons)
    if number > LAST_NUMBER:
        raise CourseError(f"lessons have two digits, so {LAST_NUMBER} is the last")
    if numbered := SLUG.fullmatch(text):
        if int(numbered[1]) != number:
            raise CourseError(f"the next lesson is {number:02}, not {numbered[1]}")
        text = text[3:]
    unaccented = unicodedata.normalize("NFKD", text.casefold())
    words = re.findall(r"\w+", re.sub("[\u0300-\u036f'\u2019]", "", unaccented).replace("_", " "))
    name = "-".join(words)
    if not (name and name.isascii() and len(name) <= LONGEST_NAME):
        raise CourseError(
            f"{text!r} makes no folder name of 1 to {LONGEST_NAME} Latin letters and digits: "
            "give one, as in --slug opening-books"
        )
    for lesson in course.lessons:
        if lesson.slug[3:] == name:
            raise CourseError(f"{lesson.folder} has that name already: choose another")
    return name


def _check_module(root: Path, module: str) -> None:
    advice = "name another, as in --module engine/book.py"
    parts = module.removesuffix(".py").split("/")
    well_formed = _MODULE.fullmatch(module) and len(module) <= LONGEST_MODULE
    if not well_formed or any(map(keyword.iskeyword, parts)):
        raise CourseError(f"{module} is no name for a module of the engine: {advice}")
    # A module and a package of one name would hide each other.
    for rival in (module, "/".join(parts), "/".join(parts[:-1]) + ".py"):
        if (root / rival).exists():
            raise CourseError(f"{rival} already exists: {advice}")


def _lesson_files(course: Course, title: str, name: str, module: str) -> dict[str, str]:
    """The text of each new file, by its path in the course."""
    number = len(course.lessons)
    slug = f"{number:02}-{name}"
    board = _latest_board(course)
    package = f"{PurePosixPath(module).parent}/__init__.py"
    is_new_package = package not in course.files
    listing = f'[[files]]\npath = "{package}"\npurpose = "The new package"\n\n'
    values = {
        "title": title,
        "quoted_title": json.dumps(title, ensure_ascii=False),
        "number": number,
        "label": f"{number:02}",
        "path": module,
        "module": module.removesuffix(".py").replace("/", "."),
        "package": listing if is_new_package else "",
        "game": board.game,
        "board": "\n".join(
            f"{key} = {json.dumps(value)}"
            for key, value in board.model_dump(exclude_defaults=True).items()
        ),
    }
    templates = {
        f"lessons/{slug}/{MANIFEST}": "manifest",
        f"docs/lessons/{slug}.md": "page",
        module: "module",
        **({package: "package"} if is_new_package else {}),
        f"lessons/{slug}/test_{name.replace('-', '_')}.py": "test",
        f"lessons/{slug}/{WRONG}": "wrong",
        f"lessons/{slug}/{OTHER}": "other",
    }
    return {path: _template(template).substitute(values) for path, template in templates.items()}


def _latest_board(course: Course) -> Board:
    for lesson in reversed(course.lessons):
        if lesson.boards:
            return lesson.boards[0]
    raise CourseError("no lesson has a board yet, so a new one has no game to start from")


def _template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8"))


def _create(path: Path, text: str, undo: ExitStack) -> None:
    """Write a file that must be new, and tell `undo` how to take it and its new folders away."""
    for folder in reversed([parent for parent in path.parents if not parent.exists()]):
        folder.mkdir()
        undo.callback(folder.rmdir)
    with path.open("x", encoding="utf-8", newline="\n") as file:
        undo.callback(path.unlink)
        file.write(text)
