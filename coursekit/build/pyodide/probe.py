"""Runs inside Pyodide: does what a board's worker does, then prints the library files used."""

import importlib
import json
import sys
import traceback
import zipfile
from pathlib import Path


def main() -> None:
    """Import the modules in request.json, with engine.whl unpacked as a worker unpacks it."""
    request = json.loads(Path("request.json").read_bytes())
    with zipfile.ZipFile("engine.whl") as wheel:
        wheel.extractall("/engine")
    sys.path.insert(0, "/engine")
    for name in request["modules"]:
        importlib.import_module(name)
    for name, members in request["imports"]:
        __import__(name, fromlist=members)
    try:
        # Reporting an error loads modules of its own, most of all to suggest a misspelt name.
        getattr(json, "misspelt")  # noqa: B009
    except AttributeError:
        traceback.format_exc()
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    print(json.dumps(sorted({path.partition(".zip/")[2] for path in origins if ".zip/" in path})))


if __name__ == "__main__":
    main()
