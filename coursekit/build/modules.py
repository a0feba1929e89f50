"""Works out which modules are compiled, and which files each one's compilation reads."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

HEADER = re.compile(rb"^cdef\s+extern\b", re.MULTILINE)
CIMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+(?P<base>[\w.]+)[ \t]+)?cimport[ \t]*(?P<names>\([^)]*\)|.+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Module:
    """A module to compile. `inputs` is its source and every .pxd that it depends on."""

    path: str
    inputs: Mapping[str, bytes]

    @property
    def stem(self) -> str:
        """Return the path without `.py`."""
        return self.path.removesuffix(".py")


def compiled_modules(files: Mapping[str, bytes], interpreted: Collection[str] = ()) -> list[Module]:
    """Return the modules that have a .pxd, bar those that must stay source.

    A .pxd with a `cdef extern` block is a header: it replaces names at compile time, and its own
    module is not compiled. A compiled module cannot sit on an interpreted one that it cimports,
    so whatever depends on a module in `interpreted` is left out with it.
    """
    dropped = {_pxd_of(path) for path in interpreted}
    modules = []
    for path in sorted(files):
        pxd = _pxd_of(path)
        if path.endswith(".py") and pxd in files and not HEADER.search(files[pxd]):
            needed = _closure(pxd, files)
            if not needed & dropped:
                modules.append(Module(path, {name: files[name] for name in (path, *needed)}))
    return modules


def _pxd_of(path: str) -> str:
    return path.removesuffix(".py") + ".pxd"


def _closure(pxd: str, files: Mapping[str, bytes]) -> set[str]:
    """Return a .pxd and all that it cimports, directly or not."""
    found, waiting = {pxd}, [pxd]
    while waiting:
        current = waiting.pop()
        for module in _cimported(current, files[current]):
            for candidate in (f"{module}.pxd", f"{module}/__init__.pxd"):
                if candidate in files and candidate not in found:
                    found.add(candidate)
                    waiting.append(candidate)
    return found


@cache
def _cimported(pxd: str, content: bytes) -> list[str]:
    return [str(module) for module in _cimports(pxd, content)]


def _cimports(pxd: str, content: bytes) -> Iterator[PurePosixPath]:
    """Yield the path of everything that a .pxd's cimports may mean: a name can be a submodule."""
    text = re.sub(r"#.*|\\\r?\n", "", content.decode(errors="replace"))
    for statement in CIMPORT.finditer(text):
        written = statement["base"] or ""
        dots = len(written) - len(written.lstrip("."))
        package = PurePosixPath(pxd).parts[:-dots] if dots else ()
        base = PurePosixPath(*package, *written.split("."))
        yield base
        for name in statement["names"].strip("()").split(","):
            if name.strip():
                yield base.joinpath(*name.split()[0].split("."))
