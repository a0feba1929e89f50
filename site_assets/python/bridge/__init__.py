"""The Python side of a worker: installs a lesson's engine and answers the page's calls in JSON."""

import encodings.cp437  # noqa: F401  (zipfile needs it, and only imported modules are shipped)
import gc
import importlib
import json
import sys
import zipfile
from collections.abc import Callable

from . import data, progress


def install(wheel: str, folder: str, edited: str | None = None, built: bool = False) -> None:
    """Unpack a lesson's wheel and import its engine, so that the first call is quick.

    With `edited`, a reader's files as JSON, nothing is imported: a fault is for a call to report.
    `built` says that the wheel was built from those files.
    """
    gc.freeze()  # What Python has loaded so far is here to stay, so no collection need walk it.
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    sys.path.insert(0, folder)
    if edited is None:
        importlib.import_module(".games", __name__)
    else:
        # The worker will raise SIGINT to ask where Python is, and nobody is there to answer yet.
        signal = importlib.import_module("signal")
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        importlib.import_module(".edits", __name__).apply(folder, json.loads(edited), built)


def call(method: str, params: str, on_progress: Callable[[str], object]) -> str:
    """Run `method`, given as "module.function", and return its value or its error."""
    try:
        with progress.sent_to(on_progress):
            if f"{__name__}.edits" not in sys.modules:
                return _run(method, params)
            return str(importlib.import_module(".retrying", __name__).call(_run, method, params))
    except data.DownloadError as error:
        return json.dumps({"kind": "load", "error": str(error)})
    except BaseException as error:  # A reader's code may even call exit().
        # The engine's own errors exist only once it has been imported.
        if isinstance(error, getattr(sys.modules.get("engine.problems"), "BrokenFileError", ())):
            return json.dumps({"kind": "python", "error": str(error)})
        if isinstance(error, getattr(sys.modules.get("engine.errors"), "InputError", ())):
            return json.dumps({"kind": "input", "error": str(error)})
        return json.dumps({"kind": "python", "error": _describe(error)})


def _run(method: str, params: str) -> str:
    module, _, name = method.rpartition(".")
    function = getattr(importlib.import_module(f".{module}", __name__), name)
    return json.dumps({"value": function(**json.loads(params))}, allow_nan=False)


def _describe(error: BaseException) -> str:
    if f"{__name__}.edits" in sys.modules:
        return str(importlib.import_module(".faults", __name__).explain(error))
    return f"{type(error).__name__}: {error}"
