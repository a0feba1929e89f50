"""Runs a script or an engine command of the Workshop, as `python` would in a workspace."""

import importlib
import io
import os
import sys
import traceback

from . import edits

# What compiled code raises where plain Python might not.
SUSPECT = (OverflowError, TypeError, AttributeError, RecursionError)


def run(beside: dict[str, str], script: str | None, arguments: list[str]) -> str | None:
    """Run `script`, one of the files `beside` engine/, or else the engine.

    Return None if it succeeds, and otherwise any traceback.
    """
    os.chdir(edits.root)
    for path, text in beside.items():
        (edits.root / path).write_bytes(text.encode(errors="replace"))
    sys.path_importer_cache.pop(str(edits.root), None)
    edits.files.update(beside)
    sys.argv, sys.stdin = [script or "engine", *arguments], io.StringIO()
    try:
        if script:
            main = sys.modules["__main__"] = type(sys)("__main__")
            main.__file__ = f"{edits.root}/{script}"
            exec(compile(beside[script], main.__file__, "exec"), vars(main))
        else:
            sys.exit(importlib.import_module("engine.__main__").main(arguments))
    except SystemExit as leaving:
        if leaving.code:
            return leaving.code if isinstance(leaving.code, str) else ""
    except BaseException as error:
        story = traceback.TracebackException.from_exception(error)
        frames = [frame for frame in story.stack[1:] if "importlib" not in frame.filename]
        in_script = not frames or edits.path_of(frames[-1].filename) in beside
        if edits.forwarded and (isinstance(error, SUSPECT) or not in_script):
            raise  # To be tried again from source.
        story.stack[:] = frames
        return "".join(story.format()).replace(f"{edits.root}/", "")
    return None
