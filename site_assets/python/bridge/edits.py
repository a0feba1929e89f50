"""Puts a reader's files in place of the wheel's, and keeps as much as it can compiled.

Forwarding is only ever a faster way to the same result. After any fault, the caller falls back to
source and tries again, so that Python alone decides whether there is one, and how it reads.
"""

import importlib
import json
import linecache
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from .forwarding import Forwarding
from .loading import Loading, module_of

ENGINE_FILE = re.compile(r"engine(/\w[\w.-]*)+")
# A call through compiled code takes room on the browser's own stack, and overflowing that is fatal.
FORWARDED_DEPTH = 250
USUAL_DEPTH = sys.getrecursionlimit()

# The reader's files, by paths such as "engine/rng.py".
files: dict[str, str] = {}
root = Path()
# Those whose modules stay compiled, by path.
forwarded: dict[str, Forwarding] = {}
# Each hears the kind and the text of news for the page.
listeners: list[Callable[[str, str], None]] = []
_loading: Loading
_settled = False


def apply(folder: str, edited: Mapping[str, str], built: bool) -> None:
    """Write `edited` over the wheel unpacked in `folder`, unless the wheel was `built` from it."""
    global root, _loading, _settled
    root, _settled = Path(folder), built
    [table] = root.glob("*.dist-info/compiled.json")
    _loading = Loading(root, json.loads(table.read_bytes()))
    _write({path: text for path, text in edited.items() if not (built and (root / path).exists())})
    files.update(edited)


def replace(files: Mapping[str, str]) -> bool:
    """Write new text for the same paths, and forget every module that could hold the old code.

    Return False if that takes a fresh worker: when the paths differ, or a compiled module, which
    cannot be unloaded, has imported one of the files.
    """
    global _settled
    if not _can_replace(files):
        return False
    _arrange(set(), rewritten=True)
    _write(files)
    _settled = False
    return not _loading.spoilt


def forward() -> bool:
    """Forward each file that can be, if that is still to do. Say whether any is forwarded."""
    global _settled
    source: set[str] = set()
    while not _settled:
        _arrange(source)
        refused = next((path for path in files if not _try_forwarding(path)), None)
        if refused:
            source.add(refused)
        else:
            _settled = True
            _announce()
    return bool(forwarded)


def fall_back() -> None:
    """Run all of the reader's files as source, with the modules that are tied to them."""
    _arrange(set(files), rewritten=True)
    _announce()


def path_of(filename: str) -> str | None:
    """Return the path of the reader's file that a frame or a syntax error names, if it is one."""
    path = filename.removeprefix(f"{root}/")
    return path if path in files else None


def _arrange(source: set[str], rewritten: bool = False) -> None:
    while forwarded:
        forwarded.popitem()[1].undo()
    sys.setrecursionlimit(USUAL_DEPTH)
    compiled = set(map(module_of, source)) & _loading.ties.keys()
    _loading.arrange(compiled, list(map(module_of, files)) if rewritten else ())


def _try_forwarding(path: str) -> bool:
    name = module_of(path)
    if _loading.is_compiled(name):
        try:
            module = importlib.import_module(name)
            forwarded[path] = Forwarding(module, _loading.ours[name], files[path], f"{root}/{path}")
        except BaseException:  # If the fault is the reader's, their source will have it too.
            return False
        if forwarded[path].answers:
            sys.setrecursionlimit(FORWARDED_DEPTH)
    return True


def _announce() -> None:
    for tell in listeners:
        for path in files:
            if path in forwarded:
                for name in forwarded[path].same:
                    tell("same", f"{path}:{name}")
            elif module_of(path) in _loading.ties:
                tell("source", path)


def _can_replace(edited: Mapping[str, str]) -> bool:
    changed = (path for path, text in edited.items() if text != files[path])
    return edited.keys() == files.keys() and all(path.endswith(".py") for path in changed)


def _write(edited: Mapping[str, str]) -> None:
    for path, text in edited.items():
        if not ENGINE_FILE.fullmatch(path):
            raise ValueError(f"{path!r} is not a path under engine/")
        file = root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode(errors="replace"))
        for bytecode in file.parent.glob(f"__pycache__/{file.stem}.*.pyc"):
            bytecode.unlink()
        linecache.cache.pop(str(file), None)
        # importlib.invalidate_caches() would need a part of the library that is not loaded.
        sys.path_importer_cache.pop(str(file.parent), None)
    files.update(edited)
