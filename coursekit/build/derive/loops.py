"""Turns the loops that would build objects, only to take them apart, into plain ones."""

import ast
from collections import Counter
from collections.abc import Collection, Mapping
from copy import deepcopy

from coursekit.build.compile.build_copy import code
from coursekit.build.derive.watching import Seen, stored_names

STEADY = (ast.Tuple, ast.List, ast.Name, ast.Constant, ast.UnaryOp, ast.USub, ast.Load)
MOST_ITEMS = 16


def constant_tuples(scope: ast.Module | ast.FunctionDef) -> dict[str, ast.expr]:
    """Return the names that are set once in all of `scope`, to a tuple of constants."""
    times = Counter(stored_names(scope))
    return {
        name: deepcopy(node.value)
        for node in scope.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)
        if not any(isinstance(part, ast.Name | ast.List) for part in ast.walk(node.value))
        if times[name := ast.unparse(node.targets[0])] == 1
    }


class PlainLoops(ast.NodeTransformer):
    """Rewrites one function. `added` names the whole numbers that the new loops need."""

    def __init__(
        self,
        function: ast.FunctionDef,
        seen: Mapping[int, Seen],
        tuples: Mapping[str, ast.expr],
        shadowed: Collection[str],
    ) -> None:
        self.seen, self.shadowed, local = seen, shadowed, set(stored_names(function))
        self.tuples = {name: tuples[name] for name in tuples.keys() - local}
        self.tuples |= constant_tuples(function)
        self.uses = _uses(function)
        self.added: list[str] = []

    def new_number(self) -> str:
        self.added.append(f"_part_{len(self.added)}")
        return self.added[-1]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        """Count through a tuple that is written out."""
        self.generic_visit(node)
        items = self.tuples.get(ast.unparse(node.iter), node.iter)
        if not isinstance(items, ast.Tuple | ast.List) or not 0 < len(items.elts) <= MOST_ITEMS:
            return node
        is_steady = all(isinstance(part, STEADY) for part in ast.walk(items))
        if not is_steady or _uses(items).keys() & set(stored_names(node)):
            return node
        counter, choice = self.new_number(), list[ast.stmt]()
        for index, item in reversed([*enumerate(items.elts)]):
            store = ast.Assign([deepcopy(node.target)], deepcopy(item), lineno=node.lineno)
            test = ast.parse(f"{counter} == {index}", mode="eval").body
            choice = [ast.If(test, [store], choice, lineno=node.lineno) if choice else store]
        node.target = ast.Name(counter, ast.Store())
        node.iter = ast.parse(f"range({len(items.elts)})", mode="eval").body
        node.body[:0] = choice
        return node

    def visit_Return(self, node: ast.Return | ast.Assign) -> ast.AST | list[ast.stmt]:
        """Spell out a `sum` of whole numbers, or a `next`, over a generator expression."""
        match node.value:
            case ast.Call(
                ast.Name("sum" | "next" as name), [ast.GeneratorExp(item, [each]) as made], []
            ) if name not in self.shadowed:
                pass
            case _:
                return node
        inside, line = _uses(made), node.lineno
        if any(inside[own] != self.uses[own] for own in stored_names(each.target)):
            return node  # Its variable would be mistaken for another of that name.
        loop = ast.For(each.target, each.iter, [], [], lineno=line)
        if name == "next":
            node.value, loop.orelse = item, code("raise StopIteration", line)
            loop.body, before, after = [node, ast.Break(lineno=line)], [], []
        elif self.seen.get(getattr(node.value, "site", -1), Seen()).is_only("int"):
            total = self.new_number()
            more = ast.BinOp(ast.Name(total, ast.Load()), ast.Add(), item)
            loop.body = [ast.Assign([ast.Name(total, ast.Store())], more, lineno=line)]
            node.value, before, after = (
                ast.Name(total, ast.Load()),
                code(f"{total} = 0", line),
                [node],
            )
        else:
            return node
        for test in reversed(each.ifs):
            loop.body = [ast.If(test, loop.body, [], lineno=line)]
        return [*before, self.visit_For(loop), *after]  # type: ignore[list-item]

    visit_Assign = visit_Return


def _uses(node: ast.AST) -> Counter[str]:
    return Counter(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
