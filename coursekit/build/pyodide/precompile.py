"""Byte-compiles our own Python for Pyodide, so that a worker does not do it at every start.

The bytecode records its source's hash, which Python checks: an edited module runs as edited.
"""

import re
import shutil
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path, PurePosixPath

from coursekit.build.cache import cached, digest, entry, unpacked
from coursekit.build.compile.modules import compiled_modules
from coursekit.build.pyodide import run_in_pyodide
from coursekit.build.pyodide.bytecode import STDLIB_FILE, stdlib_step
from coursekit.build.pyodide.runtime import runs_in_worker

KIND = "bytecode"
# Few visits import these, and every visit would download their bytecode.
SELDOM_USED = ("engine/formats/",)
# A .pyc's second word, as PEP 552 defines it: stamped with a hash, but not to be checked.
UNCHECKED = (1).to_bytes(4, "little")
COMPILE = """
import sys
from pathlib import Path
from py_compile import PycInvalidationMode, compile
for source in sorted(Path().rglob("*.py")):
    key, *path = source.parts
    target = f"{key}/out/{source.stem}.{sys.implementation.cache_tag}.pyc"
    compile(source, target, "/".join(path), True, -1, PycInvalidationMode.CHECKED_HASH)
"""

Files = Mapping[str, bytes]


def with_bytecode(root: Path, sets: Sequence[Files]) -> list[dict[str, bytes]]:
    """Add `__pycache__` to each set of files."""
    made = _bytecode(root, [dict(_interpreted(files)) for files in sets])
    return [{**files, **bytecode} for files, bytecode in zip(sets, made, strict=True)]


def behind_blanks(root: Path, answers: Files, blanks: Files) -> dict[str, bytes]:
    """Return `blanks` with the bytecode of `answers`, which Python runs without a look at them.

    The page deletes a file's bytecode when a reader edits it.
    """
    [made] = _bytecode(root, [answers])
    return {**blanks} | {path: data[:4] + UNCHECKED + data[8:] for path, data in made.items()}


def only_bytecode(root: Path, files: Files) -> dict[str, bytes]:
    """Return `x.pyc` in place of each `x.py`, which is where Python looks if there is no source."""
    [made] = _bytecode(root, [files])
    return {re.sub(r"__pycache__/(\w+)\..*", r"\1.pyc", path): data for path, data in made.items()}


def _bytecode(root: Path, sets: Sequence[Files]) -> list[dict[str, bytes]]:
    """Return each set's `__pycache__` files. Whatever is not cached is compiled in one run."""
    stdlib = stdlib_step(root)
    keys = {item: digest(COMPILE, stdlib.key, *item) for files in sets for item in files.items()}
    missing = {key: item for item, key in keys.items() if not entry(KIND, key).is_dir()}
    if missing:
        sources = {f"{key}/{path}": text for key, (path, text) in missing.items()}
        with unpacked(sources) as folder:
            library = stdlib.folder() / STDLIB_FILE
            run_in_pyodide(root, COMPILE, folder, "cannot byte-compile the engine", library)
            for key in missing:
                made = folder / key / "out"
                cached(KIND, key, partial(shutil.copytree, made, dirs_exist_ok=True))

    def bytecode(files: Files) -> dict[str, bytes]:
        return {
            f"{PurePosixPath(path).parent}/__pycache__/{made.name}": made.read_bytes()
            for path, text in files.items()
            for made in entry(KIND, keys[path, text]).iterdir()
        }

    return [bytecode(files) for files in sets]


def _interpreted(files: Files) -> list[tuple[str, bytes]]:
    """Return the files that a worker imports as Python: not as Wasm, nor for the command line."""
    wasm = {f"{module.stem}.py" for module in compiled_modules(files)}
    return [
        (path, text)
        for path, text in files.items()
        if runs_in_worker(path) and path not in wasm and not path.startswith(SELDOM_USED)
    ]
