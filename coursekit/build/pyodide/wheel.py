"""Packs a checkpoint's engine, as source and as Wasm, into a wheel for Pyodide."""

import base64
import csv
import hashlib
import io
import json
from collections.abc import Mapping
from pathlib import Path

from coursekit.build.archive import zip_bytes
from coursekit.build.cache import cached_file, digest
from coursekit.build.compile.modules import compiled_modules
from coursekit.build.compile.wasm import WASM_FILE, wasm_step
from coursekit.build.pyodide.abi import PLATFORM
from coursekit.build.steps import Step, run_steps

DISTRIBUTION = "ply_by_ply_engine"
TAG = f"cp311-abi3-{PLATFORM}"
RECIPE = Path(__file__).read_bytes()


def wasm_steps(files: Mapping[str, bytes]) -> dict[str, Step]:
    """Return the steps that a wheel of these files needs, by their output's path in the wheel."""
    return {f"{module.stem}.abi3.so": wasm_step(module) for module in compiled_modules(files)}


def build_wheel(files: Mapping[str, bytes], lesson: int) -> Path:
    """Return the cached wheel of a lesson's files. Lesson N's engine is version 0.N."""
    steps = wasm_steps(files)
    name = f"{DISTRIBUTION}-0.{lesson}-{TAG}.whl"

    def make() -> bytes:
        run_steps("Compiling to Wasm", steps.values())
        libraries = {path: (step.folder() / WASM_FILE).read_bytes() for path, step in steps.items()}
        contents = dict(sorted({**files, **libraries}.items()))
        return zip_bytes(_with_metadata(contents, lesson))

    key = digest(RECIPE, name, files, *(step.key for step in steps.values()))
    return cached_file("wheel", key, make, name)


def _sources(files: Mapping[str, bytes]) -> bytes:
    """List, for each compiled module, the files whose editing means that it must run as source."""
    table = {f"{module.stem}.abi3.so": sorted(module.tied_to) for module in compiled_modules(files)}
    return json.dumps(table).encode()


def _with_metadata(contents: Mapping[str, bytes], lesson: int) -> dict[str, bytes]:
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
    listed[f"{info}/compiled.json"] = _sources(contents)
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
