"""Has a compiled module call a reader's answers to its exercises, if they changed nothing else.

The answers run among the names that the reader's file binds, as they would if it were imported.
But what the file was given, it takes from the compiled module.
"""

import ast
import builtins
from collections.abc import Collection, Iterable
from types import ModuleType
from typing import Any

from .meaning import functions, given, is_remark, meaning
from .released import GIVEN

MISSING = object()


class CannotForwardError(Exception):
    """The file must run as source."""


class Forwarding:
    """`answers` has the reader's functions by name, and `same` names those that are like ours."""

    def __init__(self, module: ModuleType, ours: str, theirs: str, filename: str) -> None:
        self._module = vars(module)
        self._names = {name: self._module[name] for name in ("__name__", "__package__")}
        self._names["__file__"] = self._filename = filename
        our_tree, tree = ast.parse(ours), ast.parse(theirs, filename)
        compile(tree, filename, "exec", dont_inherit=True)  # Parsing finds only some faults.
        exercises = self._module.get("_FORWARDS", ())
        kept = _kept(given(tree, exercises), given(our_tree, exercises).values(), module.__name__)
        solutions = dict(functions(our_tree.body))
        written = {name: it for name, it in functions(tree.body) if name in exercises}
        # Where our answer is withheld, `ours` is blank, and says nothing of the compiled code.
        shown = [it for it in written if not isinstance(solutions[it].body[-1], ast.Raise)]
        self.same = [it for it in shown if meaning(written[it]) == meaning(solutions[it])]

        self.answers: dict[str, Any] = {}
        for statement in tree.body:
            if statement not in kept:
                self._add(statement)
                continue
            self._names |= {it: self._module[it] for it in _bound(statement) if it in self._module}
            for name, function in functions([statement]):
                if name in written and name not in self.same:
                    self.answers[name] = self._define(name, function)
        added = {name for it in tree.body if it not in kept for name in _bound(it)}
        self._check_names(tree, kept, added)

        self._added = {name: self._names[name] for name in added - self._module.keys()}
        self._module.update(self._added)
        if self.answers:
            self._module["_forward"](self.answers)

    def undo(self) -> None:
        for name in self._added:
            del self._module[name]
        if self.answers:
            self._module["_forward"](dict.fromkeys(self.answers))

    def _run(self, statement: ast.stmt, into: dict[str, Any]) -> None:
        code = compile(ast.Module([statement], []), self._filename, "exec", dont_inherit=True)
        exec(code, self._names, into)

    def _add(self, statement: ast.stmt) -> None:
        """Run a statement of the reader's own. Most other kinds are there to change something."""
        if is_remark(statement):
            return
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            allowed = not any(
                isinstance(it, ast.Attribute | ast.Subscript) and isinstance(it.ctx, ast.Store)
                for it in ast.walk(statement)
            )
        else:
            kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
            allowed = isinstance(statement, kinds)
        if not allowed:
            raise CannotForwardError
        self._run(statement, self._names)

    def _define(self, name: str, function: ast.FunctionDef) -> Any:
        owner, _, method = name.rpartition(".")
        if not owner:
            self._run(function, self._names)
        else:
            holder: Any = ast.parse(f"class {owner}: pass").body[0]
            holder.body = [function]
            made: dict[str, Any] = {}
            self._run(holder, made)
            self._names[name] = vars(made[owner])[method]  # For returns.py to find.
        return self._names[name]

    def _check_names(self, tree: ast.Module, kept: Iterable[ast.stmt], added: set[str]) -> None:
        """Refuse a file in which a name means something else than it does to the compiled code."""
        known = vars(builtins) | self._module
        skipped = [node for name, node in functions(tree.body) if name in self.answers]
        used = _mentioned(kept, skipped) & known.keys() | added & self._module.keys()
        for name in used - self.answers.keys():
            theirs = self._names.get(name, vars(builtins).get(name, MISSING))
            if theirs is not known[name] and theirs != known[name]:
                raise CannotForwardError
        assigned = {
            name for it in ast.walk(tree) if isinstance(it, ast.Global) for name in it.names
        }
        if not (added | assigned).isdisjoint(name for it in kept for name in _bound(it)):
            raise CannotForwardError


def _kept(theirs: dict[ast.stmt, str], ours: Collection[str], module: str) -> list[ast.stmt]:
    """Return the statements that the file was given, by this course or by a release."""
    for version in (list(ours), *(each.split() for each in GIVEN.get(module, ()))):
        kept = [statement for statement, digest in theirs.items() if digest in version]
        if [theirs[statement] for statement in kept] == version:
            return kept
    raise CannotForwardError


def _bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return [it.asname or it.name.partition(".")[0] for it in statement.names if it.name != "*"]
    if isinstance(statement, ast.AnnAssign) and not statement.value:
        return []
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _mentioned(nodes: Iterable[ast.AST], skipped: Collection[ast.AST]) -> set[str]:
    found = set()
    for node in nodes:
        if isinstance(node, ast.Name):
            found.add(node.id)
        elif node not in skipped:
            found |= _mentioned(ast.iter_child_nodes(node), skipped)
    return found
