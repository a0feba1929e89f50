"""Compiles each module that has a .pxd beside it. `pip install .` and `pyodide build` run this."""

import os
import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd alone.
    "boundscheck": False,
    "wraparound": False,
}
# -fwrapv makes a signed integer wrap when it overflows. Without it C promises nothing.
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-fwrapv", "-fno-strict-aliasing"]


def is_header(pxd: Path) -> bool:
    """A header swaps names for C in other modules. Its own module stays interpreted."""
    return re.search(rb"^cdef\s+extern\b", pxd.read_bytes(), re.MULTILINE) is not None


def extension(source: Path) -> Extension:
    name = ".".join(source.with_suffix("").parts)
    return Extension(name, [source.as_posix()], extra_compile_args=FLAGS)


declarations = sorted(Path("engine").rglob("*.pxd"))
modules = [extension(pxd.with_suffix(".py")) for pxd in declarations if not is_header(pxd)]
setup(
    ext_modules=cythonize(modules, build_dir="build", compiler_directives=DIRECTIVES),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
