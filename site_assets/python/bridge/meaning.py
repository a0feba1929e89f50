"""Compares Python by what it does. Layout, comments, docstrings and annotations mean nothing."""

import ast
import zlib
from collections.abc import Collection, Iterator

IGNORED = ("annotation", "returns", "type_comment", "kind")


def meaning(node: object, blank: Collection[ast.AST] = ()) -> object:
    """Return plain data, alike in every Python. Of functions in `blank`, only signatures count."""
    if isinstance(node, list):
        return [meaning(each, blank) for each in node if not is_remark(each)]
    if not isinstance(node, ast.AST):
        return ascii(node)
    if isinstance(node, ast.FunctionDef) and node in blank:
        return [node.name, meaning(node.args)]
    if isinstance(node, ast.AnnAssign) and node.value:
        node = ast.Assign([node.target], node.value)
    fields = (each for each in ast.iter_fields(node) if each[0] not in IGNORED)
    parts = [(name, meaning(it, blank)) for name, it in fields if it is not None and it != []]
    return [type(node).__name__, *parts]


def digest(statement: ast.stmt, blank: Collection[ast.AST]) -> str:
    return f"{zlib.crc32(repr(meaning(statement, blank)).encode()):08x}"


def is_remark(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_import(node: ast.AST) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def functions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.FunctionDef]]:
    """Yield each function and method, with its qualified name."""
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from functions(node.body, f"{prefix}{node.name}.")


def given(tree: ast.Module, exercises: Collection[str]) -> dict[ast.stmt, str]:
    """Return a digest of each statement but the imports, whatever the answers to `exercises`."""
    blank = [node for name, node in functions(tree.body) if name in exercises]
    return {it: digest(it, blank) for it in tree.body if not (is_import(it) or is_remark(it))}
