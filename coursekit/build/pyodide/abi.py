"""The one ABI that the Wasm engine is built for. It reads that Python's objects from memory."""

import json
from pathlib import Path

from coursekit.build.npm import npm_package
from coursekit.model.errors import CourseError

PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


def require_abi(root: Path) -> None:
    """Stop on any other Pyodide, where the engine might load and then compute nonsense."""
    package, version = npm_package(root, "pyodide")
    info = json.loads((package / "pyodide-lock.json").read_bytes())["info"]
    python = ".".join(info["python"].split(".")[:2])
    platform = f"pyemscripten_{info.get('abi_version')}_{info['arch']}"
    if (python, platform) != (PYTHON, PLATFORM):
        raise CourseError(
            f"Pyodide {version} has the ABI of Python {python} on {platform}, but shortcuts.h and "
            f"refcounts.h assume Python {PYTHON} on {PLATFORM}: check their object layouts, "
            "then change coursekit/build/pyodide/abi.py"
        )
