"""Cuts Python source into its statements, with their comments, so that each can be merged alone."""

import ast
from collections import Counter
from dataclasses import dataclass, replace

from coursekit.model.source import Function, bound_names, first_line

Key = tuple[str, int]
"""What a statement defines, and how many statements before it defined the same."""


@dataclass(frozen=True)
class Piece:
    """One statement. Its text is `lead + head + body`."""

    node: ast.stmt
    lead: str
    """The blank lines and comments above it."""
    head: str
    """A class's first line, or a function's signature and docstring. Otherwise empty."""
    body: str
    members: "dict[Key, Piece]"
    """A class's body, cut up in turn."""

    @property
    def code(self) -> str:
        return self.head + self.body

    @property
    def text(self) -> str:
        return self.lead + self.code


def cut(text: str) -> tuple[dict[Key, Piece], str]:
    """A module's pieces, and the comments after the last. It may raise `SyntaxError`."""
    lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []
    pieces, end = _cut(ast.parse(text).body, lines, 0)
    return pieces, "".join(lines[end:])


def _cut(nodes: list[ast.stmt], lines: list[str], start: int) -> tuple[dict[Key, Piece], int]:
    pieces: dict[Key, Piece] = {}
    seen: Counter[str] = Counter()
    for node in nodes:
        first, end = first_line(node), _end_line(node, lines)
        if first < start:  # It follows a semicolon, and stays with the statement before it.
            key, last = pieces.popitem()
            pieces[key] = replace(last, body=last.body + "".join(lines[start:end]))
        else:
            middle = _body_line(node, lines)
            members: dict[Key, Piece] = {}
            if isinstance(node, ast.ClassDef) and middle > first:
                members, end = _cut(node.body, lines, middle)
            lead, head, body = lines[start:first], lines[first:middle], lines[middle:end]
            name = _name(node)
            pieces[name, seen[name]] = Piece(
                node, "".join(lead), "".join(head), "".join(body), members
            )
            seen[name] += 1
        start = max(start, end)
    return pieces, start


def _name(node: ast.stmt) -> str:
    if isinstance(node, ast.ImportFrom):
        return f"from {'.' * node.level}{node.module or ''}"
    if isinstance(node, ast.If):
        return f"if {ast.unparse(node.test)}"
    if _is_docstring(node):
        return "the docstring"
    if isinstance(node, ast.Import) or not bound_names(node):
        return ast.unparse(node).partition("\n")[0]
    return ", ".join(bound_names(node))


def _is_docstring(node: ast.stmt) -> bool:
    value = node.value if isinstance(node, ast.Expr) else None
    return isinstance(value, ast.Constant) and isinstance(value.value, str)


def _end_line(node: ast.stmt, lines: list[str]) -> int:
    """Where the statement ends, taking in the comments that are indented under it."""
    end = node.end_lineno or 0
    for index in range(end, len(lines)):
        words = lines[index].lstrip()
        if words.startswith("#") and len(lines[index]) - len(words) > node.col_offset:
            end = index + 1
        elif words:
            break
    return end


def _body_line(node: ast.stmt, lines: list[str]) -> int:
    """Where the head ends. A statement that is not a block of its own has no head."""
    if not isinstance(node, Function | ast.ClassDef):
        return first_line(node)
    opening = node.body[0]
    line = first_line(opening)
    if lines[line].encode()[: opening.col_offset].strip():
        return first_line(node)
    if isinstance(node, Function) and _is_docstring(opening):
        return opening.end_lineno or 0
    while lines[line - 1].strip()[:1] in ("", "#"):
        line -= 1
    return line
