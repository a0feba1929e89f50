"""A Griffe extension for the API page: the comment on an attribute serves as its docstring."""

from itertools import takewhile
from typing import Any

from griffe import Attribute, Docstring, Extension


class CommentsAsDocstrings(Extension):
    """Takes the comment at the end of an attribute's line, or else those directly above it."""

    def on_attribute_instance(self, *, attr: Attribute, **_: Any) -> None:
        if attr.docstring or not attr.lineno:
            return
        *before, line = attr.module.lines[: attr.lineno]
        above = takewhile(lambda each: each.lstrip().startswith("#"), reversed(before))
        comments = [each.strip().removeprefix("# ") for each in above]
        if text := line.partition("  # ")[2] or " ".join(reversed(comments)):
            attr.docstring = Docstring(text, parent=attr)
