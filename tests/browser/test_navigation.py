"""Going from page to page: Back, the search, and what an old browser is told."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import audit

pytestmark = pytest.mark.slow

LESSON = "lessons/05-minimax/"
TOP = "it => it.getBoundingClientRect().top"
INDEX = {
    "config": {"lang": ["en"], "separator": " ", "pipeline": [], "fields": {"text": {"boost": 1}}},
    "docs": [{"location": "reference/glossary/", "title": "Glossary", "text": "Zobrist"}],
}


@pytest.fixture
def page(visitor):
    """With a search index that takes no time to read."""
    visitor.page.route("**/search_index.json*", lambda to: to.fulfill(body=json.dumps(INDEX)))
    return visitor.page


def arrive(page, title):
    heading = page.locator(".md-content h1")
    expect(heading).to_contain_text(title)
    audit.settle(page)
    return heading


def search(page, words):
    page.locator(".md-search__input").press_sequentially(words)
    result = page.locator(".md-search-result__link")
    expect(result).to_have_attribute("href", re.compile(f"h={words}$"))
    return result


def test_back_returns_to_the_same_place_below_boards_and_an_open_fold(visitor, page):
    visitor.hold_python()
    visitor.open(LESSON)
    fold = page.locator(".md-content__inner > details").first
    fold.locator("summary").click()
    passage = page.locator("#build-it")
    passage.evaluate("it => it.scrollIntoView({ block: 'center' })")
    audit.settle(page)
    top = passage.evaluate(TOP)
    for _ in range(2):
        page.locator(".md-nav--primary a[href$='glossary/']").dispatch_event("click")
        arrive(page, "Glossary")
        assert page.evaluate("scrollY") == 0
        page.go_back()
        arrive(page, "Minimax")
        assert passage.evaluate(TOP) == pytest.approx(top, abs=2)
        expect(fold).to_have_attribute("open", "")


def test_on_a_phone_a_result_opens_at_its_heading_and_back_returns(visitor, page):
    visitor.hold_python()
    page.set_viewport_size(audit.PHONE)
    visitor.open(LESSON)
    passage = page.locator("#build-it")
    passage.evaluate("it => it.scrollIntoView({ block: 'center' })")
    audit.settle(page)
    top = passage.evaluate(TOP)
    page.locator(".md-header__button[for=__search]").dispatch_event("click")
    result = search(page, "zobrist")
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    result.click()
    heading = arrive(page, "Glossary")
    expect(page.locator("body")).not_to_have_attribute("data-md-scrolllock", "")
    expect(heading).to_be_in_viewport()
    expect(heading).to_be_focused()
    page.go_back()
    arrive(page, "Minimax")
    assert passage.evaluate(TOP) == pytest.approx(top, abs=2)


def test_a_search_marks_the_text_and_leaves_the_board_alone(visitor, page):
    index = []
    page.route("**/search_index.json*", lambda route: index.append(route))
    visitor.hold_python()
    board = visitor.open("play/chess/?h=python+opponent")
    expect(board.status).to_contain_text("Python")
    index[0].fulfill(body=json.dumps(INDEX))
    expect(page.locator("p > mark").first).to_have_text("opponent")
    assert board.element.locator("mark").count() == 0


@pytest.mark.parametrize(
    ("lack", "need"),
    [
        ("delete AbortSignal.any", "Safari 17.4"),
        ("delete self.WebAssembly", "WebAssembly"),
        ("WebAssembly.validate = () => false", "SIMD"),
    ],
)
def test_a_browser_that_cannot_run_the_site_is_told_what_it_needs(visitor, page, lack, need):
    page.add_init_script(lack)
    visitor.open("reference/glossary/")
    expect(page.get_by_role("alert")).to_contain_text(need)
    expect(page.get_by_role("alert")).to_be_in_viewport()
