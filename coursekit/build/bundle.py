"""Bundles the site's TypeScript and CSS with esbuild."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from coursekit.build.cache import cached, digest
from coursekit.build.tools import find_node, npm_package, run_tool
from coursekit.files import read_folder

BUNDLER = Path(__file__).with_name("bundle.mjs")
# The last is npm's record of what is really installed.
SETTINGS = ("package.json", "tsconfig.json", "node_modules/.package-lock.json")


@dataclass(frozen=True)
class Bundle:
    """A flat folder of files with hashed names, and the two among them that a page links."""

    folder: Path
    script: str
    stylesheet: str


def build_bundle(root: Path, catalog: Mapping[str, object]) -> Bundle:
    """Bundle site_assets/. The page's script can import `catalog` as "course:catalog"."""
    _, version = npm_package(root, "esbuild")
    catalog_json = json.dumps(catalog)

    def make(out: Path) -> None:
        command: list[str | Path] = [find_node(), BUNDLER, root, out / "files", catalog_json]
        (out / "entries.json").write_text(run_tool(command, "cannot bundle the site's assets"))

    settings = {name: (root / name).read_bytes() for name in SETTINGS if (root / name).is_file()}
    sources = read_folder(root, "site_assets")
    key = digest(BUNDLER.read_bytes(), version, catalog_json, settings, sources)
    folder = cached("bundle", key, make)
    return Bundle(folder / "files", **json.loads((folder / "entries.json").read_bytes()))
