"""Whole games by keyboard alone, with every move spoken; and boards without motion or colour."""

import base64

import pytest
from playwright.sync_api import expect

from tests.support import audit, othello_oracle
from tests.support.filler_oracle import COLOURS, Filler

# Both sides castle or capture, a pawn is taken in passing, and one becomes a rook.
CHESS = [
    ("e2e4", "pawn to e4"),
    ("g8h6", "knight to h6"),
    ("e4e5", "pawn to e5"),
    ("d7d5", "pawn to d5"),
    ("e5d6", "pawn from e takes d6"),
    ("g7g6", "pawn to g6"),
    ("d6c7", "pawn from d takes c7"),
    ("f8g7", "bishop to g7"),
    ("f2f3", "pawn to f3"),
    ("e8g8", "castles kingside"),
    ("c7b8r", "pawn from c takes b8, promoting to rook"),
    ("e7e5", "pawn to e5"),
    ("g2g4", "pawn to g4"),
    ("d8h4", "queen to h4, check"),
    ("e1e2", "king to e2"),
    ("h6g4", "knight takes g4"),
    ("d1e1", "queen to e1"),
    ("g4f2", "knight to f2"),
    ("e1d1", "queen to d1"),
    ("h4c4", "queen to c4, check"),
    ("e2e1", "king to e1"),
    ("c4h4", "queen to h4"),
    ("f1e2", "bishop to e2"),
    ("f2d3", "knight to d3, check"),
    ("e1f1", "king to f1"),
    ("h4f2", "queen to f2, checkmate"),
]

FOCUS = """() => {
  const it = document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(it);
  const { top, bottom } = it.getBoundingClientRect();
  const seen = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  const shown = it.role === "gridcell" ? top > -1 && bottom < innerHeight + 1 : bottom > 0;
  return it.closest("game-board") && seen && shown && (it.ariaLabel ?? it.textContent);
}"""

# Notes transitions and animations, and the slide that cm-chessboard makes by script.
WATCH_MOTION = """(board) => {
  board.motions = new Set();
  for (const type of ["transitionrun", "animationstart"]) {
    board.addEventListener(type, ({ target }) => board.motions.add(target.className));
  }
  board.addEventListener("change", async () => {
    for (let frame = 0; frame < 4; frame++) {
      await new Promise(requestAnimationFrame);
      const size = board.querySelector("rect[data-square]")?.height.baseVal.value;
      for (const piece of board.querySelectorAll("g[data-piece]")) {
        const rank = piece.transform.baseVal[0].matrix.f / size;
        if (Math.abs(rank - Math.round(rank)) > 0.01) board.motions.add("slide");
      }
    }
  });
}"""


class Keys:
    """Plays with real key presses, and checks after each step that the focus can be seen."""

    def __init__(self, visitor, **attributes):
        visitor.page.emulate_media(reduced_motion="reduce")
        visitor.page.set_viewport_size({"width": 1280, "height": 360})  # Lower than the board.
        self.board = visitor.open_board(**attributes)
        self.board.element.evaluate(WATCH_MOTION)
        self.page = visitor.page
        self.spoken = self.board.element.locator(".board-spoken")
        self.page.evaluate("document.body.prepend(document.createElement('button'))")
        self.page.locator("button").first.focus()
        self.press("Tab")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        name = self.page.evaluate(FOCUS)
        assert name, f"after {keys} the focus is lost, unmarked or off the screen"
        return name

    def pick(self, square, up):
        """Walk to a square by its spoken name, and press Enter. `up` leads to higher ranks."""
        here = self.press()
        across, along = (ord(there) - ord(at) for there, at in zip(square, here, strict=False))
        down = "ArrowUp" if up == "ArrowDown" else "ArrowDown"
        steps = ["ArrowRight"] * across + ["ArrowLeft"] * -across + [up] * along + [down] * -along
        name = self.press(*steps)
        assert name.startswith(square)
        self.press("Enter")
        return name

    def finish(self, result):
        expect(self.board.status).to_contain_text(f"Game over: {result}")
        self.press()
        assert self.board.element.evaluate("board => [...board.motions]") == []


def test_a_whole_game_of_chess_by_keyboard(regular):
    keys = Keys(regular, lesson=0)
    for ply, (move, words) in enumerate(CHESS):
        side = ("White", "Black")[ply % 2]
        assert side.lower() in keys.pick(move[:2], "ArrowUp")
        assert "legal move" in keys.pick(move[2:4], "ArrowUp")
        if move.endswith("r"):
            assert keys.press("Escape").startswith("b8")
            keys.pick("c7", "ArrowUp")
            keys.pick("b8", "ArrowUp")
            assert keys.press("Tab") == "Promote to rook"
            keys.press("Enter")
        expect(keys.spoken).to_have_text(f"{side} played {words}")
    assert keys.board.wait_for_plies(len(CHESS)) == [move for move, _ in CHESS]
    expect(
        keys.board.element.get_by_role("gridcell", name="f1, white king, in check")
    ).to_be_visible()
    keys.finish("0-1")


def test_a_whole_game_of_othello_by_keyboard(regular):
    """Each side takes its first legal square, which makes Black pass four times."""
    keys = Keys(regular, game="othello", lesson=6, opponent="none")
    start, moves = keys.board.state["start"], []
    while (now := othello_oracle.replay(start, moves))[1]:
        side, move = {"X": "Black", "O": "White"}[now[0][-1]], now[1][0]
        moves.append(move)
        if move == "pass":
            expect(keys.board.status).to_contain_text(f"{side} had to pass")
        else:
            assert keys.pick(move, "ArrowDown") == f"{move}, legal move"
            expect(keys.spoken).to_contain_text(f"{side} played {move}")
    assert "pass" in keys.board.wait_for_plies(len(moves))
    black, white = (now[0][:64].count(disc) for disc in "XO")
    keys.finish(f"0-1 (White wins, {white} to {black})")


def test_a_whole_game_of_filler_by_keyboard_against_the_computer(regular):
    keys = Keys(regular, game="filler", lesson=13, level=1, seed=3)
    while (state := keys.board.state)["result"] is None:
        game = Filler(state["start"], state["moves"])
        colour = max(game.legal, key=lambda each: len(game.gains(each)))
        if state["moves"]:
            keys.press(str(COLOURS.index(colour) + 1))
        else:  # On a button, which is disabled as soon as it is pressed.
            keys.press(*["Tab"] * (game.legal.index(colour) + 1), "Enter")
        game.play(colour)
        moves = keys.board.wait_for_plies(len(state["moves"]) + 1 + bool(game.legal))
        assert moves[len(state["moves"])] == colour
        first, second = map(len, Filler(state["start"], moves).land)
        expect(keys.spoken).to_contain_text(f"Cells: {first} to {second}")
    keys.finish(state["result"])


@pytest.mark.parametrize(("game", "lesson"), [("chess", 0), ("othello", 6), ("filler", 13)])
def test_a_move_is_animated_for_a_reader_who_has_not_asked_for_stillness(regular, game, lesson):
    """So the games above, in which nothing may move, can fail."""
    board = regular.open_board(game=game, lesson=lesson, opponent="none")
    board.element.evaluate(WATCH_MOTION)
    # A busy machine may draw no frame of a short slide, so there are many chances.
    for _ in range(20):
        board.play(board.state["legalMoves"][0])
        audit.settle(regular.page)
        if board.element.evaluate("board => board.motions.size"):
            return
    raise AssertionError("nothing moved")


# The brightness of each pixel, from 0 to 255.
GREYS = """async (png) => {
  const picture = await createImageBitmap(await (await fetch(png)).blob());
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.filter = "grayscale(1)";
  canvas.drawImage(picture, 0, 0);
  return [...canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0)];
}"""


def greys(page, square):
    png = base64.b64encode(square.screenshot()).decode()
    return page.evaluate(GREYS, f"data:image/png;base64,{png}")


@pytest.mark.parametrize("forced", ["none", "active"])
def test_each_mark_on_a_board_has_a_shape_that_shows_in_grey(regular, forced):
    """Taking a mark away changes some pixels much more than others. A tint changes all alike."""
    page = regular.page
    page.emulate_media(forced_colors=forced, reduced_motion="reduce")

    def check(board, *marks):
        for mark in marks:
            square = board.element.locator(f"[role=gridcell].{mark}").first.element_handle()
            marked = greys(page, square)
            name = mark.split(":")[0].split(".")[0]
            square.evaluate("(it, name) => it.classList.remove(name)", name)
            changes = sorted(abs(a - b) for a, b in zip(marked, greys(page, square), strict=True))
            assert changes[-len(changes) // 50] - changes[len(changes) // 2] > 30, mark

    chess = regular.open_board(lesson=0, position="4k3/8/8/8/8/8/r7/3QK3 b - - 0 1")
    chess.play("Re2+")
    chess.click("d1")
    check(chess, "is-last:not(.is-occupied)", "is-check", "is-selected", "is-target.is-occupied")
    chess.play("Kxe2")
    chess.click("e8")
    check(chess, "is-target")
    othello = regular.open_board(game="othello", lesson=6, opponent="none")
    othello.play("f5")
    check(othello, "is-last", "is-target")


def test_a_field_that_is_disabled_under_the_focus_hands_it_to_its_form(regular):
    regular.open_html('<live-match lesson="2" first="hash" second="random"></live-match>')
    match = regular.page.locator("live-match")
    expect(match.get_by_role("option").nth(2)).to_be_attached()
    match.get_by_label("Seed").press("Enter")
    expect(match.locator("form")).to_be_focused()


def test_the_menu_of_a_narrow_window_opens_by_keyboard_and_is_skipped_while_closed(visitor, page):
    page.set_viewport_size(audit.PHONE)
    visitor.open(audit.plain_pages(visitor.site)[0])
    here = page.locator(".md-nav--primary li:has(> a.md-nav__link--active)")
    link = here.locator("xpath=../li/a[not(contains(@class, 'active'))]").first
    address = link.evaluate("link => link.href")
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    link.press("Enter")
    expect(page).to_have_url(address)
    expect(page.get_by_role("heading", level=1)).to_be_focused()
