"""The MkDocs plugin `course`: a thin layer over the directives and the asset builder."""

import logging
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from coursekit.build.assets import WORKER, Assets, build_assets
from coursekit.build.record import write_record
from coursekit.checking.validation import validate
from coursekit.credits import page as credits_page
from coursekit.credits.gather import gather
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.pages.extension import CourseExtension
from coursekit.pages.sections import page_of
from coursekit.site.links import dead_links
from coursekit.site.options import CourseOptions, check_colours, published
from coursekit.site.stamp import PLACEHOLDER, stamp
from coursekit.workspace.downloads import build_downloads

SOURCES = ("engine", "lessons", "site_assets")
"""The folders besides `docs/` that a site is made from."""

_LESSONS_ENTRY = "lessons/"
# The theme's files that no page asks for. Our scripts and styles are inlined or bundled. Search in
# other languages than English is large, and partly under licences that the site does not take.
_UNUSED = ("scripts/", "styles/", "assets/javascripts/lunr/", "assets/images/favicon.png")
log = logging.getLogger("mkdocs.plugins.course")


class CoursePlugin(BasePlugin[CourseOptions]):  # type: ignore[no-untyped-call]
    """Adds the lessons to the navigation, the directives to Markdown and the assets to the site."""

    def on_config(self, config: MkDocsConfig) -> None:
        whole = Course.load(Path(config.config_file_path).parent)
        self._course = published(whole, self.config)
        check_colours(whole.root, config.extra.get("colours", {}))
        validate(whole)
        self._directives = CourseExtension(self._course)
        self._directives.absent |= _play_pages(whole) - _play_pages(self._course)
        self._pages: list[Page] = []
        config["markdown_extensions"].append(self._directives)
        config.extra["build"] = PLACEHOLDER
        config.extra["offline"] = self.config.offline
        config["nav"] = self._with_lessons(config.nav)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for lesson in self._course.lessons:
            if not files.get_file_from_path(page_of(lesson)):
                raise CourseError(f"docs/{page_of(lesson)}: this lesson's page is missing")
        for file in list(files):
            is_unused = file.src_dir != config.docs_dir and file.src_uri.startswith(_UNUSED)
            if is_unused or file.src_uri in self._directives.absent:
                files.remove(file)
        logo = config.theme.get("logo")
        if logo and "//" not in logo and not files.get_file_from_path(logo):
            raise CourseError(f"mkdocs.yml: the logo, docs/{logo}, does not exist")
        assets = build_assets(self._course)
        for name, path in (assets.files | build_downloads(self._course)).items():
            if name != WORKER or self.config.offline:
                files.append(File.generated(config, name, abs_src_path=str(path)))
        script = ExtraScriptValue(assets.script)
        script.type = "module"
        config.extra_javascript.append(script)
        config.extra_css.append(assets.stylesheet)
        config.extra["fonts"] = [name for name in assets.files if name.endswith(".woff2")]
        if files.get_file_from_path(credits_page.PAGE):
            self._add_credits(assets, files, config)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        self._directives.page = page.file.src_uri
        self._pages.append(page)
        if page.file.src_uri == credits_page.PAGE:
            return markdown.replace(credits_page.DIRECTIVE, self._credits)
        return markdown

    @event_priority(-100)  # After the plugins that write the search index and their own styles.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        for page in self._pages:
            for link in dead_links(page.content or "", Path(page.file.abs_dest_path), site):
                log.warning("docs/%s: the link %s leads nowhere", page.file.src_uri, link)
        stamp(site)
        write_record(site)

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, CourseError):
            raise Abort(str(error)) from error

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        for folder in SOURCES:
            server.watch(str(self._course.root / folder))

    def _add_credits(self, assets: Assets, files: Files, config: MkDocsConfig) -> None:
        maps = [Path(it.abs_src_path or "") for it in files if it.src_uri.endswith(".map")]
        sections = gather(self._course.root, assets.packages, maps)
        self._credits = credits_page.tables(sections)
        for name, text in credits_page.texts(self._course.root, sections).items():
            files.append(File.generated(config, name, content=text))

    def _with_lessons(self, nav: object) -> object:
        """The navigation, with its `lessons/` entry replaced by the lessons' pages."""
        if isinstance(nav, list):
            entries: list[object] = []
            for entry in nav:
                page = next(iter(entry.values())) if isinstance(entry, dict) else entry
                if isinstance(page, str) and page in self._directives.absent:
                    continue
                is_bare = entry == _LESSONS_ENTRY
                entries += self._lessons() if is_bare else [self._with_lessons(entry)]
            return entries
        if isinstance(nav, dict):
            return {title: self._with_lessons(entry) for title, entry in nav.items()}
        return self._lessons() if nav == _LESSONS_ENTRY else nav

    def _lessons(self) -> list[object]:
        entries: list[object] = []
        for title, lessons in self._course.parts():
            pages = [{lesson.label: page_of(lesson)} for lesson in lessons]
            entries += [{title: pages}] if title else pages
        return entries


def _play_pages(course: Course) -> set[str]:
    return {f"play/{board.game}.md" for lesson in course.lessons for board in lesson.boards}
