"""Finds what a reader has changed, and makes the copies of their files that are compiled."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from importlib.util import decode_source

from coursekit.build.compile.build_copy import (
    code,
    first_statement,
    functions_of,
    parse,
    passing_on,
    returning,
    unparse,
)
from coursekit.build.compile.declarations import read_pxd
from coursekit.build.compile.modules import HEADER, needed_by
from coursekit.build.derive.checked import Checked
from coursekit.build.derive.fractions import fractional_functions
from coursekit.build.derive.loops import constant_tuples
from coursekit.build.derive.typed import UNCHECKED, Setting, Typed
from coursekit.build.derive.watching import Seen, stored_names, watched
from coursekit.model.files import Files, pxd_of

IMPORTS = """
import operator as _operator
from cython.cimports import wide as _w
"""
# A function made from the reader's own lines. In its `class`, `super()` must find the real one.
AS_PYTHON = """
_MADE = {}
def _as_python(name):
    if name not in _MADE:
        import __future__
        owner, _, short = name.rpartition(".")
        made = {}
        lazy = __future__.annotations.compiler_flag
        exec(compile(_SOURCES[name], _PATH, "exec", lazy), globals(), made)
        _MADE[name] = vars(made[owner])[short] if owner else made[short]
        for cell in _MADE[name].__closure__ or ():
            cell.cell_contents = globals()[owner]
    return _MADE[name]
"""


class _Bare(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)


@cache
def meanings(path: str, content: bytes) -> dict[str, str]:
    """Return each function, and under "" the module, bare of comments, docstrings and layout."""
    tree = _Bare().visit(parse(path, content))
    return {name: ast.dump(node) for name, node in {**functions_of(tree), "": tree}.items()}


def differs(path: str, ours: Files, theirs: Files) -> bool:
    """Say whether a module or its .pxd is the reader's in more than comments."""
    pxd = pxd_of(path)
    if (ours.get(path), ours.get(pxd)) == (theirs[path], theirs.get(pxd)):
        return False
    if path not in ours or meanings(path, ours[path])[""] != meanings(path, theirs[path])[""]:
        return True
    return (
        read_pxd(ours.get(pxd, b"-")).code.split() != read_pxd(theirs.get(pxd, b"-")).code.split()
    )


class Changed:
    """A module that is to be compiled with a reader's changes. `names` are their functions."""

    def __init__(self, path: str, ours: Files, theirs: Files) -> None:
        self.path, self.files = path, theirs
        self.is_new = pxd_of(path) not in ours
        self.pxd = read_pxd(theirs.get(pxd_of(path), b""))
        self.given = read_pxd(ours.get(pxd_of(path), b"")).functions
        self.functions = functions_of(parse(path, theirs[path]))
        before = {} if self.is_new else meanings(path, ours[path])
        now = meanings(path, theirs[path])
        self.names = [
            name
            for name in self.functions
            if before.get(name) != now[name] or self.given.get(name) != self.pxd.functions.get(name)
        ]

    def watching(self) -> bytes:
        """Return the module, with the reader's functions noting what they see."""
        tree = parse(self.path, self.files[self.path])
        for name, function in functions_of(tree).items():
            if name in self.names:
                function.body = watched(function, f"{self.path} {name}")
        return unparse(tree)

    def typed(self, seen: Mapping[str, Mapping[int, Seen]]) -> dict[str, Typed]:
        tree = parse(self.path, self.files[self.path])
        arrays = {name for name, line in self.pxd.variables.items() if "[" in line}
        written = (n for n in ast.walk(tree) if isinstance(n, ast.Subscript))
        written_to = {
            ast.unparse(n).partition("[")[0] for n in written if isinstance(n.ctx, ast.Store)
        }
        setting = Setting(
            classes=self._classes(),
            folder=self.path.rpartition("/")[0].replace("/", "."),
            defined=frozenset(_defined(tree)),
            tables=frozenset(arrays - written_to),
            tuples=constant_tuples(tree),
            fractional=fractional_functions(self.functions.values()),
            changed=frozenset(name.rpartition(".")[2] for name in self.names),
        )
        found = {}
        for name in self.names:
            declared, given = self.pxd.functions.get(name), self.given.get(name)
            own_word = bool(declared and declared.locals not in ("", given and given.locals))
            saw = seen.get(f"{self.path} {name}", {})
            found[name] = Typed(name, self.functions[name], declared, saw, setting, own_word)
        return found

    def _classes(self) -> dict[str, str]:
        """A module that others cimport keeps to what it cimports already, so that no ring forms."""
        pxd = pxd_of(self.path)
        near = needed_by(pxd, self.files) if self.pxd.code.strip() else self.files
        return {
            f"{each.removesuffix('.pxd').replace('/', '.')}.{name}": "_class_" * (each != pxd)
            + name
            for each in near
            if each.endswith(".pxd")
            for name in read_pxd(self.files[each]).classes
        }

    def copies(self, typed: Mapping[str, Typed], as_python: Collection[str]) -> Files:
        """Return the module and its .pxd as they are compiled."""
        tree = parse(self.path, self.files[self.path])
        pxd, cimports = self._with_new_fields(tree), [*self._imported_modules(tree)]
        _check_all_but_functions(tree)
        bodies = self._hand_over(tree, typed, as_python)
        used, added = {kind for each in typed.values() for kind in each.types.values()}, IMPORTS
        for full, alias in self._classes().items():
            module, _, name = full.rpartition(".")
            if alias in used and alias != name:
                added += f"from cython.cimports.{module} import {name} as {alias}\n"
                cimports.append(f"cimport {module}")
        sources = {name: self._source(name) for name in self.names}
        added += f"_PATH, _SOURCES = {self.path!r}, {sources!r}\n{AS_PYTHON}"
        start = first_statement(tree)
        tree.body[start:start] = [*code(added), *bodies]
        head = f"# cython: boundscheck=True, wraparound=True, binding={self.is_new}"
        cimports = [] if self.pxd.code.strip() else cimports
        pxd = "\n".join([pxd, *cimports, f"# Exercises: {', '.join(self.names)}\n"])
        return {self.path: unparse(tree, head), pxd_of(self.path): pxd.encode()}

    def _hand_over(
        self, tree: ast.Module, typed: Mapping[str, Typed], as_python: Collection[str]
    ) -> list[ast.stmt]:
        """Make each of the reader's functions call its body. Return the bodies that are typed."""
        bodies, rebound = [], set(stored_names(tree))
        for name, function in functions_of(tree).items():
            if name not in typed:
                function.decorator_list += _decorators(UNCHECKED)
                continue
            callee, each = f"_typed_{name.replace('.', '_dot_')}", typed[name]
            call = f"{callee}({', '.join(each.parameters)})"
            if name in as_python:
                call = f"_as_python({name!r})({passing_on(function.args)})"
            else:
                bodies.append(each.compiled(callee))
                is_helper = "." not in name and name not in {*self.pxd.functions, *rebound}
                if is_helper and _is_plain(function) and not each.is_generator:  # Call it from C.
                    kinds = each.decorators(each.parameters)
                    function.decorator_list = _decorators("@cython.ccall\n" + kinds)
            call = returning(call, function, self.pxd.functions.get(name))
            function.body[first_statement(function) :] = code(call, function.lineno)
        return bodies

    def _source(self, name: str) -> str:
        """Return a function's own lines, each at its own number."""
        node, (owner, _, _) = self.functions[name], name.rpartition(".")
        lines = decode_source(self.files[self.path]).split("\n")[node.lineno - 1 : node.end_lineno]
        head = f"class {owner}:" if owner else ""
        return head + "\n" * (node.lineno - 1) + "\n".join(lines)

    def _imported_modules(self, tree: ast.Module) -> Iterator[str]:
        """Yield a cimport for each compiled module that is imported whole, such as `bits`."""
        for node in tree.body:
            if isinstance(node, ast.ImportFrom) and node.module and not node.level:
                for alias in node.names:
                    if f"{node.module.replace('.', '/')}/{alias.name}.pxd" in self.files:
                        yield f"from {node.module} cimport {ast.unparse(alias)}"

    def _with_new_fields(self, tree: ast.Module) -> str:
        """Return the .pxd, with room for what the reader keeps on `self` in a compiled class."""
        own = pxd_of(self.path)
        pxd = self.files.get(own, b"").decode(errors="replace")
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and node.name in self.pxd.classes:
                near = [read_pxd(self.files[each]) for each in needed_by(own, self.files)]
                owners = {node.name, *map(ast.unparse, node.bases)}
                names = [name.partition(".") for each in near for name in each.variables]
                fields = {field for owner, _, field in names if owner in owners}
                for field in sorted(_set_on_self(node) - fields):
                    start = rf"(?m)^cdef class {node.name}\b.*\n"
                    pxd = re.sub(start, rf"\g<0>    cdef object {field}\n", pxd)
        return pxd


def is_header(path: str, files: Files) -> bool:
    return bool(HEADER.search(files.get(pxd_of(path), b"")))


def _is_plain(function: ast.FunctionDef) -> bool:
    """Say whether a function has no decorator, no default and no star."""
    names = ", ".join(map(ast.unparse, function.args.args))
    return ast.unparse(function.args) == names and not function.decorator_list


def _check_all_but_functions(tree: ast.Module) -> None:
    checked, functions = Checked({}, shadowed=set(_defined(tree))), functions_of(tree).values()
    for body in [tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))]:
        for index, node in enumerate(body):
            if node not in functions and not isinstance(node, ast.ClassDef):
                body[index] = checked.visit(node)


def _set_on_self(node: ast.ClassDef) -> set[str]:
    stores = (
        n for n in ast.walk(node) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)
    )
    return {each.attr for each in stores if ast.unparse(each.value) == "self"}


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from (alias.asname or alias.name for alias in node.names)
        else:
            yield from stored_names(node)


def _decorators(lines: str) -> list[ast.expr]:
    return [ast.parse(line[1:], mode="eval").body for line in lines.splitlines()]
