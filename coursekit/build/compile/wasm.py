"""Compiles modules to Wasm, and links them into one library that Pyodide can load."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from coursekit.build.cache import cache_dir, cached, digest, unpacked, write_files
from coursekit.build.compile import dispatch, passes
from coursekit.build.compile.constants import constants_of
from coursekit.build.compile.modules import Module
from coursekit.build.compile.translate import C_FILE, C_FLAGS, ZIG_VERSION, c_step
from coursekit.build.steps import Step
from coursekit.build.tools import ZIG_HOME, python_headers, run_zig

OBJECT_FILE, WASM_FILE = "module.o", "library.so"
OUR_HEADERS = {
    name: Path(__file__).with_name(name).read_bytes()
    for name in ("pyconfig.h", "refcounts.h", "shortcuts.h")
}
PASSES = b"".join(Path(str(each.__file__)).read_bytes() for each in (dispatch, passes))
FLAGS = (
    *C_FLAGS,
    "-DNDEBUG",
    "-target",
    "wasm32-emscripten",
    # Spelled out, because Zig's default has extended-const, which Node 20 refuses to load.
    "-mcpu=mvp+mutable_globals+sign_ext+nontrapping_fptoint+bulk_memory+simd128",
    # The link inlines small functions across modules.
    "-flto=thin",
    # The stable ABI lets any host's headers build for Pyodide's Python.
    "-DPy_LIMITED_API=0x030B0000",
    # Zig has no Emscripten headers. Its WASI ones describe the same musl, and ask for this macro.
    "-D__wasi__",
)
LIBC_HEADERS = ("wasm-wasi-musl", "generic-musl")
LINK_FLAGS = (
    "-shared",
    "--lto-O3",
    # A loop over 16-bit numbers then takes eight at a time, even if it sums them in 32 bits.
    "-mllvm=-vectorizer-maximize-bandwidth",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    # For a profile with the names of functions, use --strip-debug in place of these two.
    "--strip-all",
    "--compress-relocations",
)


def object_steps(modules: Sequence[Module], files: Mapping[str, bytes]) -> list[Step]:
    """Return steps whose folders each hold a module as OBJECT_FILE. Lessons share most of them."""
    return [_object_step(each, files, dispatch.overrides_of(each, modules)) for each in modules]


def _object_step(
    module: Module, files: Mapping[str, bytes], overrides: Mapping[str, list[str]]
) -> Step:
    source = c_step(module)
    name = PurePosixPath(module.stem.removesuffix("/__init__")).name
    constants = {name: it.value for name, it in constants_of(module, files).items()}
    flags = (*FLAGS, f"-DPyInit_{name}={_init_function(module)}")

    def make(out: Path) -> None:
        includes = [f"-I{_wasm_headers()}", "-include", "refcounts.h", "-include", "shortcuts.h"]
        for folder in LIBC_HEADERS:
            includes += ["-isystem", str(ZIG_HOME / "lib/libc/include" / folder)]
        c = passes.tuned(
            (source.folder() / C_FILE).read_text(encoding="utf-8"), module, constants, overrides
        )
        c_file = f"{module_name(module)}.c"  # The link tells static names apart by their file.
        with unpacked({c_file: c.encode()}) as scratch:
            run_zig(
                ["cc", *flags, *includes, "-c", c_file, "-o", out / OBJECT_FILE],
                f"cannot compile {module.path} to Wasm",
                scratch,
            )

    facts = repr((constants, overrides))
    key = digest(source.key, *flags, facts, PASSES, OUR_HEADERS, ZIG_VERSION, sys.version)
    return Step("wasm", key, module.path, make)


def library_step(modules: Sequence[Module], files: Mapping[str, bytes]) -> Step:
    """Return the step whose folder holds all the modules as WASM_FILE."""
    objects = object_steps(modules, files)
    exports = [f"--export={_init_function(module)}" for module in modules]

    def make(out: Path) -> None:
        inputs = [step.folder() / OBJECT_FILE for step in objects]
        reuse = f"--thinlto-cache-dir={cache_dir() / 'lto'}"  # Lessons share most of the work.
        link = ["wasm-ld", *LINK_FLAGS, reuse, *exports, "-o", WASM_FILE]
        run_zig([*link, *inputs], "cannot link the Wasm library", out)

    key = digest(*LINK_FLAGS, *(step.key for step in objects))
    return Step("wasm-library", key, f"a library of {len(modules)} modules", make)


def module_name(module: Module) -> str:
    return module.stem.removesuffix("/__init__").replace("/", ".")


def _init_function(module: Module) -> str:
    return f"PyInit_{module_name(module).replace('.', '_')}"


def _wasm_headers() -> Path:
    """Copy Python's headers to swap one file: Python.h includes the pyconfig.h beside itself."""
    headers = python_headers()

    def make(out: Path) -> None:
        shutil.copytree(headers, out, dirs_exist_ok=True, copy_function=shutil.copyfile)
        write_files(out, OUR_HEADERS)

    return cached("wasm-headers", digest(sys.version, OUR_HEADERS), make)
