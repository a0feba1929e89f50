"""Works out a module's integer constants without importing it, for the C compiler to fold."""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from coursekit.build.compile.modules import Module
from coursekit.model.files import pxd_of

ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Call)


class Constant(NamedTuple):
    value: int
    homes: frozenset[str]
    """The files that decide the value."""


def constants_of(module: Module, files: Mapping[str, bytes]) -> dict[str, Constant]:
    """Return the constants that a module's .pxd names. `files` has its source and imports."""
    declared = set(re.findall(r"\w+", module.inputs[pxd_of(module.path)].decode()))
    found = _constants(module.path, files, ())
    return {name: constant for name, constant in found.items() if name in declared}


def _constants(
    path: str, files: Mapping[str, bytes], above: tuple[str, ...]
) -> dict[str, Constant]:
    known: dict[str, Constant] = {}
    if path not in files or path in above:
        return known
    for node, reads in _statements(files[path]):
        if isinstance(node, ast.ImportFrom):
            theirs = _constants(f"{node.module}".replace(".", "/") + ".py", files, (*above, path))
            for alias in node.names:
                if it := theirs.get(alias.name):
                    known[alias.asname or alias.name] = Constant(it.value, it.homes | {path})
        elif reads <= known.keys():
            homes = frozenset({path}).union(*(known[name].homes for name in reads))
            made: dict[str, object] = {}
            with suppress(Exception):  # Importing the module will report it.
                code = compile(ast.Module([node], []), path, "exec")
                exec(code, {name: known[name].value for name in reads}, made)
            known |= {name: Constant(it, homes) for name, it in made.items() if type(it) is int}
    return known


@cache
def _statements(source: bytes) -> list[tuple[ast.stmt, set[str]]]:
    """Return the imports and sums that bind capital names for good, with the names they read."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return []
    bindings = Counter(_bound(tree))
    found: list[tuple[ast.stmt, set[str]]] = []
    for node in tree.body:
        names = _bound(node) if isinstance(node, ast.ImportFrom | ast.Assign) else []
        if not any(map(str.isupper, names)) or any(bindings[name] > 1 for name in names):
            continue
        if isinstance(node, ast.Assign):
            parts = [part for part in ast.walk(node.value) if isinstance(part, ast.expr)]
            if all(isinstance(part, ARITHMETIC) for part in parts):
                found.append(
                    (node, {it.id for it in parts if isinstance(it, ast.Name)} - {"range"})
                )
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            found.append((node, set()))
    return found


def _bound(tree: ast.AST) -> list[str]:
    return [
        node.id if isinstance(node, ast.Name) else node.asname or node.name
        for node in ast.walk(tree)
        if isinstance(node, ast.alias)
        or (isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load))
    ]
