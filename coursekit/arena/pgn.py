"""Finished games as PGN, with each move's score, depth and time."""

import time
from pathlib import Path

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
    headers = {
        "Event": event,
        "Date": time.strftime("%Y.%m.%d"),
        "Round": str(number + 1),
        **{colour: side.name for colour, side in zip(colours, sides, strict=True)},
        "Result": played.outcome.result,
        "Termination": "normal" if played.forfeited is None else "rules infraction",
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


def append(path: Path, text: str) -> None:
    """Add to a file in one write, after whatever it holds."""
    with path.open("ab", buffering=0) as file:
        file.write(text.encode())
