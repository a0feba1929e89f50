"""Chooses which compiled modules load from source, and forgets the modules that a change outdates.

A compiled module starts only once. Imported again, it still holds all that it imported then.
"""

import importlib
import re
import sys
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path

IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^)]*\)|.+)", flags=re.MULTILINE
)
FINDER = "engine._library"


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Loading:
    def __init__(self, root: Path, table: Mapping[str, Mapping[str, list[str]]]) -> None:
        """`table` is the compiled.json of the wheel that is unpacked at `root`."""
        self.ties = {module_of(it): set(map(module_of, table[it]["tied_to"])) for it in table}
        self.ours = {module_of(it): (root / it).read_text(encoding="utf-8") for it in table}
        # The compiled modules that hold something outdated, and so are of no more use.
        self.spoilt: set[str] = set()
        self._started: set[str] = set()

    def is_compiled(self, module: str) -> bool:
        return module in self.ties and module not in _as_source()

    def arrange(self, source: set[str], rewritten: Collection[str] = ()) -> None:
        """From now on `source` and its ties load from source, and `rewritten` loads afresh."""
        before = _as_source()
        loaded = {name for name in sys.modules if name.partition(".")[0] == "engine"} - {FINDER}
        compiled = set(filter(self.is_compiled, loaded))
        self._started |= compiled
        imports = {name: self._imported_by(name) for name in loaded | self._started}

        def holders(modules: set[str]) -> set[str]:
            while more := {name for name in imports.keys() - modules if imports[name] & modules}:
                modules = modules | more
            return modules

        while True:
            stale = holders(source ^ before | set(rewritten) - compiled) & loaded
            self.spoilt |= holders(stale - self.ties.keys()) & self._started
            self.spoilt |= holders(stale & before) & compiled
            tied = {name for name, ties in self.ties.items() if ties & source}
            if not (more := (self.spoilt | tied | holders(source) & self._started) - source):
                break
            source = source | more
        before.clear()
        before.update(source)
        _forget(stale)

    def _imported_by(self, module: str) -> set[str]:
        if module in self.ours and (self.is_compiled(module) or module not in sys.modules):
            return _imports(module, False, self.ours[module])
        file = Path(getattr(sys.modules[module], "__file__", None) or "")
        text = file.read_text(encoding="utf-8") if file.is_file() else ""
        return _imports(module, file.stem == "__init__", text)


def _as_source() -> set[str]:
    names: set[str] = importlib.import_module(FINDER).as_source
    return names


@lru_cache(maxsize=256)
def _imports(module: str, is_package: bool, text: str) -> set[str]:
    """Return all that a module's imports may mean: a name can be a submodule."""
    package = module.split(".") + ["__init__"] * is_package
    found = {module.rpartition(".")[0]}
    for written, names in IMPORT.findall(text):
        dots = len(written) - len(written.lstrip("."))
        base = [*package[:-dots], *filter(None, written.split("."))]
        found.add(".".join(base))
        found.update(".".join([*base, name]) for name in re.findall(r"[\w.]+", names))
    return found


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
    # These name no player's module in an import, but remember the classes and players they found.
    for name in {"engine.catalog", *bridges} & sys.modules.keys() - {__name__}:
        for member in vars(sys.modules[name]).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
