"""Works out which modules are compiled, and which files each one's compilation reads."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from coursekit.model.files import pxd_of

HEADER = re.compile(rb"^cdef\s+extern\b", re.MULTILINE)
C_ONLY = re.compile(rb"^cdef\s+(?!class\b)([^(\n#]*)", re.MULTILINE)
CIMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+(?P<base>[\w.]+)[ \t]+)?cimport[ \t]*(?P<names>\([^)]*\)|.+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Module:
    """A module to compile. `inputs` is its source and every .pxd that it depends on.

    `tied_to` names the modules, itself among them, that take it along when they run as source.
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
        path: _closure(pxd_of(path), files)
        for path in sorted(files)
        if path.endswith(".py") and pxd_of(path) in files and not HEADER.search(files[pxd_of(path)])
    }
    ties = _ties(needs, files)
    return [
        Module(path, {name: files[name] for name in (path, *needed)}, frozenset(ties[path]))
        for path, needed in needs.items()
        if ties[path].isdisjoint(interpreted)
    ]


def _ties(needs: Mapping[str, set[str]], files: Mapping[str, bytes]) -> dict[str, set[str]]:
    """Return, for each module, those that cannot run as source while it runs compiled.

    It reads the memory of all that it cimports. And Python cannot see its `cdef` names, so a
    module that uses one of them must be compiled if it is.
    """
    ties = {path: {pxd.removesuffix(".pxd") + ".py" for pxd in needs[path]} for path in needs}
    for path in needs:
        pxd = pxd_of(path)
        users = (user for user in needs if pxd in needs[user])
        ties[path].update([user for user in users if _uses_cdef(files[user], pxd, files[pxd])])
    for through in ties:
        for tied in ties.values():
            if through in tied:
                tied |= ties[through]
    return ties


@cache
def _uses_cdef(source: bytes, pxd: str, content: bytes) -> bool:
    """Say whether some source has `module.name`, for a name that the module's .pxd keeps to C."""
    hidden = re.findall(rb"\w+", b" ".join(C_ONLY.findall(content)))
    used = re.findall(rb"\b%b\.(\w+)" % re.escape(PurePosixPath(pxd).stem.encode()), source)
    return not set(hidden).isdisjoint(used)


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
