"""What each level costs, and what knowing about Othello wins."""

import time
from statistics import mean

from bench.figures.matches import match
from engine import catalog
from engine.game import Game
from engine.match import Entrant, play_match
from engine.othello.weights import WEIGHTS, blend
from engine.player import Settings

SHOWN_FEATURES = ("corners", "X squares", "stable discs", "frontier", "discs", "parity")


def positions_at(ply: int, games: list[Game]) -> list[Game]:
    texts = [[game.move_text(move) for move in game.history()] for game in games]
    return [catalog.new_game("othello", moves=moves[:ply]) for moves in texts]


def cost(games: list[Game], level: int, evaluation: str) -> tuple[int, float]:
    """Return the mean nodes and processor milliseconds of a move."""
    player = catalog.new_player("othello", "classic", Settings(depth=level, evaluation=evaluation))
    repeats = 5 if level < 5 else 1
    started = time.process_time()
    nodes = [player.move(game).nodes for game in games * repeats]
    return round(mean(nodes)), round(1000 * (time.process_time() - started) / len(nodes), 2)


def level_row(games: list[Game], level: int) -> dict[str, object]:
    nodes, classic = cost(games, level, "classic")
    strong = cost(games, level, "strong")[1]
    return {"Level": level, "Nodes": nodes, "Classic (ms)": classic, "Strong (ms)": strong}


def disc_row(games: list[Game], sides: list[int], ply: int) -> dict[str, object]:
    """Return each player's mean discs at a ply, or at the end of a game that is over by then."""
    cells = [game.position()[:64] for game in positions_at(ply, games)]
    held = [
        (text.count("XO"[side]), text.count("OX"[side]))
        for text, side in zip(cells, sides, strict=True)
    ]
    classic, counter = (round(mean(counts), 1) for counts in zip(*held, strict=True))
    return {"Ply": ply, "Classic": classic, "Disc counter": counter}


def measure() -> dict[str, object]:
    entrants = (Entrant(name, Settings(depth=3)) for name in ("classic", "minimax"))
    played = list(play_match("othello", next(entrants), next(entrants), 100))
    games, sides = [each.game for each in played], [each.first_side for each in played]
    middles = [game for game in positions_at(24, games) if not game.is_over()][:10]
    strong = "classic:evaluation=strong,depth="
    pairings = [
        ("classic:depth=4", "minimax:depth=4", "Classic 4 against discs 4"),
        ("classic:depth=2", "minimax:depth=4", "Classic 2 against discs 4"),
        ("classic:depth=4", "classic:depth=2", "Classic 4 against classic 2"),
        (strong + "4", "classic:depth=4", "Strong 4 against classic 4"),
        (strong + "1", "classic:depth=4", "Strong 1 against classic 4"),
    ]
    return {
        "levels": [level_row(middles, level) for level in range(1, 7)],
        "discs": [disc_row(games, sides, ply) for ply in range(6, 67, 6)],
        "weights": [
            {"Feature": name} | {f"{n} empty": blend(WEIGHTS[name], n) for n in (48, 36, 24, 12)}
            for name in SHOWN_FEATURES
        ],
        "matches": [match("othello", a, b, 100).row(label) for a, b, label in pairings],
    }
