"""Puts a reader's files in place of the wheel's, and keeps the rest of the engine compiled."""

import importlib
import json
import linecache
import re
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^)]*\)|.+)", flags=re.MULTILINE
)
ENGINE_FILE = re.compile(r"engine(/\w[\w.-]*)+")

# The reader's files, by paths such as "engine/rng.py".
files: dict[str, str] = {}
root = Path()
_imports: dict[str, set[str]] = {}


def apply(folder: str, edited: Mapping[str, str], built: bool) -> None:
    """Write `edited` over the wheel unpacked in `folder`, of which nothing is imported yet."""
    global root
    root = Path(folder)
    if built:
        _write({path: text for path, text in edited.items() if not (root / path).exists()})
        files.update(edited)
        return
    [table] = root.glob("*.dist-info/compiled.json")
    _write(edited)
    for path, compiled in json.loads(table.read_bytes()).items():
        if not edited.keys().isdisjoint(compiled["tied_to"]):
            importlib.import_module("engine._library").as_source.add(_module(path))


def replace(files: Mapping[str, str]) -> bool:
    """Write new text for the same paths, and forget every module that could hold the old code.

    Return False, with nothing changed, if that takes a fresh worker: when the paths differ, or a
    compiled module, which cannot be unloaded, has imported a file that changed.
    """
    changed = _changed(files)
    if changed is None:
        return False
    # Best of all is to start every edited module afresh, with nothing left of the last run.
    for paths in (list(files), changed):
        stale = _holders({_module(path) for path in paths})
        if not any(_file(name).endswith(".so") for name in stale):
            _write(files)
            _forget(stale)
            return True
    return False


def path_of(filename: str) -> str | None:
    """Return the path of the reader's file that a frame or a syntax error names, if it is one."""
    path = filename.removeprefix(f"{root}/")
    return path if path in files else None


def _changed(edited: Mapping[str, str]) -> list[str] | None:
    if edited.keys() != files.keys():
        return None
    changed = [path for path, text in edited.items() if text != files[path]]
    return changed if all(path.endswith(".py") for path in changed) else None


def _write(edited: Mapping[str, str]) -> None:
    for path, text in edited.items():
        if not ENGINE_FILE.fullmatch(path):
            raise ValueError(f"{path!r} is not a path under engine/")
        file = root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode(errors="replace"))
        for bytecode in file.parent.glob(f"__pycache__/{file.stem}.*.pyc"):
            bytecode.unlink()
        _imports.pop(_module(path), None)
        linecache.cache.pop(str(file), None)
        # importlib.invalidate_caches() would need a part of the library that is not loaded.
        sys.path_importer_cache.pop(str(file.parent), None)
    files.update(edited)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _file(module: str) -> str:
    return str(getattr(sys.modules.get(module), "__file__", ""))


def _imported_by(module: str) -> set[str]:
    """Return all that a loaded module's imports may mean: a name can be a submodule."""
    if module not in _imports:
        source = Path(_file(module).replace(".abi3.so", ".py"))
        text = source.read_text(encoding="utf-8") if source.is_file() else ""
        package = module.split(".") + ["__init__"] * (source.stem == "__init__")
        found = _imports[module] = {module.rpartition(".")[0]}
        for written, names in IMPORT.findall(text):
            dots = len(written) - len(written.lstrip("."))
            base = [*package[:-dots], *filter(None, written.split("."))]
            found.add(".".join(base))
            found.update(".".join([*base, name]) for name in re.findall(r"[\w.]+", names))
    return _imports[module]


def _holders(modules: set[str]) -> set[str]:
    """Return `modules`, and the loaded engine modules that import them, directly or not."""
    loaded = {name for name in sys.modules if name.partition(".")[0] == "engine"}
    while more := {name for name in loaded - modules if _imported_by(name) & modules}:
        modules = modules | more
    return modules - {"engine._library"}


def _forget(stale: Collection[str]) -> None:
    def holds_stale(name: str) -> bool:
        members = vars(sys.modules[name]).values()
        return any(getattr(member, "__module__", None) in stale for member in members)

    bridges = [name for name in sys.modules if name.startswith(f"{__package__}.")]
    for name in [*stale, *filter(holds_stale, bridges)]:
        sys.modules.pop(name, None)
        package, _, child = name.rpartition(".")
        if package in sys.modules:
            vars(sys.modules[package]).pop(child, None)
    # The catalog names no module in an import, but it remembers the classes that it has found.
    if catalog := sys.modules.get("engine.catalog"):
        for member in vars(catalog).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
