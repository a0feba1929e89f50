"""<my-code>: a reader's edits behind a board, in a figure and in a match, however they behave."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from coursekit.checking.answers import other_solution
from coursekit.model.course import Course
from tests.support.clock import Clock
from tests.support.driver import PATIENCE_MS, Board, board_tag
from tests.support.editor_driver import needs_a_page

pytestmark = pytest.mark.slow

COURSE = Course.load()
FIRST = "engine/players/first.py"
ANSWER = "return min(game.legal_moves(), key=game.move_text)"
LAST = ANSWER.replace("min", "max")
ASK = """
from sys import modules
wasm = [name for name, it in modules.items() if str(getattr(it, "__file__", "")).endswith(".so")]
" ".join(wasm) if "bridge.edits" in modules else ""
"""


def edited(lesson, path, old, new):
    text = COURSE.checkpoint(lesson)[path].decode()
    assert old in text
    return {path: text.replace(old, new, 1)}


def line_of(edits, words):
    [(path, text)] = edits.items()
    return f"{path}, line {text[: text.index(words)].count(chr(10)) + 1}"


def compiled_modules(visitor, once_there_is):
    """The Wasm modules in the workers that run edited code, some of which may still be starting."""
    for _ in range(PATIENCE_MS // 100):
        said = []
        for worker in visitor.workers():
            with suppress(Error):  # The page may end a spare worker while it is being asked.
                said.append(worker.evaluate("it => self.python?.runPython(it)", ASK))
        compiled = set(" ".join(filter(None, said)).split())
        if once_there_is in compiled:
            return compiled
        visitor.page.wait_for_timeout(100)
    pytest.fail(f"{once_there_is} is not among {sorted(compiled)}")


def layout_counter(page):
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def count():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "LayoutCount")

    return count


class Mine:
    def __init__(self, visitor, lesson, beside=""):
        visitor.open_html(f'<my-code lesson="{lesson}"></my-code>{beside}')
        self.element = visitor.page.locator("my-code")
        self.board = Board(self.element.locator("game-board"))
        expect(self.button("Play my code")).to_be_visible()

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True).first

    def press(self, name, edits):
        self.element.evaluate("(it, edits) => { it.getEdits = () => edits; }", edits)
        self.button(name).click()

    def new_game(self, edits):
        self.element.page.evaluate("localStorage.clear()")
        self.press("Play my code", edits)
        return self.board.ready()

    def says(self, *texts):
        for text in texts:
            expect(self.element).to_contain_text(text)


def test_each_misbehaviour_is_explained_and_the_next_run_works(visitor):
    clock = Clock(visitor.page)
    mine = Mine(visitor, 0)
    faults = {  # One is found as Python starts, and one as the code runs.
        "return (": "SyntaxError",
        "return 'e7e5'": "returned a value of type str, but it should return int",
    }
    for body, message in faults.items():
        edits = edited(0, FIRST, ANSWER, body)
        mine.new_game(edits).play("e2e4")
        alert = mine.element.get_by_role("alert").filter(has_text=message).first
        expect(alert).to_contain_text(line_of(edits, body))
        expect(mine.board.status).to_have_text("The engine stopped")

    count_layouts = layout_counter(visitor.page)
    flood = edited(0, FIRST, ANSWER, "while True: print('<b>again</b>')")
    board = mine.new_game(flood)
    before = count_layouts()
    board.play("e2e4")
    mine.says("<b>again</b>", "Output cut off")
    clock.skip(4)
    mine.says(f"Still running, at {line_of(flood, 'while True')}")
    assert count_layouts() - before < 1000, "the page was laid out after each of 1,500 writes"
    assert len(mine.element.locator(".my-output").inner_text()) < 11_000
    mine.button("Stop").click()
    expect(mine.board.alert).to_contain_text(f"Stopped at {line_of(flood, 'while True')}")

    # The game goes on with the new code, which imports a module that no board needs.
    assert not any("stdlib-rest" in url for url in visitor.requests)
    mine.press("Play my code", edited(0, FIRST, ANSWER, f"import statistics; {LAST}"))
    assert mine.board.wait_for_plies(2) == ["e2e4", "h7h6"]
    expect(mine.element.get_by_role("alert")).to_have_count(0)


def test_wrong_rules_harm_nothing_else_and_the_rest_stays_compiled(visitor):
    clock = Clock(visitor.page)
    mine = Mine(visitor, 6, board_tag(game="othello", lesson=6, id="theirs", opponent="none"))
    theirs = Board(visitor.page.locator("#theirs")).ready()
    theirs.play("f5")
    path, header = "engine/othello/bitboards.py", re.compile(r'def flips\(.*?""".*?"""\n', re.S)
    [flips] = header.findall(COURSE.checkpoint(6)[path].decode())

    endless = edited(6, path, flips, f"{flips}    print('Stuck.')\n    while True: pass\n")

    def get_stuck(times):
        mine.board.ready().element.evaluate("board => { board.play('d3').catch(() => {}); }")
        expect(mine.element.locator(".my-output")).to_have_text("Stuck.\n" * times)
        clock.skip(4)
        mine.says(f"Still running, at {line_of(endless, 'while True: pass')}")

    mine.press("Play my code", endless)
    get_stuck(1)
    theirs.play("d6")
    clock.skip(6)
    expect(mine.board.alert).to_contain_text(
        f"{line_of(endless, 'while True: pass')}, in flips: still running after 10 seconds"
    )
    mine.board.button("Retry").click()
    get_stuck(2)
    mine.button("Stop").click()
    expect(mine.board.alert).to_contain_text("Stopped at")

    mine.press("Play my code", edited(6, path, flips, f"{flips}    return 0\n"))
    mine.board.play("d3")
    mine.board.page.wait_for_function("document.querySelector('game-board').state.moves[1]")
    assert mine.board.state["position"][27] == "O"  # d4 has not turned over.
    # The board and the program share one idle worker. Whichever is kept, the program runs on it.
    compiled = compiled_modules(visitor, once_there_is="engine.perft")
    assert {"engine.game", "engine.othello.bitboards", "engine.othello.game"} <= compiled
    mine.says("Called: flips", "The same as ours, so compiled: placements")

    visitor.page.reload()
    assert theirs.ready().wait_for_plies(2) == ["f5", "d6"]


def test_a_match_scores_the_edit_against_the_lessons_own_player(visitor):
    clock = Clock(visitor.page)
    mine = Mine(visitor, 0)
    mine.press("Match", edited(0, FIRST, ANSWER, ANSWER))
    mine.says("Finished", ", or 50%", "95% interval")
    mine.element.evaluate("it => { it.getEdits = () => ({}); return it.edited(); }")
    mine.says("This match is out of date")
    mine.press("Match", edited(0, FIRST, ANSWER, "return 12345"))
    mine.says("Your code broke the rules in the position", "The match stopped after 0")

    mine.element.evaluate("it => { it.lesson = 6; }")
    expect(mine.element.get_by_role("option", name="greedy")).to_be_attached()
    path = "engine/players/minimax.py"
    lazy = "\nMinimaxPlayer.choose = lambda self, game: Choice(game.legal_moves()[0])\n"
    mine.press("Match", {path: COURSE.checkpoint(6)[path].decode() + lazy})
    results = mine.element.locator(".match-results [data-result]")
    expect(results.nth(5)).to_be_attached()
    games = results.evaluate_all("all => all.slice(0, 6).map(it => it.title)")
    assert all(("as Black", "as White")[index % 2] in game for index, game in enumerate(games))
    lost, won = (sum(word in game for game in games) for word in (" lost ", " won "))
    assert lost > won

    stuck = "\ndef stuck(self, game):\n    print('Stuck.')\n    while True: pass\n"
    stuck += "MinimaxPlayer.choose = stuck\n"
    mine.press("Match", {path: COURSE.checkpoint(6)[path].decode() + stuck})
    mine.says("Stuck.")
    clock.skip(4)
    mine.says("Still running")
    mine.button("Stop").click()
    mine.says(f"Stopped at {path}")
    visitor.wait_for_workers(0)


def test_the_readers_merge_chooses_the_pools_move(visitor):
    mine = Mine(visitor, 16)
    board = mine.new_game(
        edited(16, "engine/pool.py", "depth=depth or best.depth,", "depth=77, score=1234,")
    )
    board.play("f5")
    board.wait_for_plies(2)
    expect(board.element.locator(".board-detail")).to_contain_text("77")
    mine.says("Called: split, merge")
    expect(mine.element.get_by_role("alert")).to_have_count(0)


def test_every_exercise_is_called_by_something_on_show(visitor):
    """test_my_code_in_python.py has the other lessons, and the test above has the pool's."""
    lessons = [each for each in COURSE.lessons if needs_a_page(each) and each.number != 16]
    mine = Mine(visitor, lessons[0].number)
    for lesson in lessons:
        # The other `fit` has no use for `best_change`.
        files = COURSE.checkpoint(14) if lesson.number == 14 else other_solution(COURSE, lesson)
        mine.element.evaluate("(it, number) => { it.lesson = number; }", lesson.number)
        mine.press("Play my code", {e.file: files[e.file].decode() for e in lesson.exercises})
        mine.says(lesson.exercises[0].file)
        if mine.board.element.count():
            mine.board.play(mine.board.ready().state["legalMoves"][0])
        for tag, button in {"live-match": "Start", "tiny-network": "Learn"}.items():
            if mine.element.locator(tag).count():
                mine.element.locator(tag).scroll_into_view_if_needed()
                mine.button(button).click()
        mine.says("Called: " + ", ".join(exercise.function for exercise in lesson.exercises))
        expect(mine.element.locator("[aria-busy=true]")).to_have_count(0)
        expect(mine.element.get_by_role("alert")).to_have_count(0)


def test_a_press_just_after_a_change_of_lesson_shows_the_new_lesson(visitor):
    mine = Mine(visitor, 5)
    expect(mine.button("Match")).to_be_visible()
    mine.element.evaluate("async it => { it.lesson = 6; await it.updateComplete; it.play(); }")
    expect(mine.board.element).to_have_attribute("game", "othello")


def test_a_wheel_that_was_built_from_the_code_runs_in_its_place(visitor):
    mine = Mine(visitor, 0)
    [wheel] = visitor.site.glob("assets/bundles/*/*-0.1-*.whl")
    address = visitor.url + wheel.relative_to(visitor.site).as_posix()
    mine.element.evaluate("(it, wheel) => { it.wheel = wheel; }", address)
    board = mine.new_game(edited(0, FIRST, ANSWER, "return 1 / 0") | {"engine/game.py": ""})
    board.play("e2e4")
    assert board.wait_for_plies(2) == ["e2e4", "a7a5"]
    assert {url for url in visitor.requests if url.endswith(".whl")} == {address}
    expect(mine.element.get_by_role("alert")).to_have_count(0)
