"""Reads what a board has drawn, and sets up a full one."""

# The pieces, discs or cells in the page, written as a position starts.
DRAWN = """(board) => {
    const all = (selector) => [...board.querySelectorAll(`.board-stage ${selector}`)];
    const squares = (ranks) => [...ranks].map((rank) => [..."abcdefgh"].map((file) => file + rank));
    if (all("chess-view").length) {
        const letter = ({ dataset: { piece } }) =>
            piece[0] === "w" ? piece[1].toUpperCase() : piece[1];
        const on = (square) => all(`g[data-square=${square}]`).map(letter).join("") || "1";
        const rows = squares("87654321").map((row) => row.map(on).join(""));
        return rows.join("/").replace(/1+/g, (run) => run.length);
    }
    if (all("othello-view").length) {
        const on = (square) => all(`[data-square=${square}] .othello-disc`)[0]?.dataset.colour;
        const letters = { black: "X", white: "O" };
        return squares("12345678").flat().map((square) => letters[on(square)] ?? "-").join("");
    }
    const cells = all(".filler-cell").map((cell) => cell.dataset.colour);
    if (all(".is-flipped").length) cells.reverse();
    return cells.join("").match(/.{8}/g).join("/");
}"""


def open_full(visitor, game="chess", **attributes):
    return visitor.open_board(**{"game": game, "lesson": 17, "full": "", **attributes})


def press(board, *names):
    for name in names:
        board.button(name).click()


def listed(board):
    return board.element.locator(".board-moves button")


def names(board):
    """The names above and below the board."""
    return board.element.locator(".board-name b")


def expect_moves(board, *moves):
    """Wait until just these moves are on the board, both in its state and as drawn."""
    board.page.wait_for_function(
        f"""([board, moves]) => board.state.moves.join() === moves.join()
            && ({DRAWN})(board) === board.state.position.split(" ")[0]""",
        arg=[board.element.element_handle(), moves],
    )
