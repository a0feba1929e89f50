"""Drives a <lesson-editor> as a reader does."""

import re

from playwright.sync_api import expect

from coursekit.model.course import Course
from tests.support.driver import ROOT

COURSE = Course.load(ROOT)
ENDED = re.compile(r"tests pass|could not run|Stopped")
# CodeMirror draws only the lines in view, so the whole text is read by copying it.
COPY = """code => {
  const clipboardData = new DataTransfer();
  code.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
  return clipboardData.getData("text/plain");
}"""


def first_move(body):
    """Lesson 00's file, with `body` as its exercise."""
    starter = COURSE.starter(0)["engine/players/first.py"].decode()
    return starter.replace('raise NotImplementedError("Write first_move")', body)


def needs_a_page(lesson):
    """Whether "Play my code" is tried in a page, or only in Python, which costs a tenth as much.

    A figure needs a page. So do the pool (16), and one each of a program (3) and a command (14).
    """
    tags = {exhibit.tag for exhibit in lesson.my_code.show}
    return bool(tags - {None, "game-board"}) or lesson.number in (3, 14, 16)


class Editor:
    def __init__(self, page):
        self.page, self.element = page, page.locator("lesson-editor")
        self.code = self.element.get_by_role("textbox", name="Your code in")
        self.status = self.element.locator(".ed-status")
        self.results = self.element.locator(".ed-results")
        self.reach()

    @classmethod
    def alone(cls, visitor, lesson):
        """On a page with no board, which would start workers of its own."""
        visitor.open_html(f'<lesson-editor lesson="{lesson}"></lesson-editor>')
        return cls(visitor.page)

    def reach(self):
        self.element.scroll_into_view_if_needed()
        expect(self.code).to_be_visible()

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def notice(self, words):
        return self.element.get_by_role("alert").filter(has_text=words)

    @property
    def text(self):
        self.code.press("ControlOrMeta+a")
        return self.code.evaluate(COPY)

    def write(self, text, path=None):
        if path:
            self.element.get_by_title(path).click()
            expect(self.code).to_have_attribute("aria-label", f"Your code in {path}")
        self.code.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def run(self):
        """Run the tests to their end, and return the line that sums them up."""
        self.button("Run tests").click()
        expect(self.status).to_have_text(ENDED, timeout=300_000)
        return self.status.inner_text()
