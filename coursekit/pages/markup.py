"""Small pieces of Markdown, from which the directives assemble their blocks."""

import html
import re
import textwrap
from collections.abc import Iterable, Sequence

WITHHELD = "*Our answer is withheld while this lesson is being set as work.*"


def blocks(*parts: str) -> str:
    """Join blocks with blank lines, leaving out the empty ones."""
    return "\n\n".join(part for part in parts if part)


def code(text: str, language: str, title: str = "") -> str:
    """A fenced block, with a fence longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    options = f' title="{title}"' if title else ""
    return f"{fence}{language}{options}\n{text.rstrip()}\n{fence}"


def folded(css_class: str, summary: str, body: str) -> str:
    """A closed `<details>`."""
    return f'??? {css_class} "{html.escape(summary)}"\n\n{textwrap.indent(body, "    ")}'


def division(css_class: str, body: str) -> str:
    """A `<div>`. It is written as an admonition, which unlike raw HTML can be nested anywhere."""
    return f'!!! {css_class} ""\n\n{textwrap.indent(body, "    ")}'


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], right: Sequence[str] = ()) -> str:
    """A table, with the columns whose headings are in `right` aligned to the right."""
    rule = ["--:" if heading in right else "---" for heading in headings]
    return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in [headings, rule, *rows])


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"


def _cell(text: str) -> str:
    """One line, with its bars escaped, except in code, where a backslash would show."""
    line = " ".join(text.split())
    return re.sub(r"(`[^`]*`)|\|", lambda match: match[1] or r"\|", line)
