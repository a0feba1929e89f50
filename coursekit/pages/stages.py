"""Leaves out of a page what the site's last lesson has not reached."""

import re

from coursekit.model.course import Course
from coursekit.model.errors import CourseError

_CONDITION = re.compile(r"@@\s*(?P<word>from|before)\b\s*(?P<lesson>.*?)\s*")
_HEADING = re.compile(r"(#+) ")
_ELEMENT = re.compile(r'<(\w+-[\w-]+)\s[^>]*?\blesson="(?P<lesson>\d+)"[^>]*></\1>')

Line = tuple[str, bool]
"""Its text, and whether it belongs to a fenced block of code."""


def reached(course: Course, lines: list[Line]) -> list[Line]:
    """Obey `@@ from N` and `@@ before N`, and put a note in place of a later lesson's figure."""
    last, waiting = course.lessons[-1].number, lines[::-1]

    def element(found: re.Match[str]) -> str:
        is_later = any(each.number == int(found["lesson"]) for each in course.later)
        return f"*This arrives with lesson {found['lesson']:0>2}.*" if is_later else found[0]

    kept: list[Line] = []
    while waiting:
        text, fenced = waiting.pop()
        if fenced:
            kept.append((text, fenced))
        elif not (condition := _CONDITION.fullmatch(text)):
            kept.append((_ELEMENT.sub(element, text), fenced))
        elif not condition["lesson"].isdecimal():
            raise CourseError(f"{text}: it needs the number of a lesson")
        elif (int(condition["lesson"]) <= last) != (condition["word"] == "from"):
            _drop_block(waiting)
    return kept


def _drop_block(waiting: list[Line]) -> None:
    """Drop a paragraph, or a heading with its section. `waiting` has the next line last."""
    heading = _HEADING.match(waiting.pop()[0]) if waiting else None
    ends = rf"#{{1,{len(heading[1])}}} " if heading else r"\s*$"
    dropped: Line = ("", False)
    while waiting and (waiting[-1][1] or not re.match(ends, waiting[-1][0])):
        dropped = waiting.pop()
    if _CONDITION.fullmatch(dropped[0]):  # That one is the next section's.
        waiting.append(dropped)
