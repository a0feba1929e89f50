"""What the figures ask of the engine.

Every lesson gets this file, so each function imports the parts that early lessons lack.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NotRequired, TypedDict

from engine.catalog import new_evaluation, new_game, player_types
from engine.errors import InputError
from engine.game import Game
from engine.player import Settings
from engine.scores import INFINITY

from . import progress, searches

if TYPE_CHECKING:
    from engine.search.trace import Node

Json = dict[str, object]

TREE_LIMIT = 600  # More positions than this make no readable drawing.


class Seat(TypedDict):
    """One entrant of a match."""

    name: str
    depth: NotRequired[int]
    nodes: NotRequired[int]
    time_ms: NotRequired[int]


def picture(board: Game) -> Json:
    """What a view needs to draw the game as it stands."""
    history = board.history()
    return {
        "position": board.position(),
        "details": board.details(),
        "lastMove": board.move_text(history[-1]) if history else None,
    }


def players(game: str) -> list[Json]:
    """The players that this lesson has for `game`, weakest first."""
    return [{"name": kind.name, "summary": kind.summary} for kind in player_types(game)]


def rating(points: Sequence[float]) -> list[str]:
    """The lead in Elo, its interval by pairs, and that by games, as text: JSON has no infinity."""
    from engine.elo import Tally, estimate
    from engine.pairs import count_pairs

    by_games = estimate(Tally(*map(points.count, (1, 0.5, 0))))
    values = (*count_pairs(points).rating(), by_games.low, by_games.high)
    return [str(value).replace("inf", "Infinity") for value in values]


def match(game: str, first: Seat, second: Seat, games: int, seed: int) -> None:
    """Play a match, reporting each move, and the standing after each game."""
    from engine.match import Entrant, play_match

    def entrant(seat: Seat) -> Entrant:
        settings = Settings(
            depth=seat.get("depth"), nodes=seat.get("nodes"), time_ms=seat.get("time_ms")
        )
        return Entrant(seat["name"], settings)

    points: list[float] = []

    def on_move(board: Game) -> None:
        progress.report({"kind": "move", "picture": picture(board), "ply": board.ply})

    for played in play_match(game, entrant(first), entrant(second), games, seed, on_move):
        points.append(played.points)
        outcome = played.game.outcome()
        progress.report(
            {
                "kind": "game",
                "picture": picture(played.game),
                "ply": played.game.ply,
                "firstSide": played.first_side,
                "points": played.points,
                "reason": outcome.reason if outcome else None,
                "rating": rating(points),
            }
        )


def move_scores(game: str, start: str, moves: Sequence[str]) -> list[Json]:
    """The legal moves, grouped by what they score for the mover one ply on, best first."""
    from engine.players import greedy

    board = new_game(game, start, moves)
    if board.outcome() is not None:
        return []
    return ties(board, greedy.move_scores(board, new_evaluation(game, None)))


def ties(board: Game, scores: dict[int, int]) -> list[Json]:
    """Moves grouped by their scores, best first."""
    ranked = sorted(scores, key=lambda move: (-scores[move], board.notation(move)))
    return [
        {
            "score": score,
            "text": board.score_text(score),
            "moves": [{"move": board.move_text(m), "notation": board.notation(m)} for m in tied],
        }
        for score, tied in groupby(ranked, key=lambda move: scores[move])
    ]


def weight_tables(game: str, evaluation: str | None) -> dict[str, list[int]]:
    """An evaluation's tables by name, each with a weight for every square from a1 on."""
    judge = new_evaluation(game, evaluation)
    if hasattr(judge, "weight_tables"):
        return dict(judge.weight_tables())
    if hasattr(judge, "square_weights"):
        return {"What each square is worth": judge.square_weights()}
    raise InputError(f"the {judge.name} evaluation has no weights for squares")


def consult(game: str, position: str, entrant: str) -> Json:
    """Search a position with a player written as NAME or NAME:KEY=VALUE,KEY=VALUE."""
    from engine.match import read_entrant

    chosen = read_entrant(entrant, Settings())
    return searches.search(new_game(game, position), chosen.name, chosen.settings)


def tree_value(board: Game, score: int) -> Json:
    """A score for the side to move, with its text as each of the two sides sees it."""
    for_first = score if board.turn == 0 else -score
    words = {INFINITY: "+∞", -INFINITY: "-∞"}
    texts = [words.get(value) or board.score_text(value) for value in (for_first, -for_first)]
    return {"score": score, "texts": texts}


def height(board: Game) -> int:
    """The length of the longest game that can follow."""
    longest = 0
    for move in board.legal_moves():
        board.play(move)
        longest = max(longest, 1 + height(board))
        board.undo()
    return longest


def record(board: Game, node: "Node") -> Json:
    """Describe `node`, which is where `board` stands."""
    outcome = board.outcome()
    children = []
    for child in node.children:
        board.play_text(child.move)
        children.append(record(board, child))
        board.undo()
    window = None
    if node.alpha is not None and node.beta is not None:
        window = {"alpha": tree_value(board, node.alpha), "beta": tree_value(board, node.beta)}
    return {
        "move": node.move,
        "turn": node.turn,
        **tree_value(board, node.score),
        "window": window,
        "cut": node.cut,
        "nodes": node.nodes,
        # In the toy game every leaf ends the game, which is not worth saying.
        "ending": outcome.reason if outcome and board.name != "tree" else None,
        "picture": picture(board),
        "children": children,
    }


def tree(
    game: str, position: str | None, depth: int, search: str, evaluation: str | None = None
) -> Json:
    """Every position that a search visits, in order, and those that it cuts. Too many: no root."""
    from engine.search.trace import TreeTooLargeError, trace

    board = new_game(game, position)
    if game == "tree":  # Only its leaves have values, so a search must reach them all.
        depth = max(depth, height(board))
    try:
        root = record(board, trace(board, depth, search, evaluation, limit=TREE_LIMIT))
    except TreeTooLargeError:
        root = None
    return {"root": root, "sides": board.sides, "depth": depth}


def branch(
    game: str,
    position: str | None,
    depth: int,
    search: str,
    evaluation: str | None = None,
    line: Sequence[str] = (),
    window: Sequence[int] = (),
) -> Json:
    """The position that a search reaches by `line` and enters with `window`, and its moves."""
    from engine.search.trace import branches

    board, plies = new_game(game, position, line), len(line)
    return record(board, branches(board, depth - plies, search, evaluation, plies, tuple(window)))
