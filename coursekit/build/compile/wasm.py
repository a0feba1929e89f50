"""Compiles a module to a Wasm library that Pyodide can import."""

import shutil
import sys
from pathlib import Path, PurePosixPath

from coursekit.build.cache import cached, digest, write_files
from coursekit.build.compile.modules import Module
from coursekit.build.compile.translate import C_FILE, C_FLAGS, ZIG_VERSION, c_step
from coursekit.build.steps import Step
from coursekit.build.tools import ZIG_HOME, python_headers, run_zig

WASM_FILE = "module.so"
OUR_HEADERS = {
    name: Path(__file__).with_name(name).read_bytes()
    for name in ("pyconfig.h", "refcounts.h", "shortcuts.h")
}
FLAGS = (
    *C_FLAGS,
    "-DNDEBUG",
    "-target",
    "wasm32-emscripten",
    # Spelled out, because Zig's default has extended-const, which Node 20 refuses to load.
    "-mcpu=mvp+mutable_globals+sign_ext+nontrapping_fptoint+bulk_memory",
    # The stable ABI lets any host's headers build for Pyodide's Python.
    "-DPy_LIMITED_API=0x030B0000",
    # Zig has no Emscripten headers. Its WASI ones describe the same musl, and ask for this macro.
    "-D__wasi__",
)
LIBC_HEADERS = ("wasm-wasi-musl", "generic-musl")
LINK_FLAGS = (
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    # For a profile with the names of functions, use --strip-debug in place of these two.
    "--strip-all",
    "--compress-relocations",
)


def wasm_step(module: Module) -> Step:
    """Return the step whose folder holds the module as WASM_FILE."""
    source = c_step(module)
    name = PurePosixPath(module.stem.removesuffix("/__init__")).name
    failure = f"cannot compile {module.path} to Wasm"

    def make(out: Path) -> None:
        includes = [f"-I{_wasm_headers()}", "-include", "refcounts.h", "-include", "shortcuts.h"]
        for folder in LIBC_HEADERS:
            includes += ["-isystem", str(ZIG_HOME / "lib/libc/include" / folder)]
        compiled = out / "module.o"
        run_zig(["cc", *FLAGS, *includes, "-c", C_FILE, "-o", compiled], failure, source.folder())
        link = ["wasm-ld", *LINK_FLAGS, f"--export=PyInit_{name}", compiled.name, "-o", WASM_FILE]
        run_zig(link, failure, out)
        compiled.unlink()

    key = digest(source.key, *FLAGS, *LINK_FLAGS, OUR_HEADERS, ZIG_VERSION, sys.version)
    return Step("wasm", key, module.path, make)


def _wasm_headers() -> Path:
    """Copy Python's headers to swap one file: Python.h includes the pyconfig.h beside itself."""
    headers = python_headers()

    def make(out: Path) -> None:
        shutil.copytree(headers, out, dirs_exist_ok=True, copy_function=shutil.copyfile)
        write_files(out, OUR_HEADERS)

    return cached("wasm-headers", digest(sys.version, OUR_HEADERS), make)
