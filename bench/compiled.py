"""Runs measuring code on the natively compiled engine, in a process of its own."""

import json
import sys
from typing import Any

from bench.registry import ROOT
from coursekit.build.compile.native import native_tree
from coursekit.build.tools import run_tool
from coursekit.model.files import read_folder

TIMED_PERFT = """
import json, sys, time
from engine.catalog import new_game
from engine.perft import perft

game, depth = new_game("chess", sys.argv[1]), int(sys.argv[2])
start = time.process_time()
print(json.dumps([perft(game, depth), time.process_time() - start]))
"""


def run_compiled(code: str, *arguments: str) -> Any:
    """Run Python code that imports `engine`, and return the JSON that it prints."""
    tree = native_tree(read_folder(ROOT, "engine"))
    command = [sys.executable, "-E", "-S", "-c", code, *arguments]
    return json.loads(run_tool(command, "the compiled engine failed", cwd=tree))


def timed_perft(position: str, depth: int) -> tuple[int, float]:
    """Return a chess position's count of leaves, and the processor seconds that it took."""
    leaves, seconds = run_compiled(TIMED_PERFT, position, str(depth))
    return leaves, seconds
