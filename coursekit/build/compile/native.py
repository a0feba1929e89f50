"""Compiles a tree of Python files for this machine."""

import shutil
import sys
import sysconfig
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from coursekit.build.cache import cached, digest, write_files
from coursekit.build.compile.modules import Module, compiled_modules
from coursekit.build.compile.translate import C_FILE, C_FLAGS, CYTHON_VERSION, ZIG_VERSION, c_step
from coursekit.build.steps import Step, run_steps
from coursekit.build.tools import python_headers, run_zig
from coursekit.model.files import read_folder

SUFFIX: str = sysconfig.get_config_var("EXT_SUFFIX")
WINDOWS_LIBRARY = Path(sys.base_prefix, "libs", "python{}{}.lib".format(*sys.version_info))
LINK_FLAGS = {
    "darwin": ("-undefined", "dynamic_lookup"),
    # Python's headers tell 64-bit Windows by a macro that only Microsoft's compiler sets for them.
    "win32": (*(["-DMS_WIN64"] if sys.maxsize > 2**32 else []), str(WINDOWS_LIBRARY)),
}.get(sys.platform, ())
LIBRARY = "module.dll" if sys.platform == "win32" else "module.so"
FLAGS = (*C_FLAGS, "-DNDEBUG", "-march=native", "-shared", "-s", *LINK_FLAGS)
TOOLS = read_folder(Path(__file__).parent, ".", "*.*")
RECIPE = digest(TOOLS, CYTHON_VERSION, ZIG_VERSION, sys.version, SUFFIX)


def native_tree(
    files: Mapping[str, bytes], interpreted: Collection[str] = (), copies: Mapping[str, bytes] = {}
) -> Path:
    """Return a cached folder that holds the files, with native modules beside their sources.

    The modules whose paths are in `interpreted`, and all that are tied to them, stay source.
    A file that is also in `copies` is compiled from there.
    """

    def make(out: Path) -> None:
        modules = compiled_modules({**files, **copies}, interpreted)
        steps = {module.stem: _native_step(module) for module in modules}
        if steps:
            python_headers()  # If they are missing, say so before any progress is shown.
        run_steps("Compiling for this machine", steps.values())
        write_files(out, files)
        for stem, step in steps.items():
            shutil.copy(step.folder() / LIBRARY, out / f"{stem}{SUFFIX}")

    key = digest(RECIPE, _processor(), files, copies, *sorted(interpreted))
    return cached("native-tree", key, make)


def native_files(files: Mapping[str, bytes], interpreted: Collection[str] = ()) -> dict[str, bytes]:
    """Return the files together with the native modules of `native_tree`."""
    tree = native_tree(files, interpreted)
    natives = sorted(tree.rglob(f"*{SUFFIX}"))
    return {**files, **{path.relative_to(tree).as_posix(): path.read_bytes() for path in natives}}


def _native_step(module: Module) -> Step:
    source = c_step(module)

    def make(out: Path) -> None:
        headers = python_headers()
        # Debian's pyconfig.h includes a file from the folder above.
        includes: list[str | Path] = ["-I", headers, "-idirafter", headers.parent]
        run_zig(
            ["cc", *FLAGS, *includes, C_FILE, "-o", out / LIBRARY],
            f"cannot compile {module.path} for this machine",
            cwd=source.folder(),
        )

    key = digest(source.key, *FLAGS, ZIG_VERSION, sys.version, SUFFIX, _processor())
    return Step("native", key, module.path, make)


@cache
def _processor() -> str:
    """Describe this CPU: a cache on a shared disk must not hand its code to a different one."""
    info = Path("/proc/cpuinfo")
    if info.is_file():
        first_core = info.read_text(encoding="utf-8").partition("\n\n")[0].splitlines()
        fields = ("model", "flags", "Features", "CPU part", "isa")
        return "\n".join(line for line in first_core if line.startswith(fields))
    return run_zig(["cc", "-march=native", "-dM", "-E", "-x", "c", "-"], "cannot run Zig")
