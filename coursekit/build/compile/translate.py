"""Translates a module to C with Cython. The native and the Wasm build share the result.

Compiled integers wrap and indexes are not checked, so moves and positions are checked where they
enter the engine. Division still rounds as Python's does.
"""

import sys
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from coursekit.build.cache import digest, unpacked
from coursekit.build.compile.modules import Module
from coursekit.build.steps import Step
from coursekit.build.tools import run_tool

CYTHON_VERSION = version("cython")
ZIG_VERSION = version("ziglang")
# With `binding`, every module would carry its own copy of a function type: 5 kB to download.
DIRECTIVES = (
    "language_level=3,annotation_typing=False,boundscheck=False,wraparound=False,binding=False"
)
C_FILE = "module.c"
C_FLAGS = ("-O3", "-g0", "-fPIC", "-fvisibility=hidden", "-fwrapv", "-fno-strict-aliasing")


def c_step(module: Module) -> Step:
    """Return the step whose folder holds the module as C_FILE."""

    def make(out: Path) -> None:
        # Cython sees the hashed inputs and nothing else, so the key cannot miss a dependency.
        packages = {
            str(package / "__init__.py"): b""
            for path in module.inputs
            for package in PurePosixPath(path).parents[:-1]
        }
        with unpacked({**packages, **module.inputs}) as folder:
            cython: list[str | Path] = [sys.executable, "-P", "-m", "cython", "-X", DIRECTIVES]
            run_tool(
                [*cython, "--fast-fail", "-I", ".", module.path, "-o", out / C_FILE],
                f"cannot compile {module.path}",
                cwd=folder,
            )

    key = digest(module.path, module.inputs, DIRECTIVES, CYTHON_VERSION)
    return Step("c", key, module.path, make)
