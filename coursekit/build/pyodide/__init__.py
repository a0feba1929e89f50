"""Runs Python inside Pyodide, under Node."""

from pathlib import Path

from coursekit.build.npm import npm_package
from coursekit.build.tools import find_node, run_tool

RUNNER = Path(__file__).with_name("run_pyodide.mjs")


def run_in_pyodide(
    root: Path, code: str, folder: Path, failure: str, stdlib: Path | None = None
) -> str:
    """Run code with `folder` as its working directory, and return what it printed.

    `root` is the course's folder. `stdlib` is a zip to use in place of the stock standard library.
    """
    package, _ = npm_package(root, "pyodide")
    return run_tool([find_node(), RUNNER, package, folder, code, stdlib or ""], failure)
