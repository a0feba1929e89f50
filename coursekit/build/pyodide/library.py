"""Ships in a wheel as `_library.py`: finds the package's compiled modules in its one Wasm library.

A module loads from its source if the library is missing, or if its name is in `as_source`.
"""

import sys
from collections.abc import Collection, Sequence
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

LIBRARY = str(Path(__file__).with_name("_modules.abi3.so"))

as_source: set[str] = set()


class Loader(ExtensionFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        # Python picks the init function by the last part of a name, which many modules share.
        alias = f"{spec.parent}.{spec.name.replace('.', '_')}"
        module = super().create_module(ModuleSpec(alias, self, origin=LIBRARY))
        module.__name__, module.__file__ = spec.name, spec.origin
        return module


class Finder:
    def __init__(self, compiled: Collection[str]) -> None:
        self.compiled = compiled

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """A compiled module's `__file__` lies beside its source, so that it can find its data."""
        if name not in self.compiled or name in as_source or not Path(LIBRARY).exists():
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin:
            spec.loader = Loader(name, LIBRARY)
            spec.origin = spec.origin.removesuffix(".py") + ".abi3.so"
        return spec


def install(compiled: Collection[str]) -> None:
    """The build adds a call of this to the end of the file."""
    sys.meta_path.insert(0, Finder(compiled))
