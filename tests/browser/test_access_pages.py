"""One tour of the built site: every page loads still, passes axe, fits a phone, and plays.

Axe looks at each kind of element where it first appears, or everywhere under `make test-access`.
"""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.support import audit
from tests.support.audit import DESKTOP, PHONE
from tests.support.axe import Axe
from tests.support.editor_driver import COURSE, Editor, first_move
from tests.support.exchange_driver import Dialog

pytestmark = pytest.mark.slow

PARTS = 4
GAMES = ["chess", "othello", "filler"]
TOGGLE_FOLDS = """(self.folds ??= document.querySelectorAll("details:not([open])"))
  .forEach((it) => it.toggleAttribute("open"))"""
# It came too late for the first paint, so it is switched on as for a second page.
USE_TEXT_FACE = """document.documentElement.toggleAttribute("data-navigated", true);
  document.fonts.load("1em 'Source Serif 4 Again'").then(() => {})"""
LESSONS = {f"lessons/{lesson.slug}/": lesson for lesson in COURSE.lessons}
COMPILED_MODULES = """() => python.runPython(`
import json, sys
json.dumps({
    module.__name__: open(module.__loader__.path, "rb").read(4).hex()
    for module in list(sys.modules.values())
    if getattr(module, "__name__", "").startswith("engine.")
    and not module.__file__.endswith(".py")
})`)"""


@pytest.fixture(scope="module")
def axe():
    return Axe(everywhere=os.environ.get("PLY_AXE") == "everywhere")


@pytest.fixture
def page(visitor):
    """With no transitions, colours and sizes are final as soon as they change."""
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.page.set_viewport_size(DESKTOP)
    visitor.page.add_init_script(audit.WATCH_SHIFTS)
    return visitor.page


def resize(page, viewport):
    page.set_viewport_size(viewport)
    audit.settle(page)


def growth(before, after):
    """A widget that changes its height moves the page, for whoever has scrolled to it."""
    pairs = zip(before, after, strict=True)
    return [f"<{tag}> went from {a} to {b} px" for (tag, a), (_, b) in pairs if abs(a - b) > 1]


def faults_of(page, url, axe):
    """Starts and ends at a desktop's size, because each change of size takes time."""
    with audit.first_paint(page, url):
        on_desktop = audit.widget_heights(page)
        resize(page, PHONE)
        on_phone = audit.widget_heights(page)
        page.evaluate("shifts.length = 0")
    audit.draw_widgets(page)
    faults = audit.shift_faults(page) + growth(on_phone, audit.widget_heights(page))
    faults += page.locator("article [role=alert]").all_text_contents()
    faults += page.evaluate("document.getAnimations().map((it) => `moves: ${it.animationName}`)")

    page.evaluate(USE_TEXT_FACE)
    page.evaluate(TOGGLE_FOLDS)
    audit.settle(page)
    if (width := page.evaluate("document.documentElement.scrollWidth")) > PHONE["width"]:
        faults.append(f"{width} px wide on a phone")
    faults += axe.scrolling_faults(page)
    page.evaluate(TOGGLE_FOLDS)

    resize(page, DESKTOP)
    faults += [f"desktop, {it}" for it in growth(on_desktop, audit.widget_heights(page))]
    return faults + axe.faults(page)


def check_that_a_move_gets_a_legal_reply_from_wasm(visitor, lesson):
    board = visitor.board()
    board.play(board.state["legalMoves"][0])
    if not lesson.boards[0].opponents:
        board.play(board.state["legalMoves"][0])
    board.wait_for_plies(2)

    wheels = [url for url in visitor.requests if url.endswith(".whl")]
    assert len(wheels) == len(set(wheels))
    magic = json.loads(visitor.workers("rules")[0].evaluate(COMPILED_MODULES))
    assert (f"engine.{board.game}.game" in magic) == (
        f"engine/{board.game}/game.pxd" in COURSE.files
    )
    assert set(magic.values()) == {b"\0asm".hex()}


@pytest.mark.parametrize("part", range(PARTS))
def test_every_page_loads_still_passes_axe_fits_a_phone_and_plays(visitor, page, site, axe, part):
    screen = visitor.context.new_cdp_session(page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    paths = audit.pages_of(site)
    assert {"", "404.html", *LESSONS} <= set(paths)
    faults = []
    for path in paths[part::PARTS]:
        visitor.requests.clear()
        faults += [f"/{path}: {fault}" for fault in faults_of(page, visitor.url + path, axe)]
        if path in LESSONS:
            check_that_a_move_gets_a_legal_reply_from_wasm(visitor, LESSONS[path])
    assert page.evaluate("matchMedia('(pointer: coarse)').matches")
    assert not faults, "\n".join(faults)


def load_still(visitor, path):
    with audit.first_paint(visitor.page, visitor.url + path):
        pass
    audit.draw_widgets(visitor.page)
    assert audit.shift_faults(visitor.page) == [], path


def test_pages_with_a_board_on_top_load_still_on_a_desktop_too(visitor, page, site):
    play = {path for path in audit.pages_of(site) if path.startswith("play/")}
    for path in ["", "lessons/05-minimax/", *sorted(play - {f"play/{game}/" for game in GAMES})]:
        load_still(visitor, path)


def test_the_editor_passes_axe_with_results_hints_and_the_solution_open(visitor, page, axe):
    visitor.open("lessons/00-start-here/")
    editor = Editor(page)
    expect(editor.element.locator(".cm-scroller")).to_have_css("opacity", "1")
    editor.write(first_move("print('seen'); return game.legal_moves()[-1]"))
    editor.run()
    expect(editor.results.get_by_role("img", name="failed").first).to_have_text("✗")
    editor.button("Compare with the solution").click()
    page.evaluate(TOGGLE_FOLDS)
    assert axe.faults(page) == []
    resize(page, PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize("game", GAMES)
def test_a_play_page_loads_still_and_its_dialogs_pass_axe_on_a_phone(visitor, page, axe, game):
    load_still(visitor, f"play/{game}/")
    resize(page, PHONE)
    board = visitor.board()
    board.play(board.state["legalMoves"][0])
    board.wait_for_plies(2)
    faults = []

    def check(name):
        faults.extend(f"{name}: {fault}" for fault in axe.faults(page))
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], name

    # Only the scores and the position editor differ between the games.
    board.button("Analysis").press("Enter")
    expect(board.element.locator(".score-row").first).to_be_visible()
    check("Analysis")
    board.button("Players").press("Enter")
    if game == "chess":
        check("Players")
    for name in ["Position", "Import", "Export"] if game == "chess" else ["Position"]:
        board.button(name).press("Enter")
        dialog = Dialog(board)
        expect(dialog.text).to_be_visible()
        expect(dialog.element.locator(":focus")).to_be_visible()
        assert dialog.element.evaluate("it => it.scrollWidth <= it.clientWidth"), name
        check(name)
        page.keyboard.press("Escape")
        expect(board.button(name)).to_be_focused()
    assert not faults, "\n".join(faults)


def test_axe_finds_a_fault_in_a_new_kind_of_element_on_a_page_that_it_knows(visitor, page, site):
    axe = Axe(everywhere=False)
    visitor.open(audit.plain_pages(site)[0])
    assert axe.faults(page) == []
    page.locator("article > p").last.evaluate("it => it.innerHTML = '<a-toy><button>'")
    assert [fault.partition(":")[0] for fault in axe.faults(page)] == ["button-name"]


def test_the_page_for_a_missing_address_finds_the_home_page_from_any_depth(visitor, page, site):
    missing = f"{visitor.url}lessons/99-nothing/"
    page.route(missing, lambda to: to.fulfill(path=site / "404.html"))
    page.goto(missing)
    expect(page.get_by_role("link")).to_have_attribute("href", visitor.url)
    visitor.problems = [it for it in visitor.problems if "ply-build.json" not in it]
