"""Packs a checkpoint's engine, as source and as Wasm, into a wheel for Pyodide."""

import base64
import csv
import hashlib
import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from coursekit.build.archive import zip_bytes
from coursekit.build.cache import cached_file, digest
from coursekit.build.compile.constants import constants_of
from coursekit.build.compile.modules import Module, compiled_modules
from coursekit.build.compile.wasm import WASM_FILE, library_step, module_name, object_steps
from coursekit.build.pyodide.abi import PLATFORM
from coursekit.build.pyodide.library import LIBRARY
from coursekit.build.steps import run_steps

DISTRIBUTION = "ply_by_ply_engine"
TAG = f"cp311-abi3-{PLATFORM}"
FINDER = Path(__file__).with_name("library.py").read_bytes()
RECIPE = Path(__file__).read_bytes()


def build_wheel(
    files: Mapping[str, bytes],
    lesson: int,
    modules: Sequence[Module] | None = None,
    instead: Mapping[str, bytes] | None = None,
) -> Path:
    """Return the cached wheel of a lesson's files. Lesson N's engine is version 0.N.

    `modules`, all of one package, are compiled. By default they are the files that have a .pxd.
    Once they are, the files of `instead` take the place of those of the same paths.
    """
    modules = compiled_modules(files) if modules is None else modules
    name = f"{DISTRIBUTION}-0.{lesson}-{TAG}.whl"
    table = _ties(files, modules)

    def make() -> bytes:
        contents = {**files, **(instead or {})}
        contents |= _library_files(files, modules) if modules else {}
        return zip_bytes(_with_metadata(dict(sorted(contents.items())), lesson, table))

    key = digest(
        RECIPE, FINDER, name, files, instead or {}, table, library_step(modules, files).key
    )
    return cached_file("wheel", key, make, name)


def _ties(files: Mapping[str, bytes], modules: Sequence[Module]) -> bytes:
    """List, for each compiled module, the files whose editing means that it must run as source."""
    homes = {
        module.path: {home for it in constants_of(module, files).values() for home in it.homes}
        for module in modules
    }
    ties = {
        module.path: module.tied_to.union(*(homes.get(path, ()) for path in module.tied_to))
        for module in modules
    }
    return json.dumps({path: {"tied_to": sorted(tied)} for path, tied in ties.items()}).encode()


def _library_files(files: Mapping[str, bytes], modules: Sequence[Module]) -> dict[str, bytes]:
    """Return the library, its finder, and an `__init__.py` that imports the finder."""
    run_steps("Compiling to Wasm", object_steps(modules, files))
    library = library_step(modules, files)
    run_steps("Linking", [library])
    [package] = {module.path.partition("/")[0] for module in modules}
    init = f"{package}/__init__.py"
    names = [module_name(module) for module in modules]
    return {
        init: files.get(init, b"") + b"\nfrom . import _library\n",
        f"{package}/_library.py": FINDER + f"\n\ninstall({names})\n".encode(),
        f"{package}/{Path(LIBRARY).name}": (library.folder() / WASM_FILE).read_bytes(),
    }


def _with_metadata(contents: Mapping[str, bytes], lesson: int, table: bytes) -> dict[str, bytes]:
    info = f"{DISTRIBUTION}-0.{lesson}.dist-info"
    metadata = {
        "Metadata-Version": "2.4",
        "Name": DISTRIBUTION.replace("_", "-"),
        "Version": f"0.{lesson}",
        "Summary": f"The engine of Ply by Ply at lesson {lesson:02}",
        "License-Expression": "MIT",
        "Requires-Python": ">=3.11",
    }
    wheel = {
        "Wheel-Version": "1.0",
        "Generator": "coursekit",
        "Root-Is-Purelib": "false",
        "Tag": TAG,
    }
    listed = {**contents, f"{info}/METADATA": _fields(metadata), f"{info}/WHEEL": _fields(wheel)}
    listed[f"{info}/compiled.json"] = table
    return {**listed, f"{info}/RECORD": _record(listed, f"{info}/RECORD")}


def _fields(fields: Mapping[str, str]) -> bytes:
    return "".join(f"{name}: {value}\n" for name, value in fields.items()).encode()


def _record(files: Mapping[str, bytes], own_path: str) -> bytes:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    for path, content in files.items():
        checksum = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
        table.writerow([path, f"sha256={checksum.decode()}", len(content)])
    table.writerow([own_path, "", ""])
    return text.getvalue().encode()
