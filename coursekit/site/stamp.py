"""Names a build by its contents, and writes that name where pages and browsers look for it."""

import hashlib
import json
import re
from pathlib import Path

from coursekit.build.cache import digest

STAMP = "ply-build.json"
PLACEHOLDER = "ply-build-to-come"
"""What pages have in place of the name, until the whole site is there to be hashed."""

_DATED = ("sitemap.xml", "sitemap.xml.gz")
_FILE_LINK = re.compile(r'(<(?:a|img|link|script)\b[^<>]*?\s(?:href|src)=")([^":?#]+\.\w+)"')
# The hashes of esbuild and of Material.
_HASHED = re.compile(r"(-[A-Z2-7]{8}|\.[0-9a-f]{8}\.min)\.\w+$")


def with_stamped_links(html: str) -> str:
    """Put the build in each link to a file of the site whose name has no hash."""

    def stamped(link: re.Match[str]) -> str:
        start, address = link.groups()
        if address.startswith("//") or address.endswith(".html") or _HASHED.search(address):
            return link[0]
        return f'{start}{address}?build={PLACEHOLDER}"'

    return _FILE_LINK.sub(stamped, html)


def stamp(site: Path) -> None:
    """Hash the finished site, and put the result in its pages and in STAMP."""
    hashes = {}
    for path in site.rglob("*"):
        name = path.relative_to(site).as_posix()
        if path.is_file() and not name.startswith(".") and name not in _DATED:
            hashes[name] = hashlib.sha256(path.read_bytes()).digest()
    build = digest(hashes)[:12]
    for page in site.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(PLACEHOLDER.encode(), build.encode()))
    (site / STAMP).write_text(json.dumps({"build": build}), encoding="utf-8")
