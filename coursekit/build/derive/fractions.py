"""Finds the values that the code shows may be floats, even if a trial saw only whole numbers."""

import ast
from collections.abc import Collection, Iterable, Mapping

from coursekit.build.derive.watching import Seen, stored_names

FLOAT = Seen(frozenset({("builtins.float",)}))
PASSING_ON = {"min", "max", "abs", "sum"}


def fractional_functions(functions: Iterable[ast.FunctionDef]) -> frozenset[str]:
    """Return the names of those that may return a float."""

    def may_return(function: ast.FunctionDef) -> bool:
        names = _fractional_names(function, ())
        results = (node.value for node in ast.walk(function) if isinstance(node, ast.Return))
        return _says_float(function.returns) or any(_may_be(each, names) for each in results)

    return frozenset(function.name for function in functions if may_return(function))


def with_fractions(
    function: ast.FunctionDef, seen: Mapping[int, Seen], callees: Collection[str]
) -> dict[int, Seen]:
    """Return what was seen in a numbered function, and a float wherever one may be."""
    names = _fractional_names(function, callees)
    sites = (getattr(node, "site", None) for node in ast.walk(function) if _may_be(node, names))
    return {**seen, **{site: seen.get(site, FLOAT) | FLOAT for site in sites if site is not None}}


def _fractional_names(function: ast.FunctionDef, callees: Collection[str]) -> set[str]:
    names, nodes = {"float", "inf", *callees}, [*ast.walk(function)]
    names |= {
        node.arg for node in nodes if isinstance(node, ast.arg) and _says_float(node.annotation)
    }
    while True:
        count = len(names)
        for node in nodes:
            if isinstance(node, ast.Assign) and _may_be(node.value, names):
                names.update(name for target in node.targets for name in stored_names(target))
        if len(names) == count:
            return names


def _says_float(annotation: ast.expr | None) -> bool:
    return annotation is not None and "float" in ast.unparse(annotation).split()


def _may_be(node: ast.AST | None, names: Collection[str]) -> bool:
    match node:
        case ast.Constant(value):
            return isinstance(value, float)
        case ast.Name(name) | ast.Attribute(_, name):
            return name in names
        case ast.BinOp(left, operator, right):
            return isinstance(operator, ast.Div) or _may_be(left, names) or _may_be(right, names)
        case ast.UnaryOp(ast.USub(), inner) | ast.GeneratorExp(inner) | ast.ListComp(inner):
            return _may_be(inner, names)
        case ast.IfExp(_, one, other):
            return _may_be(one, names) or _may_be(other, names)
        case ast.Tuple(parts):
            return any(_may_be(part, names) for part in parts)
        case ast.Call(ast.Name(name), parts) if name in PASSING_ON:
            return any(_may_be(part, names) for part in parts)
        case ast.Call(callee):
            return _may_be(callee, names)
    return False
