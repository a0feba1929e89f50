"""Rewrites a function so that it notes what each of its expressions turns out to be."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass

# Numbers that were seen to come anywhere near 128 bits stay Python's own.
ROOMY = 2**100
VALUES = (
    *(ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.NamedExpr),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp),
)


@dataclass(frozen=True)
class Seen:
    """The values of one expression: each one's class followed by its bases, and their range."""

    kinds: frozenset[tuple[str, ...]] = frozenset()
    low: int = 0
    high: int = 0

    def __or__(self, other: "Seen") -> "Seen":
        low, high = min(self.low, other.low), max(self.high, other.high)
        return Seen(self.kinds | other.kinds, low, high)

    def is_only(self, *builtins: str) -> bool:
        names = {kind[0].removeprefix("builtins.") for kind in self.kinds}
        return bool(names) and names <= set(builtins) and -ROOMY < self.low <= self.high < ROOMY


def numbered(function: ast.FunctionDef) -> ast.FunctionDef:
    """Return a copy in which each value has a `site`, the same in every copy.

    Each name that is set is read just after, so that what is stored is seen even if never used.
    """
    function = copy.deepcopy(function)
    function.body = [*_reads(function.args, function.lineno), *function.body]
    _Spelled().generic_visit(function)
    for site, node in enumerate(node for each in function.body for node in ast.walk(each)):
        node.site = site  # type: ignore[attr-defined]
    return function


def is_read_only_to_see(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Name)


def watched(function: ast.FunctionDef, key: str) -> list[ast.stmt]:
    """Return the function's body, with each value passed through `_saw(key, site, value)`."""

    class Watch(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.pattern):
                return node
            self.generic_visit(node)
            if isinstance(node, ast.Call) and getattr(node.func, "is_watch", False):
                node.func = node.func.args[-1]  # type: ignore[attr-defined]
            if isinstance(node, VALUES) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
                site = ast.Constant(f"{key} {node.site}")  # type: ignore[union-attr]
                node = ast.Call(ast.Name("_saw", ast.Load()), [site, node], [])
                node.is_watch = True  # type: ignore[attr-defined]
            return node

    return Watch().generic_visit(ast.Module(numbered(function).body, [])).body  # type: ignore[attr-defined,no-any-return]


def stored_names(node: ast.AST) -> Iterator[str]:
    for each in ast.walk(node):
        if isinstance(each, ast.arg):
            yield each.arg
        elif isinstance(each, ast.Name) and isinstance(getattr(each, "ctx", None), ast.Store):
            yield each.id


def _reads(target: ast.AST, line: int) -> list[ast.stmt]:
    return [ast.Expr(ast.Name(name, ast.Load()), lineno=line) for name in stored_names(target)]


class _Spelled(ast.NodeTransformer):
    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        return [node, *(read for target in node.targets for read in _reads(target, node.lineno))]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [ast.Pass(lineno=node.lineno)]
        return self.visit_Assign(ast.Assign([node.target], node.value, lineno=node.lineno))

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = _reads(node.target, node.lineno)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """Spell `a[f()] += b` as `t = f(); a[t] = a[t] + b`, marked as an operation in place."""
        first: list[ast.stmt] = []

        class Once(ast.NodeTransformer):
            def visit_Call(self, call: ast.expr) -> ast.expr:
                name = f"_part{len(first)}_{call.col_offset}"
                first.append(ast.Assign([ast.Name(name, ast.Store())], call, lineno=node.lineno))
                return ast.Name(name, ast.Load())

        target = Once().visit(node.target)
        before = copy.deepcopy(target)
        before.ctx = ast.Load()
        value = ast.BinOp(before, node.op, node.value)
        value.in_place = True  # type: ignore[attr-defined]
        return [*first, *self.visit_Assign(ast.Assign([target], value, lineno=node.lineno))]
