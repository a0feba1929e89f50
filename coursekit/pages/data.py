"""Puts measured figures from `docs/data/*.json` into a page, as values and as tables."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from coursekit.model.course import DATA
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Lesson
from coursekit.pages import markup

FROM = "from"
"""The key by which a row names the lesson that it must wait for."""
# A number held as text, such as "55.0%", "+35" or "+∞", or a range of two.
NUMBER = r"[-+\u2212]?(\d[\d,]*(\.\d+)?|∞)%?"
FIGURE = re.compile(f"{NUMBER}( to {NUMBER})?")


def value(root: Path, expression: str) -> str:
    """The text for `FILE.key.0.key`, or `FILE.key:SPEC` with a Python format spec."""
    reference, _, spec = expression.partition(":")
    found = _look_up(root, reference)
    if isinstance(found, dict | list) or found is None:
        raise CourseError(f"{reference} is not a number or a text")
    try:
        return format(found, spec) if spec else _plain(found)
    except ValueError as error:
        raise CourseError(f"cannot format {found!r} with {spec!r}") from error


def table(root: Path, reference: str, later: Sequence[Lesson] = ()) -> str:
    """A table of the list of objects at `reference`, whose keys are the headings."""
    rows = objects(root, reference, later)
    headings = list(dict.fromkeys(key for row in rows for key in row if key != FROM))
    numeric = [key for key in headings if _holds_figures([row.get(key) for row in rows])]
    cells = [[_plain(row.get(key)) for key in headings] for row in rows]
    return markup.table(headings, cells, right=numeric)


def objects(root: Path, reference: str, later: Sequence[Lesson]) -> list[dict[str, Any]]:
    rows = _look_up(root, reference)
    if not (isinstance(rows, list) and rows and all(isinstance(row, dict) for row in rows)):
        raise CourseError(f"{reference} is not a list of objects")
    if reached := [row for row in rows if all(row.get(FROM) != it.number for it in later)]:
        return reached
    raise CourseError(f"{reference} has nothing before lesson {later[0].number:02}")


def _holds_figures(column: list[object]) -> bool:
    if any(type(item) in (int, float) for item in column):
        return True
    texts = [text for item in column if (text := _plain(item))]
    return bool(texts) and all(FIGURE.fullmatch(text) for text in texts)


def _plain(item: object) -> str:
    if isinstance(item, bool):
        return "yes" if item else "no"
    if isinstance(item, int | float):
        return f"{item:,}"
    return "" if item is None else str(item)


def _look_up(root: Path, reference: str) -> object:
    name, *keys = reference.strip().split(".")
    file = f"{DATA}/{name}.json"
    try:
        found = json.loads((root / file).read_bytes())
    except OSError as error:
        raise CourseError(f"{file}: {error.strerror}") from error
    except ValueError as error:
        raise CourseError(f"{file} is not JSON: {error}") from error
    for key in keys:
        try:
            found = found[int(key) if isinstance(found, list) else key]
        except (LookupError, TypeError, ValueError) as error:
            raise CourseError(f"{file} has no {key!r} there") from error
    return found
