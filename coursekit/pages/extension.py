"""Expands `@@ directives` and `{{ values }}` in a page, before Markdown reads it."""

import posixpath
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import unquote, urlsplit
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import Lesson
from coursekit.pages import data, intervals, quotes, sections, stages, workshop

_DIRECTIVE = re.compile(r"(?P<margin>\s*)@@\s*(?P<name>[a-z]\S*)\s*(?P<arguments>.*?)\s*")
_FENCE = re.compile(r"[\s>]*(?P<fence>`{3,}(?=[^`]*$)|~{3,})(?P<rest>.*)")
_CODE_OR_VALUE = re.compile(r"(`+).+?(?<!`)\1(?!`)|\{\{\s*(?P<value>[^{}]+?)\s*\}\}")
_LISTING = re.compile(r"<pre>(.*?)</pre>", re.DOTALL)
_SHORT_LISTING = 4  # Lines.
_BEFORE_FENCES_ARE_READ = 35

_WITH_ARGUMENTS: dict[str, Callable[[Course, Lesson, str], str]] = {
    "snippet": quotes.snippet,
    "stub": quotes.stub,
    "run": quotes.run,
    "run-error": partial(quotes.run, status=2),
    "workshop": lambda course, _, arguments: workshop.link(course, arguments),
    "example": lambda course, _, arguments: quotes.example(course.whole, arguments),
    "docstrings": lambda course, _, pattern: quotes.docstrings(course.root, pattern),
    "table": lambda course, _, reference: data.table(course.root, reference, course.later),
    "intervals": lambda course, _, name: intervals.chart(course.root, name, course.later),
}
_LESSON_SECTIONS: dict[str, Callable[[Course, Lesson], str]] = {
    "build-it": sections.build_it,
    "done-when": sections.done_when,
    "answer-key": sections.answer_key,
}


class CourseExtension(Extension):
    """The directives of a course. Set `page`, a path inside `docs/`, before converting each page.

    The output needs the extensions admonition, tables, and pymdownx's details, superfences, tabbed.
    """

    def __init__(self, course: Course, page: str = "index.md") -> None:
        super().__init__()
        self.course = course
        self.page = page
        self.absent = {sections.page_of(lesson) for lesson in course.later}
        """The pages that this site does not have yet. A link to one becomes plain text."""

    def expand(self, text: str) -> str:
        """The page as plain Markdown. It changes whenever anything that the page quotes does."""
        return "\n".join(_Expander(self).run(text.split("\n")))

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Expander(self), "course", _BEFORE_FENCES_ARE_READ)
        md.treeprocessors.register(_Finisher(self), "course", 15)
        md.postprocessors.register(_ListingMarker(md), "course", 0)


class _Expander(Preprocessor):
    def __init__(self, extension: CourseExtension) -> None:
        super().__init__()
        self._extension = extension

    def run(self, lines: list[str]) -> list[str]:
        try:
            reached = stages.reached(self._extension.course, list(_mark_fences(lines)))
        except CourseError as error:
            raise CourseError(f"docs/{self._extension.page}: {error}") from error
        expanded = [line if fenced else self._expand(line) for line, fenced in reached]
        return "\n".join(expanded).split("\n")

    def _expand(self, line: str) -> str:
        directive = _DIRECTIVE.fullmatch(line)
        if not directive:
            return _CODE_OR_VALUE.sub(self._value, line)
        try:
            block = self._block(directive["name"], directive["arguments"])
        except CourseError as error:
            raise self._located(line.strip(), error) from error
        return f"\n{textwrap.indent(block, directive['margin'])}\n"

    def _value(self, match: re.Match[str]) -> str:
        if not match["value"]:
            return match[0]
        try:
            return data.value(self._extension.course.root, match["value"])
        except CourseError as error:
            raise self._located(match[0], error) from error

    def _block(self, name: str, arguments: str) -> str:
        course, page = self._extension.course, self._extension.page
        lesson = next((each for each in course.lessons if sections.page_of(each) == page), None)
        names = [*_WITH_ARGUMENTS, *_LESSON_SECTIONS, "lessons"]
        if name not in names:
            raise CourseError(f"no such directive (there are {', '.join(names)})")
        if bool(arguments) != (name in _WITH_ARGUMENTS):
            raise CourseError("it takes no arguments" if arguments else "it needs arguments")
        if name in _WITH_ARGUMENTS:
            if name.startswith("run") and not lesson:
                course = course.whole  # The manual is of the finished engine.
            return _WITH_ARGUMENTS[name](course, lesson or course.lessons[-1], arguments)
        if name == "lessons":
            return sections.syllabus(course, page)
        if lesson is None:
            raise CourseError("it belongs on a lesson's page")
        return _LESSON_SECTIONS[name](course, lesson)

    def _located(self, text: str, error: CourseError) -> CourseError:
        return CourseError(f"docs/{self._extension.page}: {text}: {error}")


class _Finisher(Treeprocessor):
    """Makes plain `<div>`s of the generated admonitions, and keeps answers out of the search."""

    def __init__(self, extension: CourseExtension) -> None:
        super().__init__()
        self._extension = extension

    def run(self, root: Element) -> None:
        folder = posixpath.dirname(self._extension.page)
        for link in root.iter("a"):
            target = posixpath.join(folder, unquote(urlsplit(link.get("href", "")).path))
            if posixpath.normpath(target) in self._extension.absent:
                link.tag, link.attrib = "span", {}
        for element in root.iter():
            classes = element.get("class", "")
            if classes.startswith("admonition ply-"):
                element.set("class", classes.removeprefix("admonition "))
            if classes in ("ply-solution", "ply-answer-key"):
                element.set("data-search-exclude", "")


class _ListingMarker(Postprocessor):
    """Keeps all but short listings out of the search's index, which they would swell."""

    def run(self, text: str) -> str:
        return _LISTING.sub(self._marked, text)

    @staticmethod
    def _marked(listing: re.Match[str]) -> str:
        if listing[1].count("\n") <= _SHORT_LISTING:
            return listing[0]
        return f'<pre data-search-exclude="">{listing[1]}</pre>'


def _mark_fences(lines: list[str]) -> Iterator[tuple[str, bool]]:
    """Each line, with whether it belongs to a fenced block of code."""
    opening = ""
    for line in lines:
        match = _FENCE.fullmatch(line)
        yield line, bool(opening or match)
        if match and not opening:
            opening = match["fence"]
        elif match and match["fence"].startswith(opening) and not match["rest"].strip():
            opening = ""
