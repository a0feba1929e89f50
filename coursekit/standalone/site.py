"""Writes a folder that any static host can serve, under any path: a page, a board, licences."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from coursekit.build.assets import FOLDER, build_assets
from coursekit.build.bundle import build_bundle
from coursekit.build.publish import publish
from coursekit.build.record import built_names, write_record
from coursekit.credits.gather import TEST_RUNNER, THEME, gather
from coursekit.model.course import Course
from coursekit.model.files import Files
from coursekit.standalone.page import page

ENTRY = "site_assets/standalone.ts"
LICENCES = "licences.txt"
FOOTER = f'<p><small>Made with Ply by Ply. <a href="{LICENCES}">Licences</a></small></p>'
NO_JEKYLL = ".nojekyll"  # Or GitHub Pages drops some names, and takes some files for templates.


def check_out(out: Path, kind: str) -> list[str]:
    """Refuse all but a new or empty folder, or a site of this kind, whose names are returned."""
    return built_names(out, _record(kind))


def write_site(
    course: Course,
    lesson: int,
    out: Path,
    *,
    kind: str,
    title: str,
    body: str,
    files: Files | None = None,
    changes: Mapping[str, Any] | None = None,
    guests: Files | None = None,
    entry: str = ENTRY,
) -> None:
    """Write index.html, in whose `body` a <game-board> runs a lesson's engine.

    `kind` is a word for what the site is: it replaces only an earlier one of the same kind.
    `files` are added by their paths, `changes` replace entries of the catalog, and `entry` is the
    page's script. `guests` are Python files whose imports from the standard library must work.
    """
    check_out(out, kind)
    assets = build_assets(course, only={lesson}, guests=guests)
    catalog = dict(assets.catalog)
    catalog.update(changes or {}, playPages=[], saves=f"ply-by-ply-{kind}")
    bundle = build_bundle(course.root, catalog, entry)
    [engine] = catalog["lessons"]
    data = (each["path"] for each in engine["data"].values())
    runtime = catalog["runtime"]["sizes"].keys() - {catalog["runtime"]["stdlibRest"]}
    needed = [catalog["bridge"], *runtime, engine["wheel"], *data]
    sources = {name: assets.files.get(f"{FOLDER}/{name}") for name in needed}
    sources |= {path.name: path for path in bundle.folder.iterdir()}
    contents = {f"{FOLDER}/{name}": path.read_bytes() for name, path in sources.items() if path}
    links = f"{FOLDER}/{bundle.script}", f"{FOLDER}/{bundle.stylesheet}"
    contents |= {
        "index.html": page(title, body + FOOTER, *links),
        LICENCES: _licences(course.root, bundle.packages),
        NO_JEKYLL: b"",
        **(files or {}),
    }
    with tempfile.TemporaryDirectory(prefix="ply-site-") as scratch:
        site = Path(scratch, "site")
        for name, content in contents.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(content)
        write_record(site, _record(kind), hidden=[NO_JEKYLL])
        publish(site, out, replace=check_out(out, kind))


def _record(kind: str) -> str:
    return f".course-{kind}.json"


def _licences(root: Path, packages: list[dict[str, str]]) -> bytes:
    """The byte order mark tells a browser what many hosts leave unsaid."""
    sections = gather(root, packages, ())
    del sections[TEST_RUNNER], sections[THEME]
    texts = [f"Ply by Ply\n\n{(root / 'LICENSE').read_text(encoding='utf-8')}"]
    for part in (part for section in sections.values() for part in section):
        heading = " ".join(filter(None, [part.name, part.version, f"({part.licence})"]))
        texts.append("\n\n".join(filter(None, [heading, part.note, part.text])))
    return f"\n\n{'=' * 79}\n".join(texts).encode("utf-8-sig")
