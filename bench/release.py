"""The released commit, taken from git's history, for benchmarks to measure themselves against."""

import shutil
import sys
from pathlib import Path

from bench.registry import ROOT
from coursekit.build.cache import cached
from coursekit.build.tools import run_tool

COMMIT = "20530bb"
BUILD_ENGINE = """
from pathlib import Path
from coursekit.build.runtime import build_runtime
from coursekit.build.wheel import build_wheel
from coursekit.files import read_folder
engine = read_folder(Path.cwd(), "engine")
wheel = build_wheel(engine, 0)
print(wheel, build_runtime(Path.cwd(), wheel, engine.items()), sep="\\n")
"""


def released_tree() -> Path:
    """Return a folder of the release's files, with its npm packages."""

    def make(out: Path) -> None:
        archive = out / "release.zip"
        failure = f"git cannot export {COMMIT}, which needs a full clone"
        run_tool(["git", "archive", "--output", archive, COMMIT], failure, ROOT)
        shutil.unpack_archive(archive, out)
        archive.unlink()
        npm = [shutil.which("npm") or "npm", "ci", "--omit=dev", "--ignore-scripts"]
        run_tool(npm, f"npm cannot install the packages of {COMMIT}", out)

    return cached("release", COMMIT, make)


def released_engine() -> tuple[Path, Path]:
    """Return the release's wheel and runtime, as its own build code makes them."""
    command = [sys.executable, "-c", BUILD_ENGINE]
    wheel, runtime = run_tool(command, f"{COMMIT} does not build", released_tree()).splitlines()
    return Path(wheel), Path(runtime)
