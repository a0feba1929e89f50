"""Assembles the Pyodide that the site serves, with its standard library split in two.

The core is what a board imports, and a worker starts on it alone. The split is by module, so
a package may have a part in each. Python looks for a package's modules only along its `__path__`:
whatever loads the rest must look there too, as bridge/library.py does.

The core is found by trial: probe.py imports the last lesson's engine, without its command line, and
every standard module that an `import` statement names in a checkpoint or in the bridge. A module
that is imported only by a computed name is missed, so name it in a statement too. The core's
docstrings are emptied, because no board reads them.
"""

import ast
import json
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from zipfile import ZIP_STORED

from coursekit.build.archive import read_zip, zip_bytes
from coursekit.build.cache import cached, digest, unpacked, write_files
from coursekit.build.npm import npm_package
from coursekit.build.pyodide import run_in_pyodide
from coursekit.build.pyodide.bytecode import STDLIB_FILE, stdlib_step
from coursekit.build.steps import Step, run_steps
from coursekit.model.errors import CourseError

CORE, REST, LOCK = "stdlib-core.zip", "stdlib-rest.zip", "pyodide-lock.json"
# The core is compressed as a whole: it is smaller so, and the browser inflates it, not Python.
PACKED_CORE = f"{CORE}.zlib"
COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
COMMAND_LINE = {"__main__", "cli", "commands", "options", "uci"}
# Python imports a codec by its computed name, so no statement shows that these are wanted.
CODECS = ("ascii", "cp1252", "latin_1", "unicode_escape", "utf_8_sig")
PROBE = Path(__file__).with_name("probe.py").read_text(encoding="utf-8")
DOCSTRINGS = Path(__file__).with_name("docstrings.py").read_text(encoding="utf-8")
RECIPE = Path(__file__).read_bytes()

Sources = Collection[tuple[str, bytes]]


def build_runtime(root: Path, wheel: Path, sources: Sources) -> Path:
    """Return the runtime's cached folder, which is named by the hash of its contents.

    Its core holds whatever the wheel's modules load, and whatever any of `sources` (pairs of
    path and content) names in an import statement, even inside a function.
    """
    package, _ = npm_package(root, "pyodide")
    stdlib = stdlib_step(root)
    probe = _probe_step(root, stdlib, wheel, sources)
    run_steps("Preparing Pyodide", [probe])
    core = set(json.loads((probe.folder() / "core.json").read_bytes()))

    def make(out: Path) -> None:
        library = read_zip(stdlib.folder() / STDLIB_FILE)
        files = {name: (package / name).read_bytes() for name in COPIED}
        used = {name: data for name, data in library.items() if name in core}
        files[CORE] = zip_bytes(_without_docstrings(root, stdlib, used), ZIP_STORED)
        files[PACKED_CORE] = zlib.compress(files[CORE], 9)
        files[REST] = zip_bytes({n: data for n, data in library.items() if n not in core})
        # The site serves none of Pyodide's own packages, so the lock file lists none.
        info = json.loads((package / LOCK).read_bytes())["info"]
        files[LOCK] = json.dumps({"info": info, "packages": {}}).encode()
        write_files(out / digest(files)[:12], files)

    key = digest(RECIPE, DOCSTRINGS, stdlib.key, *sorted(core))
    [folder] = cached("runtime", key, make).iterdir()
    return folder


def _without_docstrings(root: Path, stdlib: Step, files: dict[str, bytes]) -> dict[str, bytes]:
    """Every first visit would download them, and no board reads them."""
    with unpacked(files) as folder:
        failure = "cannot trim the standard library"
        run_in_pyodide(root, DOCSTRINGS, folder, failure, stdlib.folder() / STDLIB_FILE)
        return {name: (folder / name).read_bytes() for name in files}


def _probe_step(root: Path, stdlib: Step, wheel: Path, sources: Sources) -> Step:
    """Return the step that lists the core's files in core.json, by importing them for real."""
    python = sorted(item for item in set(sources) if runs_in_worker(item[0]))

    def make(out: Path) -> None:
        library = stdlib.folder() / STDLIB_FILE
        known = {_top(name) for name in read_zip(library)}
        imports = [found for item in python for found in _imports(*item) if _top(found[0]) in known]
        imports.append(("encodings", list(CODECS)))
        modules = [_dotted(path) for path in read_zip(wheel) if runs_in_worker(path)]
        request = json.dumps({"modules": modules, "imports": imports}).encode()
        with unpacked({"request.json": request, "engine.whl": wheel.read_bytes()}) as folder:
            failure = f"{wheel.name} does not import in Pyodide"
            printed = run_in_pyodide(root, PROBE, folder, failure, library)
        (out / "core.json").write_text(printed.splitlines()[-1], encoding="utf-8")

    parts = (part for item in python for part in item)
    key = digest(RECIPE, PROBE, stdlib.key, wheel.read_bytes(), *parts)
    return Step("core", key, "finding what a board imports", make)


def _imports(path: str, source: bytes) -> Iterator[tuple[str, list[str]]]:
    """Yield each absolute import in a file, as a module and the names taken from it."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise CourseError(f"{path}:{error.lineno}: {error.msg}") from error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
            yield node.module, [alias.name for alias in node.names]


def runs_in_worker(path: str) -> bool:
    """Say whether a file is Python that a worker may import."""
    return path.endswith(".py") and COMMAND_LINE.isdisjoint(_dotted(path).split("."))


def _dotted(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _top(name: str) -> str:
    """Return the top-level package of a module's name or of its path."""
    return name.replace("/", ".").partition(".")[0]
