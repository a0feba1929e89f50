"""Finished games as PGN, with each move's score, depth and time."""

import codecs
import time
from collections.abc import Callable
from pathlib import Path

from coursekit.arena.program import OUT_OF_TIME
from coursekit.arena.referee import Played, Turn
from coursekit.model.errors import CourseError
from engine.formats.games import exports
from engine.formats.record import Record
from engine.game import Game


def as_pgn(played: Played, event: str = "course match") -> str:
    opening, sides, number = played.pairing
    game = opening.new_game()
    comments = {}
    for turn in played.turns:
        game.play_text(turn.reply.move)
        comments[game.ply] = _comment(game, turn)
    comments[game.ply] = ", ".join(filter(None, [comments.get(game.ply), played.outcome.reason]))
    # The headers go by colour, and in some games Black starts.
    colours = ("Black", "White") if game.sides[0] == "Black" else ("White", "Black")
    forfeit = "time forfeit" if OUT_OF_TIME in played.outcome.reason else "rules infraction"
    headers = {
        "Event": event,
        "Date": time.strftime("%Y.%m.%d"),
        "Round": str(number + 1),
        **{colour: side.name for colour, side in zip(colours, sides, strict=True)},
        "Result": played.outcome.result,
        "Termination": "normal" if played.forfeited is None else forfeit,
    }
    for form in exports(Record(game, headers, comments)):
        if form.extension == "pgn":
            return form.text
    raise CourseError(f"{game.name} cannot be written as PGN")


def _comment(game: Game, turn: Turn) -> str:
    """As other match runners write it: the mover's score, the depth, and the seconds."""
    _, _, score, depth = turn.reply
    return (
        "" if score is None else f"{game.score_text(score)}/{depth} "
    ) + f"{turn.ms / 1000:.3f}s"


def appender(path: Path) -> Callable[[Played], None]:
    """Return what adds a game to a file, in one write, after the games that it holds."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            start = file.read(1000).removeprefix(codecs.BOM_UTF8).lstrip()
            file.seek(max(0, path.stat().st_size - 2))
            gap = "" if file.read() == b"\n\n" else "\n\n"
        if start[:1] not in b"[%;":
            raise CourseError(f"{path} holds something other than PGN: choose another file")
    else:
        gap = ""

    def append(text: str) -> None:
        with path.open("ab") as file:
            file.write(text.encode())

    append(gap)  # A file that cannot be written is refused before any game.
    return lambda played: append(as_pgn(played))
