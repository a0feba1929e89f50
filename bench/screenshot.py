"""Retakes the README's picture: the home page of a built site, some way into a game of chess."""

import base64
import sys
from pathlib import Path

from bench.browser import open_site
from bench.registry import ROOT
from engine import catalog
from engine.player import Settings

PICTURE = ROOT / "docs/screenshot.webp"
MOVES = 7
WIDTH, HEIGHT = 1180, 645
BOARD = "document.querySelector('game-board')"


def reader_move(position: str) -> str:
    """The engine stands in for the reader, so the game stays legal whatever the board replies."""
    game = catalog.new_game("chess", position)
    return game.move_text(catalog.new_player("chess", settings=Settings(depth=4)).move(game).move)


def take(folder: Path) -> bytes:
    with open_site(folder) as site, site.first_visit() as page:
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        page.emulate_media(color_scheme="light", reduced_motion="reduce")
        page.reload()  # A first visit is set in the system's font.
        page.wait_for_function(f"{BOARD}.state?.legalMoves.length")
        for played in range(1, MOVES + 1):
            move = reader_move(page.evaluate(f"{BOARD}.state.position"))
            page.evaluate(f"(move) => {BOARD}.play(move)", move)
            page.wait_for_function(f"{BOARD}.state.moves.length === {2 * played}")
        page.wait_for_timeout(500)  # For the last move to be drawn.
        # Playwright's own screenshots cannot be WebP, which is smaller than PNG.
        session = page.context.new_cdp_session(page)
        shot = session.send("Page.captureScreenshot", {"format": "webp", "quality": 90})
        return base64.b64decode(shot["data"])


if __name__ == "__main__":
    PICTURE.write_bytes(take(Path(sys.argv[1]).resolve()))
    print(f"The picture is in {PICTURE}")
