"""Gives a reader's function a compiled body, with types for its variables."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from coursekit.build.compile.build_copy import called_by, code
from coursekit.build.compile.declarations import Declared
from coursekit.build.derive.checked import Checked, literal
from coursekit.build.derive.fractions import with_fractions
from coursekit.build.derive.loops import PlainLoops
from coursekit.build.derive.watching import Seen, numbered, stored_names

WIDE = "_w.wide"
C_INTEGER = re.compile(r"(unsigned |signed )?(int|short|long|long long|char)|u64|u?int\d+_t")
SAFE = "@cython.nonecheck(True)\n@cython.infer_types(False)\n"
UNCHECKED = "@cython.boundscheck(False)\n@cython.wraparound(False)\n"
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


@dataclass(frozen=True)
class Setting:
    """What a function needs to know of its module.

    `classes` gives the name to use for each compiled class that the module may cimport.
    """

    classes: Mapping[str, str]
    folder: str
    defined: frozenset[str]
    tables: frozenset[str]
    changed: frozenset[str]
    tuples: Mapping[str, ast.expr]
    fractional: frozenset[str]


class Typed:
    """A function with the types of its variables: the reader's own if `own_word`, or derived."""

    def __init__(
        self,
        name: str,
        function: ast.FunctionDef,
        declared: Declared | None,
        seen: Mapping[int, Seen],
        setting: Setting,
        own_word: bool,
    ) -> None:
        self.name, self.declared, self.setting, self.own_word = name, declared, setting, own_word
        self.function = numbered(function)
        self.seen = seen = with_fractions(self.function, seen, setting.fractional)
        self.parameters = [each.arg for each in _parameters(function.args)]
        self.own = [node for statement in self.function.body for node in _in_scope(statement)]
        self.is_generator = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in self.own)
        self.values: dict[str, Seen] = defaultdict(Seen)
        for node in ast.walk(self.function):
            target = node.target if isinstance(node, ast.NamedExpr) else node
            if isinstance(target, ast.Name):
                self.values[target.id] |= seen.get(getattr(node, "site", -1), Seen())
        self.types = dict(declared.parameters) if own_word and declared else self._derived()
        self.returns_wide = not self.is_generator and self._returns_whole_numbers()

    def _derived(self) -> dict[str, str]:
        stored = {name for each in self.function.body for name in stored_names(each)}
        types, given = {}, self.declared.parameters if self.declared else {}
        for name in sorted({*self.parameters, *stored} - set(self._untypable())):
            seen, kind = self.values[name], given.get(name, "object")
            if seen.is_only("int"):
                types[name] = WIDE
            elif kind != "object" and name not in stored:
                types[name] = WIDE if C_INTEGER.fullmatch(kind) else kind
            if name != "self" and name not in types and (found := self._class_of(seen)):
                types[name] = found
        return types

    def _untypable(self) -> Iterator[str]:
        """Yield the names that mean more than one thing, or are set where nothing is seen."""
        for node in self.own:
            if isinstance(node, (*SCOPES, ast.withitem)):
                yield from stored_names(node)
            elif isinstance(node, ast.Global | ast.Nonlocal):
                yield from node.names
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del):
                yield node.id
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant):
                # The trial may never have come this way.
                value = node.value.value
                size = value if type(value) is int else 0
                for name in stored_names(node):
                    kind = (f"builtins.{type(value).__name__}",)
                    self.values[name] |= (
                        Seen(frozenset({kind}), 0, size) if self.values[name].kinds else Seen()
                    )

    def _class_of(self, seen: Seen) -> str | None:
        """Return a compiled class for these values: the most general, unless it is at home here."""
        kinds = [kind for kind in seen.kinds if kind[0] != "builtins.NoneType"]
        shared = [base for base in min(kinds, default=()) if all(base in kind for kind in kinds)]
        known = [base for base in shared if base in self.setting.classes]
        near = [base for base in known if base.rsplit(".", 2)[0] == self.setting.folder]
        return self.setting.classes[(near or known[::-1])[0]] if known else None

    def _returns_whole_numbers(self) -> bool:
        if self.declared:
            return bool(C_INTEGER.fullmatch(self.declared.returns))
        values = [node.value for node in self.own if isinstance(node, ast.Return)]
        seen = [self.seen.get(getattr(each, "site", -1), Seen()) for each in values]
        return isinstance(self.function.body[-1], ast.Return) and all(
            value is not None and (literal(value) is not None or each.is_only("int"))
            for value, each in zip(values, seen, strict=True)
        )

    def decorators(self, names: list[str] | None = None) -> str:
        """Return the lines that give types to the variables in `names`, or to all."""
        types = [f"{n}={_spelled(t)}" for n, t in self.types.items() if names is None or n in names]
        if self.own_word and self.declared and names is None:
            types.append(
                re.sub(r"=\s*(?=(int|long|short|bint|double)\b)", "=cython.", self.declared.locals)
            )
        lines = f"@cython.locals({', '.join(types)})\n" if types else ""
        if self.returns_wide:
            lines += f"@cython.returns({WIDE})\n@cython.exceptval(-987654321, check=True)\n"
        return lines

    def compiled(self, name: str) -> ast.stmt:
        """Return the body as a function of the module, where Cython allows closures. Call once."""
        line, body = self.function.lineno, ast.Module(self.function.body, [])
        for node in self.own:
            if isinstance(node, ast.Call) and ast.unparse(node) == "super()":
                node.args = [ast.Name(self.name.partition(".")[0]), ast.Name(self.parameters[0])]
        if self.own_word:
            loops = PlainLoops(self.function, {}, self.setting.tuples, self.setting.defined)
            loops.visit(_Unwatched().visit(body))
            self.types |= dict.fromkeys(loops.added, "short")
        else:
            self._make_safe(body)
        wide = [name for name, kind in self.types.items() if kind == WIDE]
        if self.returns_wide:
            body.body += code(f"raise TypeError('{self.name} returned None')", line)
        if not self.is_generator and called_by(self.function) & self.setting.changed:
            guard = code("_w.enter()\ntry: pass\nfinally: _w.leave()", line)
            guard[1].body, body.body = body.body, guard  # type: ignore[attr-defined]
        head = "@cython.cfunc\n" * (not self.is_generator) + (UNCHECKED if self.own_word else SAFE)
        zeros = "; ".join(f"{each} = 0" for each in wide if each not in self.parameters) or "pass"
        head += f"@cython.profile(False)\n{self.decorators()}"
        text = f"{head}def {name}({', '.join(self.parameters)}): {zeros}"
        [function] = code(text, line)
        function.body += body.body  # type: ignore[attr-defined]
        return function

    def _make_safe(self, body: ast.Module) -> None:
        local = set(stored_names(self.function))
        shadowed = local | self.setting.defined
        loops = PlainLoops(self.function, self.seen, self.setting.tuples, shadowed)
        loops.visit(body)
        self.types |= dict.fromkeys(loops.added, WIDE)
        wide = [name for name, kind in self.types.items() if kind == WIDE]
        checked = Checked(self.seen, wide, shadowed, self.setting.tables - local)
        checked.visit(body)
        for node in _in_scope(body) if self.returns_wide else ():
            if isinstance(node, ast.Return):
                node.value = checked.as_wide(node.value or ast.Name("None"))

    def described(self) -> str:
        """Return the declaration that a .pxd would need, for the values that were seen."""
        if self.own_word and self.declared:
            return f"@cython.locals({self.declared.locals})\n{self.declared.signature}\n"
        names = {name: kind for name, kind in self.types.items() if not name.startswith("_part")}
        notes, types = [], {}
        for name, kind in names.items():
            low, high = self.values[name].low, self.values[name].high
            types[name] = _narrowest(low, high) if kind == WIDE else kind.removeprefix("_class_")
            if kind == WIDE and self.values[name].kinds:
                notes.append(f"# {name}: within {low:,} to {high:,}\n")
        local = {name for each in self.own for name in stored_names(each)} - set(self.parameters)
        if objects := sorted(name for name in local - set(names) if not name.startswith("_part")):
            notes.append(f"# Python objects: {', '.join(objects)}\n")
        chosen = ", ".join(f"{name}={types[name]}" for name in types if name in local)
        typed = (f"{types.get(name, '')} {name}".strip() for name in self.parameters)
        signature = f"cpdef {self.function.name}({', '.join(typed)})"
        if self.is_generator or self.function.decorator_list:
            signature = "# A .pxd cannot declare a generator, or a function with a decorator."
        signature = self.declared.signature if self.declared else signature
        return "".join(notes) + f"@cython.locals({chosen})\n" * bool(chosen) + signature + "\n"


class _Unwatched(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Name) else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if isinstance(node.value, ast.BinOp) and hasattr(node.value, "in_place"):
            target, op, value = node.targets[0], node.value.op, node.value.right
            return ast.AugAssign(target, op, value, lineno=node.lineno)  # type: ignore[arg-type]
        return node


def _spelled(kind: str) -> str:
    return kind if kind == WIDE or kind.startswith("_class_") else repr(kind)


def _narrowest(low: int, high: int) -> str:
    if low >= -(2**31) and high < 2**31:
        return "int"
    if low >= 0 and high < 2**64:
        return "cython.ulonglong"
    return "cython.longlong" if low >= -(2**63) and high < 2**63 else "object"


def _parameters(arguments: ast.arguments) -> list[ast.arg]:
    every = (*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs)
    return [each for each in (*every, arguments.kwarg) if each]


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _in_scope(child)
