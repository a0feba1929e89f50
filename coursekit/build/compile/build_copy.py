"""Makes the copy of a module's source that is compiled, which Python code can stand beside.

Its C variables are also in the module's dictionary. `module._forward({name: function})` puts a
Python function in the place of any that `module._FORWARDS` names, and None takes it out again.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache

from coursekit.build.compile.declarations import Declared, read_pxd
from coursekit.model.errors import CourseError

LINES = "# Lines of the source:"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
NO_RESULT = ("__init__", "__setitem__", "__delitem__", "__setattr__", "__delattr__", "__del__")
KEEP = """
@cython.cfunc
def _keep(name):
    value = globals()[name] = globals().pop("_new_" + name)
    return value
"""


def parse(path: str, content: bytes) -> ast.Module:
    """Parse a module. One that `unparse` wrote gets back the line numbers that it came with."""
    try:
        tree = ast.parse(content)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        raise CourseError(f"{path}:{line}: {getattr(error, 'msg', error)}") from error
    if lines := source_lines(content):
        for node in _statements(tree):
            node.lineno = lines[node.lineno - 1]
    return tree


def unparse(tree: ast.Module, directives: str = "") -> bytes:
    """Write a module out, ending with the line that each of its lines stands for."""
    text = f"{directives}\n{ast.unparse(ast.fix_missing_locations(tree))}"
    pairs = zip(_statements(ast.parse(text)), _statements(tree), strict=True)
    starts, lines = {new.lineno: old.lineno for new, old in pairs}, [1]
    for number in range(1, text.count("\n") + 2):
        lines.append(starts.get(number, lines[-1]))
    return f"{text}\n{LINES} {' '.join(map(str, lines[1:]))}\n".encode()


def source_lines(content: bytes) -> list[int]:
    found = re.search(rb"^%b([ \d]*)\n\Z" % LINES.encode(), content, re.MULTILINE)
    return [int(number) for number in found[1].split()] if found else []


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    return (each for each in ast.walk(node) if isinstance(each, ast.stmt))


def code(text: str, line: int = 1) -> list[ast.stmt]:
    """Return statements that count as standing on one line of the source."""
    tree = ast.parse(text)
    for node in _statements(tree):
        node.lineno = line
    return tree.body


def functions_of(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Return a module's functions, and its methods as `Class.method`."""
    found = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    for owner in tree.body:
        if isinstance(owner, ast.ClassDef):
            methods = (node for node in owner.body if isinstance(node, ast.FunctionDef))
            found |= {f"{owner.name}.{node.name}": node for node in methods}
    return found


def called_by(function: ast.AST) -> set[str]:
    """Return the last word of each name that a function calls."""
    called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return {getattr(each, "attr", None) or getattr(each, "id", "") for each in called}


def first_statement(node: ast.Module | ast.FunctionDef) -> int:
    """Return where a body may take new statements: after its docstring and `__future__`."""
    futures = sum(getattr(each, "module", None) == "__future__" for each in node.body)
    return (ast.get_docstring(node) is not None) + futures


def passing_on(arguments: ast.arguments) -> str:
    """Return the arguments of a call that hands on all of a function's own."""
    words = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
    words += [f"*{arguments.vararg.arg}"] if arguments.vararg else []
    words += [f"{each.arg}={each.arg}" for each in arguments.kwonlyargs]
    return ", ".join(words + ([f"**{arguments.kwarg.arg}"] if arguments.kwarg else []))


def returning(call: str, function: ast.FunctionDef, declared: Declared | None) -> str:
    """Return the statements that end a function with a call. In C, some can have no result."""
    is_void = function.name in NO_RESULT or (declared and declared.returns == "void")
    return f"{call}; return" if is_void else f"return {call}"


@cache
def build_copy(path: str, source: bytes, declarations: bytes) -> bytes:
    tree, pxd = parse(path, source), read_pxd(declarations)
    start, functions = first_statement(tree), functions_of(tree)
    body = [new for node in tree.body[start:] for new in _keeping(node, set(pxd.variables))]
    forwards = tuple(name for name in pxd.exercises if name in functions)
    added = "import cython\n" + KEEP * any("." not in name for name in pxd.variables)
    switch = ""
    for number, name in enumerate(forwards):
        added += _hook(f"_python_{number}", functions[name], pxd.functions.get(name))
        switch += f"    global _python_{number}\n"
        switch += f"    _python_{number} = functions.get({name!r}, _python_{number})\n"
    if forwards:
        added += f"_FORWARDS = {forwards}\ndef _forward(functions):\n{switch}"
    tree.body[start:] = [*code(added), *body]
    directives = re.match(r"(# cython:.*)?", source.decode(errors="replace"))
    return unparse(tree, directives[0] if directives else "")


def _hook(hook: str, function: ast.FunctionDef, declared: Declared | None) -> str:
    """Make a function ask first for a stand-in. Return the module's statements for that."""
    arguments = passing_on(function.args)
    added, callee = f"{hook} = cython.declare(object)\n", hook
    if declared:  # The call goes in a function of its own, to keep this one small enough to inline.
        types = ", ".join(f"{name}={kind!r}" for name, kind in declared.parameters.items())
        added += f"@cython.cfunc\n@cython.locals({types})\n" if types else "@cython.cfunc\n"
        if declared.returns != "object":
            kind = "cython.void" if declared.returns == "void" else repr(declared.returns)
            added += f"@cython.returns({kind})\n"
        callee, call = f"_call{hook}", returning(f"{hook}({arguments})", function, declared)
        added += f"def {callee}({arguments}): {call}\n"
    call = returning(f"{callee}({arguments})", function, declared)
    start = first_statement(function)
    function.body[start:start] = code(f"if {hook} is not None: {call}", function.lineno)
    return added


def _keeping(statement: ast.stmt, c_names: set[str]) -> list[ast.stmt]:
    """Return a statement of a module, made to set C variables by way of the dictionary."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement]
    _InFunctions().generic_visit(statement)
    bound = []
    if isinstance(statement, ast.ImportFrom):
        for alias in statement.names:
            if (name := alias.asname or alias.name) in c_names:
                bound.append(name)
                alias.asname = f"_new_{name}"
    elif isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
        for node in ast.walk(statement):
            is_store = isinstance(getattr(node, "ctx", None), ast.Store)
            if is_store and isinstance(node, ast.Name) and node.id in c_names:
                bound.append(node.id)
                node.id = f"_new_{node.id}"
    kept = "\n".join(f"{name} = _keep({name!r})" for name in bound)
    return [statement, *code(kept, statement.lineno)]


class _InFunctions(ast.NodeTransformer):
    """Cython loses a reference to None for each comprehension that runs outside any function."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, COMPREHENSIONS):
            return ast.parse(f"(lambda: {ast.unparse(node)})()", mode="eval").body
        return node if isinstance(node, ast.FunctionDef | ast.Lambda) else self.generic_visit(node)
