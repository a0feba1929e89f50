"""Renames a reader's helper when the course begins to use its name for something else."""

import ast
import re
from collections.abc import Iterator

from coursekit.model.source import Function
from coursekit.workspace.pieces import Key, Piece, cut


def make_room(base: str, readers: str, ours: str) -> tuple[str, dict[str, str]]:
    """The reader's text with every such helper renamed, and the new names by the old."""
    renamed = {}
    for owner, name in _clashes(cut(base)[0], cut(readers)[0], cut(ours)[0]):
        new = f"{name}_mine"
        while new in readers or new in ours:
            new += "_"
        readers = _rename(readers, owner, name, new)
        renamed[f"{owner}.{name}" if owner else name] = new
    return readers, renamed


def _clashes(
    base: dict[Key, Piece], readers: dict[Key, Piece], ours: dict[Key, Piece], owner: str = ""
) -> Iterator[tuple[str, str]]:
    for key, piece in readers.items():
        name = key[0]
        if key not in ours or not name.isidentifier() or name.endswith("__"):
            continue
        if key in base:
            yield from _clashes(base[key].members, piece.members, ours[key].members, name)
        elif (name, 0) not in base and ast.dump(piece.node) != ast.dump(ours[key].node):
            yield owner, name


def _rename(text: str, owner: str, name: str, new: str) -> str:
    tree = ast.parse(text)
    lines = text.encode().split(b"\n")  # The parser counts columns in bytes.
    word = re.compile(rb"\b%b\b" % re.escape(name.encode()))
    places = set(_member_places(tree, owner, name) if owner else _global_places(tree, name))
    for line, column in sorted(places, reverse=True):
        old = lines[line - 1]
        lines[line - 1] = old[:column] + word.sub(new.encode(), old[column:], count=1)
    return b"\n".join(lines).decode()


def _global_places(node: ast.AST, name: str) -> Iterator[tuple[int, int]]:
    """Where the module's `name` is defined and used, passing over locals of the same name."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Name) and child.id == name:
            yield child.lineno, child.col_offset
        if isinstance(child, Function | ast.ClassDef):
            if child.name == name and isinstance(node, ast.Module):
                yield child.lineno, child.col_offset
            if isinstance(child, Function) and any(_binds(part, name) for part in ast.walk(child)):
                continue
        yield from _global_places(child, name)


def _member_places(tree: ast.Module, owner: str, name: str) -> Iterator[tuple[int, int]]:
    uses = [f"{holder}.{name}" for holder in ("self", "cls", owner)]
    for node in ast.walk(tree):
        if not (isinstance(node, ast.ClassDef) and node.name == owner):
            continue
        yield from _global_places(
            ast.Module([each for each in node.body if not isinstance(each, Function)], []), name
        )
        for part in ast.walk(node):
            if isinstance(part, Function) and part.name == name and part in node.body:
                yield part.lineno, part.col_offset
            if isinstance(part, ast.Attribute) and ast.unparse(part) in uses:
                yield part.end_lineno or 0, (part.end_col_offset or 0) - len(name.encode())


def _binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.arg) and node.arg == name
