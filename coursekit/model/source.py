"""Finds named definitions in Python source, to quote them or to change their bodies."""

import ast
import textwrap
from collections.abc import Iterable, Iterator
from functools import lru_cache

from coursekit.model.errors import CourseError

Function = ast.FunctionDef | ast.AsyncFunctionDef


class Source:
    """One Python file. A name in it is a function, a class, a constant or `Class.member`."""

    def __init__(self, path: str, content: bytes) -> None:
        self.path = path
        try:
            text = content.decode("utf-8-sig").replace("\r\n", "\n")
            self._tree = _parse(text)
        except UnicodeDecodeError as error:
            raise CourseError(f"{path}: not UTF-8 text") from error
        except SyntaxError as error:
            raise CourseError(f"{path}:{error.lineno}: {error.msg}") from error
        self._lines = text.split("\n")
        self._definitions = dict(_definitions(self._tree.body))

    def has_function(self, name: str) -> bool:
        return isinstance(self._definitions.get(name), Function)

    def functions(self) -> list[str]:
        return [name for name in self._definitions if self.has_function(name)]

    def parameters(self, name: str) -> list[str]:
        nodes = ast.walk(self._function(name).args)
        return [node.arg for node in nodes if isinstance(node, ast.arg)]

    def meaning(self, name: str) -> list[str]:
        """A function's statements, in a form that layout and comments do not change."""
        return [ast.dump(statement) for statement in statements_of(self._function(name))]

    def body(self, name: str) -> str:
        """What follows a function's signature and docstring, moved to the left margin."""
        start, end, margin = self._body_lines(name)
        return "\n".join(line.removeprefix(margin) for line in self._lines[start:end])

    def with_body(self, name: str, body: str) -> bytes:
        """The file with another body for one function; its signature and docstring stay."""
        start, end, margin = self._body_lines(name)
        lines = [*self._lines[:start], textwrap.indent(body, margin), *self._lines[end:]]
        return "\n".join(lines).encode()

    def quote(self, name: str) -> str:
        """The definition as written, with its decorators and the comment just above it."""
        node = self._find(name)
        first = first_line(node)
        margin = " " * node.col_offset
        while first > 0 and self._lines[first - 1].startswith(margin + "#"):
            first -= 1
        return textwrap.dedent("\n".join(self._lines[first : node.end_lineno]))

    def imports(self) -> set[str]:
        """The top-level packages that the file imports, anywhere in it."""
        return set(_imports(self._tree))

    def blanked(self, names: Iterable[str]) -> bytes:
        """The file with these functions' bodies taken out; signatures and docstrings stay."""
        lines = list(self._lines)
        for name in sorted(names, key=lambda name: -self._function(name).lineno):
            start, end, margin = self._body_lines(name)
            lines[start:end] = [f'{margin}raise NotImplementedError("Write {name}")']
        return "\n".join(lines).encode()

    def _body_lines(self, name: str) -> tuple[int, int, str]:
        """The slice of lines to blank, comments before and after included, and its indent."""
        function = self._function(name)
        statements = statements_of(function)
        if not statements:
            raise CourseError(f"{self.path}: {name} has no body to blank")
        start = first_line(statements[0])
        margin = self._lines[start][: statements[0].col_offset]
        if margin.strip():
            raise CourseError(f"{self.path}: the body of {name} must start on a line of its own")
        has_docstring = len(statements) < len(function.body)
        floor = (function.body[0].end_lineno or 0) if has_docstring else function.lineno
        while start > floor and self._lines[start - 1].strip()[:1] in ("", "#"):
            start -= 1
        end = function.end_lineno or 0
        for index in range(end, len(self._lines)):
            if self._lines[index].startswith(margin + "#"):
                end = index + 1
            elif self._lines[index].strip():
                break
        return start, end, margin

    def _find(self, name: str) -> ast.stmt:
        if name not in self._definitions:
            raise CourseError(f"{self.path} does not define {name}")
        return self._definitions[name]

    def _function(self, name: str) -> Function:
        node = self._find(name)
        if not isinstance(node, Function):
            raise CourseError(f"{self.path}: {name} is not a function")
        return node


@lru_cache(maxsize=1024)
def _parse(text: str) -> ast.Module:
    """Checkpoints share most of their files, and so do the builds of one `course serve`."""
    return ast.parse(text)


@lru_cache(maxsize=1024)
def _imports(tree: ast.Module) -> set[str]:
    modules: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def _definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.stmt]]:
    for node in body:
        if not isinstance(node, ast.Import | ast.ImportFrom):
            yield from ((prefix + name, node) for name in bound_names(node))
        if isinstance(node, ast.ClassDef):
            yield from _definitions(node.body, f"{prefix}{node.name}.")


def bound_names(node: ast.stmt) -> list[str]:
    """The names that a definition, an assignment or an import binds."""
    if isinstance(node, Function | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [imported_name(alias) for alias in node.names]
    if isinstance(node, ast.Assign | ast.AnnAssign):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        names = [part for part in ast.walk(target) if isinstance(part, ast.Name)]
        return [name.id for name in names if isinstance(name.ctx, ast.Store)]
    return []


def imported_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def statements_of(function: Function) -> list[ast.stmt]:
    return function.body if ast.get_docstring(function) is None else function.body[1:]


def first_line(node: ast.stmt) -> int:
    """Where a statement starts, decorators included, counting from 0."""
    decorators: list[ast.expr] = getattr(node, "decorator_list", [])
    return (decorators[0].lineno if decorators else node.lineno) - 1
