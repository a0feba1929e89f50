"""Finds dead links in built pages. MkDocs checks those written in Markdown, but not raw HTML."""

from collections.abc import Iterator
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    """The links out of some HTML, and the anchors in it."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.links: list[str] = []
        self.anchors: set[str] = set()
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value for name, value in attrs if value and name in ("href", "src")]
        self.anchors |= {value for name, value in attrs if value and name in ("id", "name")}


# Many links lead to one page, and most pages are the same from one rebuild to the next.
_parsed = lru_cache(maxsize=256)(_Page)


def dead_links(content: str, page: Path, site: Path) -> Iterator[str]:
    """The links in `content`, the body of the built file `page`, that lead nowhere in `site`."""
    own = _parsed(content)
    for link in own.links:
        url = urlsplit(link)
        if url.scheme or url.netloc or (not url.path and unquote(url.fragment) in own.anchors):
            continue
        target = (page.parent / unquote(url.path)).resolve() if url.path else page.resolve()
        if target.is_dir():
            target /= "index.html"
        found = target.is_file() and target.is_relative_to(site.resolve())
        if found and url.fragment and target.suffix == ".html":
            found = unquote(url.fragment) in _parsed(target.read_text(encoding="utf-8")).anchors
        if not found:
            yield link
