"""Lets stock Cython compile an answer that the .pxd was not written for. setup.py uses this."""

import ast
import re

# Cython refuses these in a `cpdef` function.
AWKWARD = (ast.GeneratorExp, ast.Lambda, ast.FunctionDef, ast.Starred, ast.Yield, ast.YieldFrom)


def fits(function: ast.FunctionDef, pxd: str) -> bool:
    """Say whether a function has nothing awkward, and no variable that the .pxd does not name."""
    above = re.search(rf"locals\(([^()]*)\).*\n.*\b{function.name}\(", pxd)
    named = re.findall(r"(\w+)\s*=", above[1] if above else "")
    named += [parameter.arg for parameter in function.args.args]
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return stored <= set(named) and not any(isinstance(node, AWKWARD) for node in nodes)


def hand_over(function: ast.FunctionDef, is_method: bool, pxd: str) -> ast.stmt:
    """Move a function's body to a helper whose numbers are Python's. Return the helper."""
    hints = {p.arg: ast.unparse(p.annotation) if p.annotation else "" for p in function.args.args}
    known = re.findall(r"\b[A-Z]\w*", " ".join(re.findall(r"(?:cimport|cdef class) .*", pxd)))
    classes = ", ".join(f"{name}={hint}" for name, hint in hints.items() if hint in known)
    name, names = f"_plain_{function.name}", list(hints)
    types = f"@cython.locals({classes})\n" if classes else ""
    [helper] = ast.parse(f"{types}def {name}({', '.join(names)}): pass").body
    call = f"{names.pop(0)}.{name}" if is_method else name
    call = f"{call}({', '.join(names)})"
    is_void = re.search(rf"\bvoid {function.name}\(", pxd)
    assert isinstance(helper, ast.FunctionDef)
    helper.body, function.body = function.body, ast.parse("return " * (not is_void) + call).body
    return helper


def loosened(source: bytes, pxd: str) -> str:
    """Return a module in which each exercise that does not fit its .pxd does without it."""
    module = ast.parse(source)
    exercises = re.findall(r"[\w.]+", " ".join(re.findall(r"# Exercises:(.*)", pxd)))
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    for prefix, body in [("", module.body), *((f"{c.name}.", c.body) for c in classes)]:
        for function in [node for node in body if isinstance(node, ast.FunctionDef)]:
            if prefix + function.name in exercises:
                keep_from_c(function, pxd)
                is_declared = re.search(rf"\b{function.name}\(", pxd)
                if is_declared and not fits(function, pxd):
                    body.insert(body.index(function), hand_over(function, bool(prefix), pxd))
    futures = sum(getattr(node, "module", None) == "__future__" for node in module.body)
    module.body.insert(bool(ast.get_docstring(module)) + futures, ast.Import([ast.alias("cython")]))
    return ast.unparse(module)


def keep_from_c(function: ast.FunctionDef, pxd: str) -> None:
    """Mark as Python objects the values that Cython would mishandle in any function."""
    arrays = re.findall(r"\w+", " ".join(re.findall(r"(?m)^cdef .*\[.*", pxd)))
    for node in ast.walk(function):
        match node:
            case ast.BinOp(ast.Constant(), ast.LShift()):  # In C, the 1 of `1 << n` has 32 bits.
                node.left = as_object(node.left)
            case ast.Tuple(items, ast.Load()):  # A C array in a tuple would lose its length.
                node.elts = [as_object(e) if ast.unparse(e) in arrays else e for e in items]
            case ast.Call(ast.Name("min" | "max"), [ast.List() | ast.Tuple() as values]):
                node.args = [as_object(values)]  # Cython would trip over `max([0, *scores])`.


def as_object(value: ast.expr) -> ast.expr:
    return ast.parse(f"cython.cast(object, {ast.unparse(value)})", mode="eval").body
