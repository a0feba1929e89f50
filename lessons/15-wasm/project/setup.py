"""Compiles each module that has a .pxd beside it. `pip install .` and `pyodide build` run this."""

import os
import re
import runpy
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd alone.
    "boundscheck": False,
}
# -fwrapv makes a signed integer wrap when it overflows. Without it C promises nothing.
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-fwrapv", "-fno-strict-aliasing"]
COPY = Path("build/copy")
loosened = runpy.run_path("loosen.py")["loosened"]  # pip keeps this folder off the import path.


def is_header(pxd: Path) -> bool:
    """A header swaps names for C in other modules. Its own module stays interpreted."""
    return re.search(rb"^cdef\s+extern\b", pxd.read_bytes(), re.MULTILINE) is not None


def extension(pxd: Path) -> Extension:
    source = pxd.with_suffix(".py")
    text = loosened(source.read_bytes(), pxd.read_text(encoding="utf-8"))
    (COPY / source).write_text(text, encoding="utf-8")
    shutil.copystat(source, COPY / source)  # Cython goes by the date to see what has changed.
    name = ".".join(pxd.with_suffix("").parts)
    return Extension(name, [(COPY / source).as_posix()], extra_compile_args=FLAGS)


shutil.copytree("engine", COPY / "engine", dirs_exist_ok=True)
modules = [extension(pxd) for pxd in sorted(Path("engine").rglob("*.pxd")) if not is_header(pxd)]
setup(
    ext_modules=cythonize(modules, compiler_directives=DIRECTIVES),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
