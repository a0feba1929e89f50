"""Works out which modules are compiled, and which files each one's compilation reads."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from coursekit.build.compile.build_copy import build_copy, called_by, functions_of, parse
from coursekit.build.compile.declarations import opened, read_pxd
from coursekit.model.files import pxd_of

HEADER = re.compile(rb"^cdef\s+extern\b", re.MULTILINE)
CIMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+(?P<base>[\w.]+)[ \t]+)?cimport[ \t]*(?P<names>\([^)]*\)|.+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Module:
    """A module to compile. `inputs` has the build copies of its source and of each .pxd it reads.

    `tied_to` names the modules, itself among them, that take it along when they run as source:
    it reads the memory of all that it cimports.
    """

    path: str
    inputs: Mapping[str, bytes]
    tied_to: frozenset[str]

    @property
    def stem(self) -> str:
        """Return the path without `.py`."""
        return self.path.removesuffix(".py")


def compiled_modules(files: Mapping[str, bytes], interpreted: Collection[str] = ()) -> list[Module]:
    """Return the modules that have a .pxd, bar those that must stay source.

    A .pxd with a `cdef extern` block is a header: it replaces names at compile time, and its own
    module is not compiled. Whatever is tied to a module in `interpreted` is left out with it.
    """
    needs = {
        path: needed_by(pxd_of(path), files)
        for path in sorted(files)
        if path.endswith(".py") and pxd_of(path) in files and not HEADER.search(files[pxd_of(path)])
    }
    ties = {path: frozenset(map(_source_of, needed)) for path, needed in needs.items()}
    needs = {path: needs[path] for path in needs if ties[path].isdisjoint(interpreted)}
    raising = _raising(needs, files)

    def inputs(path: str) -> Iterator[tuple[str, bytes]]:
        yield path, build_copy(path, files[path], files[pxd_of(path)])
        for pxd in needs[path]:
            names, is_own = raising.get(_source_of(pxd)), pxd == pxd_of(path)
            yield pxd, files[pxd] if names is None else opened(files[pxd], names, is_own)

    return [Module(path, dict(inputs(path)), ties[path]) for path in needs]


def _source_of(pxd: str) -> str:
    return pxd.removesuffix(".pxd") + ".py"


def _raising(
    needs: Mapping[str, set[str]], files: Mapping[str, bytes]
) -> dict[str, frozenset[str]]:
    """Return each module's functions that a reader's code may raise through, `noexcept` or not."""
    raising = {path: frozenset(read_pxd(files[pxd_of(path)]).exercises) for path in needs}
    while True:
        before = dict(raising)
        for path, needed in needs.items():
            near = (raising.get(_source_of(pxd), ()) for pxd in needed)
            names = {name.rpartition(".")[2] for each in near for name in each}
            calls = _calls_that_cannot_raise(path, files[path], files[pxd_of(path)])
            raising[path] |= {caller for caller, called in calls.items() if called & names}
        if raising == before:
            return raising


@cache
def _calls_that_cannot_raise(path: str, source: bytes, pxd: bytes) -> dict[str, set[str]]:
    declared = read_pxd(pxd).functions
    return {
        name: called_by(function)
        for name, function in functions_of(parse(path, source)).items()
        if name in declared and "noexcept" in declared[name].signature
    }


def needed_by(pxd: str, files: Mapping[str, bytes]) -> set[str]:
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
