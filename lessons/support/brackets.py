"""Finds a method that is named but not called, as in `if game.is_over:`, which Python allows."""

import ast
import re
import sys
from functools import cache
from pathlib import Path

METHODS = "is_over|in_check|must_pass|can_skip_turn|skip_turn|undo|tick|arm|clear"
UNCALLED = re.compile(rf"\.({METHODS})\b(?! *\()")


@cache
def missing_brackets():
    """Return a hint about the first such place in the engine's loaded source, if there is one."""
    for name, module in list(sys.modules.items()):
        file = Path(getattr(module, "__file__", None) or "")
        if name.startswith("engine.") and file.suffix == ".py":
            for node in _uncalled(file.read_text(encoding="utf-8-sig")):
                named = ast.unparse(node)
                return (
                    f"In {file.name}, line {node.lineno}, `{named}` has no brackets, so it is"
                    f" never called. Write `{named}()`."
                )
    return None


def _uncalled(source):
    """The methods that are used as a condition or a statement, or stored and never called."""
    if not UNCALLED.search(source):
        return
    nodes = list(ast.walk(ast.parse(source)))
    called = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
    for node in nodes:
        match node:
            case ast.If(test=used) | ast.IfExp(test=used) | ast.While(test=used):
                values = [used]
            case ast.UnaryOp(operand=used) | ast.Expr(value=used) | ast.Compare(left=used):
                values = [used]
            case ast.Assign(targets=[ast.Name(id=name)], value=used) if name not in called:
                values = [used]
            case ast.BoolOp(values=values):
                pass
            case _:
                continue
        for value in values:
            if isinstance(value, ast.Attribute) and re.fullmatch(METHODS, value.attr):
                yield value
