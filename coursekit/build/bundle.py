"""Bundles the site's TypeScript and CSS with esbuild."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from coursekit.build.cache import cached, digest, unpacked
from coursekit.build.npm import node_modules, npm_package
from coursekit.build.tools import find_node, run_tool
from coursekit.model.files import read_folder

BUNDLER = Path(__file__).with_name("bundle.mjs")
MAIN = "site_assets/main.ts"
SETTINGS = ("package.json", "tsconfig.json")
NPM_RECORD = ".package-lock.json"  # What is really installed.


@dataclass(frozen=True)
class Bundle:
    """A flat folder of files with hashed names, and the two among them that a page links."""

    folder: Path
    script: str
    stylesheet: str
    packages: list[dict[str, str]]
    """The npm packages in it, each with its name, version, licence and the licence's text."""
    worker: str = ""
    """The service worker, which only the course's own site has."""


def build_bundle(root: Path, catalog: Mapping[str, object], entry: str = MAIN) -> Bundle:
    """Bundle site_assets/. The page's script can import `catalog` as "course:catalog"."""
    _, version = npm_package(root, "esbuild")
    packages = node_modules(root)
    files = {name: (root / name).read_bytes() for name in SETTINGS if (root / name).is_file()}
    files |= read_folder(root, "site_assets") | {"catalog.json": json.dumps(catalog).encode()}

    def make(out: Path) -> None:
        # esbuild's hashes take in each file's relative path, so every build gets the same layout.
        with unpacked(files) as stage:
            command: list[str | Path] = [find_node(), BUNDLER, stage, packages, out / "files"]
            entries = run_tool([*command, entry], "cannot bundle the site's assets")
        (out / "entries.json").write_text(entries, encoding="utf-8")

    record = packages / NPM_RECORD
    installed = record.read_bytes() if record.is_file() else b""
    folder = cached("bundle", digest(BUNDLER.read_bytes(), version, installed, files, entry), make)
    return Bundle(folder / "files", **json.loads((folder / "entries.json").read_bytes()))
