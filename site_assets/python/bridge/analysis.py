"""A strong player's opinions, for a board's analysis. Each call is short, and leaves its table."""

import math
import time
from collections.abc import Sequence
from functools import cache

from engine.catalog import new_game, new_player
from engine.game import Game
from engine.player import MAX_DEPTH, Choice, Player, Settings
from engine.scores import proven_result

from . import figures, searches

Json = dict[str, object]

# A lead that should win, in hundredths of a pawn, a disc or a cell. These are rules of thumb.
WINNING_LEAD = {"othello": 1500, "filler": 800}
USUAL_WINNING_LEAD = 500


@cache
def _analyst(game: str, player: str) -> Player:
    analyst = new_player(game, player)
    searches.load(game, analyst)
    analyst.prepare()
    return analyst


def _consult(analyst: Player, board: Game, settings: Settings) -> Choice:
    analyst.settings = settings
    return analyst.move(board)


def move_scores(
    game: str, start: str, moves: Sequence[str], player: str, depth: int, time_ms: int
) -> Json | None:
    """Search each legal move by itself to `depth`. Beyond depth 1, give up after `time_ms`."""
    board, analyst = new_game(game, start, moves), _analyst(game, player)
    if not analyst.has_clock:  # Only a player with a clock can be kept to one move.
        return {"ties": figures.move_scores(game, start, moves), "depth": 1, "final": True}
    deadline = time.perf_counter() + time_ms / 1000
    scores, certain = {}, True
    for move in board.legal_moves():
        left_ms = max(1, (deadline - time.perf_counter()) * 1000)
        choice = _consult(
            analyst, board, Settings(depth=depth, time_ms=left_ms, root_moves=(move,))
        )
        if depth > 1 and time.perf_counter() >= deadline:
            return None
        scores[move] = choice.score or 0
        certain = certain and (choice.exact or board.is_certain(scores[move]))
    final = certain or depth == MAX_DEPTH
    return {"ties": figures.ties(board, scores), "depth": depth, "final": final}


def judge(game: str, start: str, moves: Sequence[str], player: str, time_ms: int) -> Json:
    """Score a position for the side that starts a game."""
    board = new_game(game, start, moves)
    outcome = board.outcome()
    if outcome is None:
        choice = _consult(_analyst(game, player), board, Settings(time_ms=time_ms))
        best, score = board.move_text(choice.move), choice.score or 0
    else:
        best, score = None, 0 if outcome.winner is None else board.final_score(0)
    score = -score if board.turn else score
    return {
        "score": score,
        "text": outcome.result if outcome else board.score_text(score),
        "proven": proven_result(score) is not None,
        "standing": math.tanh(score / WINNING_LEAD.get(game, USUAL_WINNING_LEAD)),
        "best": best,
    }
