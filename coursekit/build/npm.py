"""Finds the npm packages of a course: in its own `node_modules`, or else in the cache."""

import json
import shutil
import sysconfig
from pathlib import Path

from coursekit.build.cache import digest, write_files
from coursekit.build.steps import Step, run_steps
from coursekit.build.tools import find_node, run_tool
from coursekit.model.errors import CourseError

FOLDER = "node_modules"
PINS = ("package.json", "package-lock.json")
INSTALL = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
# esbuild's program is an optional package, so npm reports success even if it failed to arrive.
TRY_ESBUILD = 'require("esbuild").transformSync("")'


def node_modules(root: Path) -> Path:
    """Return the folder of the course's npm packages, installing them if there is none."""
    if (root / FOLDER).is_dir():
        return root / FOLDER
    pins = {name: (root / name).read_bytes() for name in PINS}

    def make(out: Path) -> None:
        node, npm = find_node(), shutil.which("npm")
        if npm is None:
            raise CourseError("npm is not on PATH: install it with Node.js, from nodejs.org")
        write_files(out, pins)
        failure = "npm cannot install the site's packages, which needs the network once"
        run_tool([npm, *INSTALL], failure, out)
        run_tool([node, "--eval", TRY_ESBUILD], failure, out)

    key = digest(pins, *INSTALL, sysconfig.get_platform())
    step = Step("npm", key, "Pyodide and the site's other packages", make)
    run_steps("Installing with npm", [step])
    return step.folder() / FOLDER


def npm_package(root: Path, name: str) -> tuple[Path, str]:
    """Return the folder and version of an npm package, which must be as package.json pins it."""
    folder = node_modules(root) / name
    if not (folder / "package.json").is_file():
        raise CourseError(f"the npm package {name} is not installed: run `npm ci` in {root}")
    installed: str = json.loads((folder / "package.json").read_bytes())["version"]
    pinned = json.loads((root / "package.json").read_bytes())["dependencies"][name]
    if installed != pinned:
        raise CourseError(
            f"package.json pins {name} {pinned}, but {installed} is installed: "
            f"run `npm ci` in {root}"
        )
    return folder, installed
