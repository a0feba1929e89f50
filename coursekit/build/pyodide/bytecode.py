"""Byte-compiles Pyodide's standard library with pyodide-build.

Bytecode must come from the Python that will run it, so pyodide-build runs inside Pyodide.
"""

import shutil
import sys
from pathlib import Path

from coursekit.build.cache import cached, digest, unpacked
from coursekit.build.npm import npm_package
from coursekit.build.pyodide import run_in_pyodide
from coursekit.build.pyodide.abi import PYTHON, require_abi
from coursekit.build.steps import Step
from coursekit.build.tools import run_tool

STDLIB_FILE = "python_stdlib.zip"

# pyodide-build, and those of its dependencies that its py-compile command imports.
REQUIREMENTS = (
    "pyodide-build==0.39.2",
    "click==8.5.1",
    "markdown-it-py==4.4.0",
    "mdurl==0.1.2",
    "packaging==26.4",
    "platformdirs==4.16.0",
    "pygments==2.21.1",
    "rich==15.0.0",
)
PY_COMPILE = """
import sys
sys.path.insert(0, "tools")
from pyodide_build.cli.py_compile import main
main(["{archive}", "--silent", "--compression-level", "0"], standalone_mode=False)
"""


def stdlib_step(root: Path) -> Step:
    """Return the step whose folder holds the whole standard library, compiled, as STDLIB_FILE."""
    require_abi(root)  # Every build starts here.
    package, _ = npm_package(root, "pyodide")

    def make(out: Path) -> None:
        failure = "cannot byte-compile the standard library"
        compile_archive(root, (package / STDLIB_FILE).read_bytes(), out / STDLIB_FILE, failure)

    return Step("stdlib", compiler_key(root), "Python's standard library", make)


def compiler_key(root: Path) -> str:
    """Return a hash of all that decides what `compile_archive` makes of an archive."""
    _, version = npm_package(root, "pyodide")
    return digest(version, PY_COMPILE.format(archive=STDLIB_FILE), *REQUIREMENTS)


def compile_archive(root: Path, archive: bytes, out: Path, failure: str) -> None:
    """Write a zip file to `out`, with bytecode in place of its source."""
    with unpacked({out.name: archive}) as folder:
        shutil.copytree(fetch_packages(REQUIREMENTS, "pyodide-build"), folder / "tools")
        run_in_pyodide(root, PY_COMPILE.format(archive=out.name), folder, failure)
        shutil.copyfile(folder / out.name, out)


def fetch_packages(requirements: tuple[str, ...], name: str) -> Path:
    """Return a folder that holds `requirements`, fetched by pip for Pyodide's Python, not ours."""

    def make(out: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        foreign = [f"--python-version={PYTHON}", "--platform=any", "--ignore-requires-python"]
        plain = ["--no-deps", "--no-compile", "--only-binary=:all:", f"--target={out}"]
        run_tool([*pip, *foreign, *plain, *requirements], f"pip cannot fetch {name}")

    return cached("downloads", digest(*requirements), make)
