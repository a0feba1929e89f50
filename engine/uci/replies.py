"""The lines that the engine sends to its client."""

import sys

from engine.game import Game
from engine.player import Choice
from engine.scores import proven_result

NO_MOVE = "0000"


def send(line: str, encoding: str = "ascii") -> None:
    # The protocol is ASCII, and a complaint may quote anything.
    assert sys.__stdout__
    sys.__stdout__.buffer.write(line.encode(encoding, "backslashreplace") + b"\n")
    sys.__stdout__.flush()


def complain(message: object) -> None:
    send(f"info string {message}")


def mate_in(score: int | None) -> int | None:
    """Return the moves, not plies, to a mate. They are negative for the side that is mated."""
    result = proven_result(score or 0)
    return None if result is None else result[0] * ((result[1] + 1) // 2)


def info(game: Game, choice: Choice, place: int = 1) -> str:
    mate = mate_in(choice.score)
    score = f"cp {choice.score or 0}" if mate is None else f"mate {mate}"
    line = " ".join(game.move_text(move) for move in choice.pv or (choice.move,))
    cost = f"nodes {choice.nodes} nps {choice.nps} time {choice.time_ms:.0f}"
    return f"info depth {choice.depth} score {score} multipv {place} {cost} pv {line}"
