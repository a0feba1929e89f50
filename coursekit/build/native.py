"""Compiles a tree of Python files for this machine."""

import shutil
import sys
import sysconfig
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from coursekit.build.cache import cached, digest, write_files
from coursekit.build.modules import Module, compiled_modules
from coursekit.build.steps import Step, run_steps
from coursekit.build.tools import python_headers, run_zig
from coursekit.build.translate import C_FILE, C_FLAGS, ZIG_VERSION, c_step
from coursekit.errors import CourseError

SUFFIX: str = sysconfig.get_config_var("EXT_SUFFIX")
LINK_FLAGS = ("-undefined", "dynamic_lookup") if sys.platform == "darwin" else ()
FLAGS = (*C_FLAGS, "-DNDEBUG", "-march=native", "-shared", "-s", *LINK_FLAGS)


def native_tree(files: Mapping[str, bytes], interpreted: Collection[str] = ()) -> Path:
    """Return a cached folder that holds the files, with native modules beside their sources.

    The modules whose paths are in `interpreted`, and all that cimport them, stay source.
    """
    steps = {module.stem: _native_step(module) for module in compiled_modules(files, interpreted)}

    def make(out: Path) -> None:
        run_steps("Compiling for this machine", steps.values())
        write_files(out, files)
        for stem, step in steps.items():
            shutil.copy(step.folder() / "module.so", out / f"{stem}{SUFFIX}")

    return cached("native-tree", digest(files, *(step.key for step in steps.values())), make)


def native_files(files: Mapping[str, bytes], interpreted: Collection[str] = ()) -> dict[str, bytes]:
    """Return the files together with the native modules of `native_tree`."""
    tree = native_tree(files, interpreted)
    natives = sorted(tree.rglob(f"*{SUFFIX}"))
    return {**files, **{path.relative_to(tree).as_posix(): path.read_bytes() for path in natives}}


def _native_step(module: Module) -> Step:
    source = c_step(module)

    def make(out: Path) -> None:
        if sys.platform == "win32":
            raise CourseError("native modules need Linux or macOS: on Windows, use WSL")
        headers = python_headers()
        # Debian's pyconfig.h includes a file from the folder above.
        includes: list[str | Path] = ["-I", headers, "-idirafter", headers.parent]
        run_zig(
            ["cc", *FLAGS, *includes, C_FILE, "-o", out / "module.so"],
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
        first_core = info.read_text().partition("\n\n")[0].splitlines()
        fields = ("model", "flags", "Features", "CPU part", "isa")
        return "\n".join(line for line in first_core if line.startswith(fields))
    return run_zig(["cc", "-march=native", "-dM", "-E", "-x", "c", "-"], "cannot run Zig")
