"""What may differ from Chromium: the boards' drawing, the mouse, the editor and the workers."""

import chess
from pytest import approx
from selenium.webdriver import ActionChains, Keys

from bench.static import serve_folder
from tests.support.window import Window

ANSWER = "return min(game.legal_moves(), key=game.move_text)"
# A search waits for no worker, so on a busy machine the second may miss the first few.
SEARCH = """async (library) => {
  const engine = await (await import(library)).createEngine({ workers: 2 });
  let best;
  for (let tries = 0; tries < 20 && best?.workerCount !== 2; tries++) {
    best = await engine.findBestMove({ game: "chess", timeMs: 500 * (1 + tries) });
  }
  engine.dispose();
  return best;
}"""
CHESS_LABELS = """() => [...document.querySelectorAll("chess-view [data-text]")].map((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  const under = document.elementsFromPoint(x + width / 2, y + height / 2);
  const drawn = width > 0 ? it.dataset.text : "nothing";
  return `${drawn} on ${under.find((each) => each.matches("rect"))?.dataset.square}`;
})"""


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def check_grid(window, selector, columns, rows):
    """The cells are square, and evenly spaced in their rows and columns."""
    boxes = window.boxes(selector)
    assert len(boxes) == columns * rows
    (left, top), (right, _) = centre(boxes[0]), centre(boxes[columns - 1])
    step = (right - left) / (columns - 1)
    assert step > 30
    for at, box in enumerate(boxes):
        row, column = divmod(at, columns)
        assert centre(box) == approx((left + column * step, top + row * step), abs=1.5)
        assert box["width"] == approx(box["height"], abs=1.5)
    return boxes


def test_chess_labels_its_squares_from_either_side_and_answers_a_move(window):
    window.open_board("chess")
    check_grid(window, ".chess-square", 8, 8)
    [king], [e1] = window.boxes("g[data-piece=wk]"), window.boxes("[data-name=e1]")
    assert centre(king) == approx(centre(e1), abs=e1["width"] / 8)

    def labels(edge_file, edge_rank):
        files = [f"{file} on {file}{edge_rank}" for file in chess.FILE_NAMES]
        return sorted(files + [f"{rank} on {edge_file}{rank}" for rank in chess.RANK_NAMES])

    assert sorted(window.run(CHESS_LABELS)) == labels("a", 1)
    window.click("[data-name=e2]")
    window.click("[data-name=e4]")
    assert window.wait_for_reply("chess") == "e2e4"
    window.click("[aria-label='Flip the board']")
    window.find(".chess-squares > :first-child > [data-name=h1]:first-child")
    assert sorted(window.run(CHESS_LABELS)) == labels("h", 8)


def test_othello_has_lines_between_its_squares_and_turns_its_discs(window):
    window.open_board("othello")
    squares = check_grid(window, ".othello-square", 8, 8)
    b2 = squares[9]
    x, y = centre(b2)
    across = [(b2["right"] + step, y) for step in range(-2, 3)]
    down = [(x, b2["bottom"] + step) for step in range(-2, 3)]
    cloth, *edges = map(sum, window.colours([(x, y), *across, *down]))
    assert min(edges[:5]) < 0.85 * cloth
    assert min(edges[5:]) < 0.85 * cloth
    window.click("[data-square=d3]")
    assert window.wait_for_reply("othello") == "d3"
    # A disc turns in three dimensions. The last move has a dot in the middle, so look beside it.
    discs = [it for it in zip(window.state["position"], squares, strict=False) if it[0] in "XO"]
    points = [(box["x"] + 0.7 * box["width"], centre(box)[1]) for _, box in discs]

    def seen():
        return ["O" if red > 128 else "X" for red, _, _ in window.colours(points)]

    window.until(lambda: seen() == [letter for letter, _ in discs], "the discs to turn")


def test_filler_cannot_be_selected_as_text_and_answers_a_move(window):
    window.open_board("filler")
    check_grid(window, ".filler-cell", 8, 7)
    selects = "it => getComputedStyle(it).webkitUserSelect"
    assert window.run(selects, window.find("filler-view")) == "none"
    move = window.state["legalMoves"][0]
    window.reach(f"button[data-move={move}]").click()
    assert window.wait_for_reply("filler") == move


def test_an_answer_typed_in_the_editor_passes_its_tests(window):
    window.open("lessons/00-start-here/")
    window.reach("lesson-editor")
    window.find(".cm-line")
    blank = """() => [...document.querySelectorAll(".cm-line")]
      .find((line) => line.textContent.includes("raise NotImplementedError"))"""
    keys = ActionChains(window.driver, duration=0).click(window.run(blank)).send_keys(Keys.END)
    keys.key_down(Keys.SHIFT).send_keys(Keys.HOME).key_up(Keys.SHIFT)
    keys.send_keys(ANSWER).perform()
    window.until(lambda: ANSWER in window.texts(".cm-line"), "the typing")
    window.driver.find_element("xpath", "//button[normalize-space()='Run tests']").click()
    status = window.find(".ed-status")
    window.until(lambda: "tests pass" in status.text or "could not" in status.text, "the tests")
    assert status.text.startswith("All ")


def test_two_workers_share_a_search(window):
    window.open("credits/")
    best = window.run(SEARCH, window.url + "assets/engine.js")
    assert chess.Move.from_uci(best["move"]) in chess.Board().legal_moves
    assert best["workerCount"] == 2


def test_a_saved_course_works_when_its_host_has_gone(window, site):
    with serve_folder(site, "/saved/") as url:
        window = Window(window.driver, url)
        window.open("credits/")
        window.reach("save-offline button")
        window.click("save-offline button")
        window.until(lambda: "Saved for" in window.texts("save-offline")[0], "the course")
    # First, while WebKit has no copy of the workers' script in memory: see `workerAddress`.
    test_two_workers_share_a_search(window)
    test_chess_labels_its_squares_from_either_side_and_answers_a_move(window)
    test_filler_cannot_be_selected_as_text_and_answers_a_move(window)
    test_an_answer_typed_in_the_editor_passes_its_tests(window)
