"""Merges the course's changes to a file with the reader's, one definition at a time.

Throughout, `base` is what the course gave, `readers` is what the reader made of it, and `ours` is
what the course has today. Where both cannot be had, ours stands, because later lessons rest on it.
"""

import ast
import subprocess
from collections.abc import Collection
from dataclasses import dataclass, field

from coursekit.build.cache import unpacked
from coursekit.model.source import Function, bound_names, imported_name, statements_of
from coursekit.workspace.pieces import Key, Piece, cut
from coursekit.workspace.renaming import make_room
from coursekit.workspace.text import as_bytes, as_text

Pieces = dict[Key, Piece]
MERGED = "The lesson's changes are merged with yours."


@dataclass(frozen=True)
class Merged:
    text: str
    replaced: list[str] = field(default_factory=list)
    """The definitions in which the reader's version gave way."""
    renamed: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """What becomes of a file that both the reader and the course have changed."""

    content: bytes
    notes: list[str]
    gave_way: bool = False

    def report(self, path: str, saved: str) -> list[str]:
        """The lines that tell the reader, whose own version is in the commit `saved`."""
        way_back = [f"To see your version: git show {saved}:{path}"] if self.gave_way else []
        return [f"{path}:", *(f"  {note}" for note in self.notes + way_back)]


def combine(
    path: str, base: bytes, readers: bytes, ours: bytes, take: Collection[str] = ()
) -> Outcome:
    """Merge three files of any kind."""
    old, theirs, new = as_text(base), as_text(readers), as_text(ours)
    if old is not None and theirs is not None and new is not None:
        is_python = path.endswith(".py")
        if is_python and (merged := merge_python(old, theirs, new, take)):
            notes = [MERGED]
            for name, new_name in merged.renamed.items():
                notes.append(f"The lesson has its own {name}, so yours is now {new_name}.")
            for name in merged.replaced:
                notes.append(f"You and the lesson both changed {name}: it is now the lesson's.")
            return Outcome(as_bytes(merged.text, readers), notes, bool(merged.replaced))
        if not is_python and (text := merge_lines(old, theirs, new)) is not None:
            return Outcome(as_bytes(text, readers), [MERGED])
        if is_python and (problem := _syntax_problem(theirs)):
            note = f"Yours cannot be merged ({problem}), so it is now the lesson's."
            return Outcome(ours, [note], gave_way=True)
    return Outcome(ours, ["Yours cannot be merged, so it is now the lesson's."], gave_way=True)


def _syntax_problem(text: str) -> str | None:
    try:
        compile(text, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return f"line {error.lineno}: {error.msg}"
    return None


def merge_python(base: str, readers: str, ours: str, take: Collection[str] = ()) -> Merged | None:
    """Merge three modules, or give None. The functions in `take` become ours in any case."""
    try:
        readers, renamed = make_room(base, readers, ours) if base else (readers, {})
        (old, old_tail), (theirs, their_tail), (new, new_tail) = cut(base), cut(readers), cut(ours)
        defined = {name for piece in new.values() for name in bound_names(piece.node)}
        needed: set[str] = set()
        # What the course has dropped stays if it is still used, and may itself use more.
        while True:
            merger = _Merger(take, needed)
            text = merger.block(old, theirs, new) + _comments(old_tail, their_tail, new_tail)
            used = _used_names(text) - defined
            if used <= needed:
                return Merged(text, merger.replaced, renamed)
            needed |= used
    except (SyntaxError, ValueError):
        return None


def with_functions(content: bytes | None, donor: bytes, names: Collection[str]) -> bytes | None:
    """The reader's file with these functions taken from `donor`; None if it cannot be read."""
    readers, ours = as_text(content) if content else None, as_text(donor)
    if content is None or readers is None or ours is None:
        return None
    merged = merge_python(ours, readers, ours, names)
    return as_bytes(merged.text, content) if merged else None


def merge_lines(base: str, readers: str, ours: str) -> str | None:
    """Merge three texts as git would, or give None if their changes touch."""
    if readers in (base, ours):
        return ours
    if ours == base:
        return readers
    texts = {"readers": readers.encode(), "base": base.encode(), "ours": ours.encode()}
    with unpacked(texts) as folder:
        command = ["git", "merge-file", "--stdout", *texts]
        done = subprocess.run(command, cwd=folder, capture_output=True)
    return None if done.returncode else done.stdout.decode()


class _Merger:
    def __init__(self, take: Collection[str], needed: Collection[str]) -> None:
        self._take = take
        self._needed = needed
        self.replaced: list[str] = []

    def block(self, base: Pieces, readers: Pieces, ours: Pieces, owner: str = "") -> str:
        return "".join(
            self._piece(owner + key[0], base.get(key), readers.get(key), ours.get(key))
            for key in _order(base, readers, ours)
        )

    def _piece(
        self, name: str, base: Piece | None, readers: Piece | None, ours: Piece | None
    ) -> str:
        if readers is None:
            return ours.text if ours else ""
        if ours is None:
            return "" if name in self._take else self._only_readers(name, base, readers)
        lead = _comments(base.lead if base else ours.lead, readers.lead, ours.lead)
        code = None if name in self._take else self._code(name, base, readers, ours)
        if code is None and readers.code not in (ours.code, base and base.code):
            self.replaced.append(name)
        if code is None and readers.node.col_offset != ours.node.col_offset:
            raise IndentationError(name)
        return lead + (ours.code if code is None else code)

    def _only_readers(self, name: str, base: Piece | None, readers: Piece) -> str:
        if isinstance(readers.node, ast.ImportFrom) and base:
            return readers.lead + code if (code := self._imports(base, readers, None)) else ""
        dot = "." if "." in name and not isinstance(readers.node, ast.Import) else ""
        used = any(dot + each in self._needed for each in bound_names(readers.node))
        return readers.text if used or base is None or readers.text != base.text else ""

    def _code(self, name: str, base: Piece | None, readers: Piece, ours: Piece) -> str | None:
        if isinstance(readers.node, ast.ImportFrom):
            return self._imports(base, readers, ours)
        if base is None:
            return readers.code if ast.dump(readers.node) == ast.dump(ours.node) else None
        if base.members and readers.members and ours.members and _margin(readers) == _margin(ours):
            head = merge_lines(base.head, readers.head, ours.head)
            if head is None:
                self.replaced.append(f"the first line of {name}")
            members = self.block(base.members, readers.members, ours.members, f"{name}.")
            return (head or ours.head) + members
        if any(taken.startswith(f"{name}.") for taken in self._take):
            return None
        code = merge_lines(base.code, readers.code, ours.code)
        if code is None and all(isinstance(each.node, Function) for each in (base, readers, ours)):
            return _function(base, readers, ours)
        return code

    def _imports(self, base: Piece | None, readers: Piece, ours: Piece | None) -> str:
        """One `from` line with our names, those that the reader added, and those still used."""
        old, theirs, new = (_aliases(piece) for piece in (base, readers, ours))
        kept = {
            text: alias
            for text, alias in theirs.items()
            if text not in old or imported_name(alias) in self._needed
        }
        names = new | kept
        if names.keys() == theirs.keys():
            return readers.code
        if names.keys() == new.keys() and ";" not in readers.code:
            return ours.code if ours else ""
        if ";" in readers.code or "*" in names:
            return readers.code + (ours.code if ours else "")
        margin = readers.code[: readers.node.col_offset]
        opening = ast.unparse(readers.node).partition(" import ")[0]
        return f"{margin}{opening} import {', '.join(sorted(names))}\n"


def _function(base: Piece, readers: Piece, ours: Piece) -> str | None:
    """Merge the signature and docstring apart from the body, which they touch."""
    if not (base.head and readers.head and ours.head) or _margin(readers) != _margin(ours):
        return None
    head = merge_lines(base.head, readers.head, ours.head)
    body = merge_lines(base.body, readers.body, ours.body)
    if body is None and _statements(base) == _statements(ours):
        body = readers.body
    return None if head is None or body is None else head + body


def _order(base: Pieces, readers: Pieces, ours: Pieces) -> list[Key]:
    """The reader's order, unless we changed ours; the other's pieces follow their neighbours."""
    moved = [key for key in base if key in ours] != [key for key in ours if key in base]
    order, other = (list(ours), readers) if moved else (list(readers), ours)
    place = 0
    for key in other:
        if key not in order:
            order.insert(place, key)
        place = max(place, order.index(key) + 1)
    return order


def _comments(base: str, readers: str, ours: str) -> str:
    merged = merge_lines(base, readers, ours)
    return readers if merged is None else merged


def _aliases(piece: Piece | None) -> dict[str, ast.alias]:
    if piece is None or not isinstance(piece.node, ast.ImportFrom):
        return {}
    return {ast.unparse(alias): alias for alias in piece.node.names}


def _margin(piece: Piece) -> int:
    return piece.node.body[0].col_offset if isinstance(piece.node, Function | ast.ClassDef) else 0


def _statements(piece: Piece) -> list[str]:
    assert isinstance(piece.node, Function)
    return [ast.dump(statement) for statement in statements_of(piece.node)]


def _used_names(text: str) -> set[str]:
    """Every name in a module, and every attribute with a dot before it."""
    nodes = list(ast.walk(ast.parse(text)))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {f".{node.attr}" for node in nodes if isinstance(node, ast.Attribute)}
