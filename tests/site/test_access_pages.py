"""One tour of the built site: every page is still as it loads, passes axe, and fits a phone."""

import pytest
from playwright.sync_api import expect

from tests.site import audit
from tests.site.audit import DESKTOP, PHONE
from tests.site.editor_driver import Editor, first_move

PARTS = 4
UNFOLD = "document.querySelectorAll('details').forEach((it) => { it.open = true })"


def resize(page, viewport):
    page.set_viewport_size(viewport)
    audit.settle(page)


def growth(before, after):
    """A widget that changes its height moves the page, for whoever has scrolled to it."""
    pairs = zip(before, after, strict=True)
    return [f"<{tag}> went from {a} to {b} px" for (tag, a), (_, b) in pairs if abs(a - b) > 1]


def faults_of(page, url):
    resize(page, PHONE)
    with audit.first_paint(page, url):
        on_phone = audit.widget_heights(page)
        resize(page, DESKTOP)
        on_desktop = audit.widget_heights(page)
        resize(page, PHONE)
        page.evaluate("shifts.length = 0")
    audit.draw_widgets(page)
    faults = audit.shift_faults(page) + growth(on_phone, audit.widget_heights(page))
    faults += page.locator("article [role=alert]").all_text_contents()

    resize(page, DESKTOP)
    faults += [f"desktop, {it}" for it in growth(on_desktop, audit.widget_heights(page))]
    faults += audit.axe_faults_in_both_schemes(page)

    page.evaluate(UNFOLD)
    resize(page, PHONE)
    if (width := page.evaluate("document.documentElement.scrollWidth")) > PHONE["width"]:
        faults.append(f"{width} px wide on a phone")
    return faults + audit.axe_faults(page, ["scrollable-region-focusable"])


@pytest.mark.parametrize("part", range(PARTS))
def test_every_page_loads_still_passes_axe_and_fits_a_phone(new_visitor, site, part):
    visitor = new_visitor(has_touch=True, reduced_motion="reduce")
    audit.prepare(visitor.page)
    paths = audit.pages_of(site)
    assert {"", "404.html", "lessons/17-full-minimax/"} <= set(paths)
    faults = [
        f"/{path}: {fault}"
        for path in paths[part::PARTS]
        for fault in faults_of(visitor.page, visitor.url + path)
    ]
    assert not faults, "\n".join(faults)


def test_pages_with_a_board_on_top_load_still_on_a_desktop_too(new_visitor, site):
    visitor = new_visitor(viewport=DESKTOP)
    audit.prepare(visitor.page)
    play = [path for path in audit.pages_of(site) if path.startswith("play/")]
    for path in ["", "lessons/05-minimax/", *play]:
        with audit.first_paint(visitor.page, visitor.url + path):
            pass
        audit.draw_widgets(visitor.page)
        assert audit.shift_faults(visitor.page) == [], path


def test_the_editor_passes_axe_with_results_hints_and_the_solution_open(new_visitor):
    visitor = new_visitor(reduced_motion="reduce")
    page = visitor.page
    audit.prepare(page)
    visitor.open("lessons/00-start-here/")
    editor = Editor(page)
    editor.write(first_move("print('seen'); return game.legal_moves()[-1]"))
    editor.run()
    expect(editor.results.get_by_role("img", name="failed").first).to_have_text("✗")
    editor.button("Compare with the solution").click()
    page.evaluate(UNFOLD)
    assert audit.axe_faults_in_both_schemes(page) == []
    resize(page, PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_page_for_a_missing_address_finds_the_home_page_from_any_depth(visitor, site):
    missing = f"{visitor.url}lessons/99-nothing/"
    visitor.page.route(missing, lambda to: to.fulfill(path=site / "404.html"))
    visitor.page.goto(missing)
    expect(visitor.page.get_by_role("link")).to_have_attribute("href", visitor.url)
    visitor.problems = [it for it in visitor.problems if "assets/navigation.js" not in it]
