"""Lets `course serve` keep the pages that an edit did not touch, and say what it made again."""

import re
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from coursekit.build.cache import digest
from coursekit.model.files import under
from coursekit.pages.extension import CourseExtension
from coursekit.pages.markup import counted
from coursekit.site.options import CourseOptions

# mkdocstrings fills such a block from the engine's source.
_API_BLOCK = re.compile(r"^\s*::: ", re.MULTILINE)
_COUNTED = {"engine bundle": "*.whl", "editor file": "*/exercises/*", "zip": "*/downloads/*"}
_SINGLE = {
    "the git repository": "*.pack",
    "the script": "assets/main-*.js",
    "the styles": "assets/main-*.css",
}
_MOST_PAGES_NAMED = 3


@dataclass
class _Converted:
    """A converted page, with the hash of all that it was converted from."""

    key: str
    page: Page


class Reuse(BasePlugin[CourseOptions]):  # type: ignore[no-untyped-call]
    """Joins one build after another, and spares each the Markdown that the last one converted.

    That halves the wait after a save. Every page still goes through the theme and the search's
    index, so its navigation and its links to assets are current.
    """

    def __init__(self) -> None:
        self._kept: dict[str, _Converted] = {}
        self._versions: set[tuple[str, str | None]] = set()
        self.news = ""
        """What the last good build made that the one before it had not."""

    def forget(self) -> None:
        self._kept = {}

    def accept(self) -> None:
        """Keep the build that has just succeeded. Nothing is kept of one that failed."""
        pages = [name for name, kept in self._pages.items() if kept is not self._kept.get(name)]
        made = [name for name, _ in self._new_versions - self._versions]
        self.news = _in_words(pages, made)
        self._kept, self._versions = self._pages, self._new_versions

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        extensions: list[object] = [*config.markdown_extensions]
        self._directives = next(it for it in extensions if isinstance(it, CourseExtension))
        self._settings = Path(config.config_file_path).read_bytes()
        self._pages: dict[str, _Converted] = {}
        self._new_versions = {_version(file) for file in files if file.generated_by}

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: Any, **_: Any) -> str:
        name, engine = page.file.src_uri, {}
        if _API_BLOCK.search(markdown):
            engine = under("engine", self._directives.course.files)
            config.plugins["mkdocstrings"].get_handler("python")  # Only then are its styles added.
        text = self._directives.expand(markdown)
        key = digest(self._settings, text, repr([page.title, page.meta]), engine)
        kept = self._kept.get(name)
        self._pages[name] = kept if kept and kept.key == key else _Converted(key, page)
        return markdown if self._pages[name].page is page else ""

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str | None:
        earlier = self._pages[page.file.src_uri].page
        if earlier is page:
            return html
        page.toc, page.present_anchor_ids = earlier.toc, earlier.present_anchor_ids
        page.title = earlier.title
        return earlier.content


def _version(file: File) -> tuple[str, str | None]:
    """An asset's name holds its hash. A zip's does not, but its place in the cache does."""
    return file.src_uri, file.abs_src_path if file.src_uri.endswith(".zip") else None


def _in_words(pages: list[str], files: list[str]) -> str:
    parts = pages if len(pages) <= _MOST_PAGES_NAMED else [counted(len(pages), "page")]
    for noun, pattern in _COUNTED.items():
        if count := sum(fnmatch(name, pattern) for name in files):
            parts.append(counted(count, noun))
    parts += [noun for noun, it in _SINGLE.items() if any(fnmatch(name, it) for name in files)]
    return ", ".join(parts)
