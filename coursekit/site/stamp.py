"""Names a build by its contents, and tells its pages and its service worker what it is."""

import hashlib
import json
from fnmatch import fnmatch
from pathlib import Path

from coursekit.build.assets import WORKER
from coursekit.build.cache import digest

STAMP = "ply-build.json"
PLACEHOLDER = "ply-build-to-come"
"""What pages have in place of the name, until the whole site is there to be hashed."""

_DATED = ("sitemap.xml", "sitemap.xml.gz")
_SOLUTIONS = "assets/downloads/*-solution.zip"
# No page needs these. Of the solutions, the Workshop needs the last.
_NOT_KEPT = (WORKER, STAMP, "404.html", "*.gz", "*.map", "checkpoints.git/*", _SOLUTIONS)


def stamp(site: Path) -> None:
    """Hash the finished site, and put the result in its pages, in STAMP and in the worker."""
    paths = {path.relative_to(site).as_posix(): path for path in sorted(site.rglob("*"))}
    paths = {name: it for name, it in paths.items() if it.is_file() and not name.startswith(".")}
    hashes = {name: hashlib.sha256(path.read_bytes()).digest() for name, path in paths.items()}
    build = digest({name: it for name, it in hashes.items() if name not in _DATED})[:12]
    revisions = {name: it.hex()[:16] for name, it in hashes.items()}
    for name, page in paths.items():
        if name.endswith(".html") and PLACEHOLDER.encode() in (text := page.read_bytes()):
            page.write_bytes(text.replace(PLACEHOLDER.encode(), build.encode()))
            revisions[name] = build
    (site / STAMP).write_text(json.dumps({"build": build}), encoding="utf-8")
    if worker := paths.get(WORKER):
        kept = [name for name in paths if not any(fnmatch(name, it) for it in _NOT_KEPT)]
        kept += [name for name in paths if fnmatch(name, _SOLUTIONS)][-1:]
        files = {name: [revisions[name], paths[name].stat().st_size] for name in kept}
        head = f'const BUILD="{build}",FILES={json.dumps(files, separators=(",", ":"))};\n'
        worker.write_bytes(head.encode() + worker.read_bytes())
