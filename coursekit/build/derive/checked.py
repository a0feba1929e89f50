"""Rewrites Python so that, compiled, it means the same or raises.

Arithmetic on what was seen to be whole numbers becomes calls to wide.pxd, as `_w`. All other
arithmetic is left to Python's objects, so none is ever done in a C type that could wrap.
"""

import ast
from collections.abc import Collection, Mapping
from functools import reduce

from coursekit.build.derive.watching import Seen, is_read_only_to_see

OPERATORS = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "floordiv", ast.Mod: "mod"},
    **{ast.Pow: "pow", ast.LShift: "lshift", ast.RShift: "rshift"},
    **{ast.BitAnd: "and_", ast.BitOr: "or_", ast.BitXor: "xor"},
}
IN_PLACE = {**OPERATORS, ast.Div: "truediv", ast.MatMult: "matmul"}
# These read all of a generator at once, and a list is made much faster.
EAGER = {"sum", "min", "max", "sorted", "list", "tuple", "set", "frozenset"}
# Cython does these itself on a C number, and not always as Python does.
NUMERIC = {"abs", "min", "max", "pow", "divmod", "round", "int", "float", "chr", "hash", "len"}
PIECE = 30


def call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.parse(name, mode="eval").body, list(arguments), [])


def is_wide_call(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).startswith("_w.")


def literal(node: ast.expr) -> int | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return None if (value := literal(node.operand)) is None else -value
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


class Checked(ast.NodeTransformer):
    """`wide` names the variables that are held as wide numbers, and `shadowed` any other that
    could hide a built-in function. A name in `tables` is a C array with a list behind it."""

    def __init__(
        self,
        seen: Mapping[int, Seen],
        wide: Collection[str] = (),
        shadowed: Collection[str] = (),
        tables: Collection[str] = (),
    ) -> None:
        self.seen, self.wide, self.shadowed, self.tables = seen, wide, shadowed, tables

    def saw(self, node: ast.expr) -> Seen:
        return self.seen.get(getattr(node, "site", -1), Seen())

    def is_whole(self, node: ast.expr) -> bool:
        """Say whether an expression, already rewritten, can be taken as a wide number."""
        if (value := literal(node)) is not None:
            return abs(value) < 2**100
        is_held = isinstance(node, ast.Name) and node.id in self.wide
        return is_held or is_wide_call(node) or self.saw(node).is_only("int", "bool")

    def stays_whole(self, node: ast.expr, *parts: ast.expr) -> bool:
        seen = self.saw(node)
        return all(map(self.is_whole, parts)) and (seen.is_only("int") or not seen.kinds)

    def as_wide(self, node: ast.expr) -> ast.expr:
        value = literal(node)
        if value is not None and abs(value) >> PIECE:  # C has no literal that long.
            high = self.as_wide(ast.Constant(value >> PIECE))
            low = ast.Constant(value & (1 << PIECE) - 1)
            return call("_w.or_", call("_w.lshift", high, ast.Constant(PIECE)), low)
        if is_wide_call(node):
            return node
        return call("_w.of", node if self.is_whole(node) else self.as_object(node))

    def as_object(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Constant | ast.Starred | ast.GeneratorExp | ast.Slice | ast.Tuple):
            return node
        return node if literal(node) else call("cython.cast", ast.Name("object"), node)

    def alike(self, nodes: list[ast.expr], are_whole: bool) -> list[ast.expr]:
        return [*map(self.as_wide if are_whole else self.as_object, nodes)]

    def test(self, node: ast.expr) -> ast.expr:
        """Rewrite an expression of which only the truth matters."""
        if isinstance(node, ast.BoolOp):
            return ast.BoolOp(node.op, [*map(self.test, node.values)])
        return self.visit(node)  # type: ignore[no-any-return]

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_idle = is_read_only_to_see(node) and hasattr(node, "site")
        return ast.Pass(lineno=node.lineno) if is_idle else self.generic_visit(node)

    def visit_If(self, node: ast.If | ast.While | ast.IfExp) -> ast.AST:
        test, node.test = self.test(node.test), ast.Constant(None)
        self.generic_visit(node)
        node.test = test
        if isinstance(node, ast.While):
            node.body.insert(0, ast.Expr(call("_w.turn"), lineno=node.lineno))
        elif isinstance(node, ast.IfExp):
            is_whole = self.stays_whole(node, node.body, node.orelse)
            node.body, node.orelse = self.alike([node.body, node.orelse], is_whole)
            return call("_w.of", node) if is_whole else node
        return node

    visit_While = visit_IfExp = visit_If

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
            node.value.elts = [*map(self.visit, node.value.elts)]  # No tuple is ever made.
            node.targets = [*map(self.visit, node.targets)]
            return node
        self.generic_visit(node)
        if len(node.targets) == 1 and getattr(node.targets[0], "id", None) in self.wide:
            node.value = self.as_wide(node.value)
        return node

    def visit_Tuple(self, node: ast.Tuple | ast.List) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.elts = self.alike(node.elts, False)
        return node

    visit_List = visit_Tuple

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.tables and isinstance(node.ctx, ast.Load):
            return ast.Subscript(call("globals"), ast.Constant(node.id), ast.Load())
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        # Cython cannot hand on a C method, as in `key=game.promise`. A call is never seen.
        if self.saw(node).is_only("method"):
            node.value = self.as_object(node.value)
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        self.generic_visit(node)
        if node.arg == "key" and isinstance(node.value, ast.Attribute):  # Even if no trial came by.
            node.value.value = self.as_object(node.value.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        node.slice = self.visit(node.slice)
        if isinstance(node.slice, ast.Slice):
            node.value = self.as_object(self.visit(node.value))
            return node
        is_sequence = self.saw(node.value).is_only("list", "tuple", "bytes", "bytearray")
        node.value = node.value if isinstance(node.value, ast.Name) else self.visit(node.value)
        if not isinstance(node.slice, ast.Tuple):
            [node.slice] = self.alike([node.slice], is_sequence and self.is_whole(node.slice))
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        parts = [self.visit(node.left), self.visit(node.right)]
        is_known = not isinstance(node.op, ast.Pow) or self.saw(node).kinds
        if type(node.op) in OPERATORS and is_known and self.stays_whole(node, *parts):
            return call(f"_w.{OPERATORS[type(node.op)]}", *self.alike(parts, True))
        node.left, node.right = self.alike(parts, False)
        if hasattr(node, "in_place") and not self.saw(node).is_only("int", "float", "str"):
            return call(f"_operator.i{IN_PLACE[type(node.op)].rstrip('_')}", node.left, node.right)
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        if isinstance(node.op, ast.Not):
            node.operand = self.test(node.operand)
        elif literal(node) is None:
            operand = self.visit(node.operand)
            if not isinstance(node.op, ast.UAdd) and self.stays_whole(node, operand):
                name, first = ("sub", 0) if isinstance(node.op, ast.USub) else ("xor", -1)
                return call(f"_w.{name}", ast.Constant(first), self.as_wide(operand))
            node.operand = self.as_object(operand)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        node.values = self.alike(node.values, False)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        parts = [node.left, *node.comparators]
        is_order = not any(
            isinstance(op, ast.In | ast.NotIn | ast.Is | ast.IsNot) for op in node.ops
        )
        node.left, *node.comparators = self.alike(
            parts, is_order and all(map(self.is_whole, parts))
        )
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name, given = getattr(node.func, "id", ""), node.args
        name = "" if name in self.shadowed else name
        if name in EAGER and len(given) == 1 and isinstance(given[0], ast.GeneratorExp):
            given[0] = ast.ListComp(given[0].elt, given[0].generators)
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("bit_count", "bit_length"):
            if self.is_whole(node.func.value):
                return call(f"_w.{node.func.attr}", self.as_wide(node.func.value))
        elif name in ("min", "max", "abs") and not node.keywords and self.stays_whole(node, *given):
            wide = self.alike(given, True)
            if name == "abs" and len(given) == 1:
                return call("_w.abs", *wide)
            if name != "abs" and len(given) > 1:
                return reduce(lambda one, other: call(f"_w.{name}", one, other), wide)
        if name in NUMERIC:
            node.args = self.alike(given, False)
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        node.value = self.as_object(self.visit(node.value))
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node
