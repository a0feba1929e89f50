"""Translates a module to C with Cython. The native and the Wasm build share the result.

Compiled integers wrap and indexes are not checked, so moves and positions are checked where they
enter the engine. Division still rounds as Python's does.
"""

import re
import sys
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from coursekit.build.cache import digest, unpacked
from coursekit.build.compile.build_copy import source_lines
from coursekit.build.compile.modules import Module
from coursekit.build.steps import Step
from coursekit.build.tools import run_tool
from coursekit.model.errors import CourseError

CYTHON_VERSION = version("cython")
ZIG_VERSION = version("ziglang")
# With `binding`, every module would carry its own copy of a function type: 5 kB to download.
DIRECTIVES = (
    "language_level=3,annotation_typing=False,boundscheck=False,wraparound=False,binding=False"
)
C_FILE = "module.c"
C_FLAGS = ("-O3", "-g0", "-fPIC", "-fvisibility=hidden", "-fwrapv", "-fno-strict-aliasing")
CYTHON = Path(__file__).with_name("run_cython.py")
# Each is put into the C that has the word, after Cython's own macros.
HEADERS = {"PLY_VIEW": CYTHON.with_name("views.h"), "ply_wide": CYTHON.with_name("wide.h")}
AFTER_MACROS = "/* #### Code section: filename_table ### */"
WIDE = {"wide.pxd": CYTHON.with_name("wide.pxd").read_bytes()}
TOOLS = (Path(__file__), CYTHON, HEADERS["PLY_VIEW"])
RECIPE = digest(*(file.read_bytes() for file in TOOLS), CYTHON_VERSION)
WIDE_RECIPE = digest(WIDE, HEADERS["ply_wide"].read_bytes())


def c_step(module: Module) -> Step:
    """Return the step whose folder holds the module as C_FILE."""

    def make(out: Path) -> None:
        # Cython sees the hashed inputs and nothing else, so the key cannot miss a dependency.
        packages = {
            str(package / "__init__.py"): b""
            for path in module.inputs
            for package in PurePosixPath(path).parents[:-1]
        }
        lines, file = source_lines(module.inputs[module.path]), out / C_FILE
        with unpacked({**packages, **WIDE, **module.inputs}) as folder:
            cython: list[str | Path] = [sys.executable, "-P", CYTHON, "-X", DIRECTIVES]
            command = [*cython, "--fast-fail", "-I", ".", module.path, "-o", file]
            try:
                run_tool(command, f"cannot compile {module.path}", cwd=folder)
            except CourseError as error:
                place = rf"(?<={re.escape(module.path)}:)(\d+):\d+"
                raise CourseError(_renumbered(place, str(error), lines)) from error
        file.write_text(_finished(file.read_text(encoding="utf-8"), lines), encoding="utf-8")

    wide = WIDE_RECIPE if b"import wide" in module.inputs[module.path] else ""
    return Step("c", digest(module.path, module.inputs, RECIPE, wide), module.path, make)


def _finished(c: str, lines: list[int]) -> str:
    c = _renumbered(r"(?<=__PYX_ERR\(0, )(\d+)", c, lines)
    # Cython would round a float that is given to a C integer. Python refuses it as an index.
    c = c.replace("tmp = __Pyx_PyNumber_Long(x)", "tmp = PyNumber_Index(x)")
    c = re.sub(
        r"(?m)^static (?=.*_call_python_\d+\()", "static __attribute__((cold, noinline)) ", c
    )
    # A traceback names the function that the reader wrote, not the one that holds its body.
    c = re.sub(r'(?<=__Pyx_AddTraceback\(")[^"]*', lambda name: _as_written(name[0]), c)
    needed = [file.read_text(encoding="utf-8") for word, file in HEADERS.items() if word in c]
    return c.replace(AFTER_MACROS, "".join(needed) + AFTER_MACROS)


def _as_written(name: str) -> str:
    return name.replace("._typed_", ".").replace("_dot_", ".")


def _renumbered(pattern: str, text: str, lines: list[int]) -> str:
    """Turn line numbers of the build copy into those of the source."""
    return re.sub(pattern, lambda found: str(lines[min(int(found[1]), len(lines)) - 1]), text)
