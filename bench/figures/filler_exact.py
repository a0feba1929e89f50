"""How often each Filler player finds a move that the solver cannot better."""

from collections.abc import Iterator

from engine import catalog
from engine.game import Game
from engine.match import random_opening
from engine.player import Player, Settings
from engine.search.clock import Clock
from engine.solve.proof import Proof
from engine.solve.provers import new_prover

PLAYERS = ("solver", "learned", "selective", "planner", "greedy")
BOARDS = 40
NODES = 10_000


def new_player(name: str, board: int) -> Player:
    return catalog.new_player("filler", name, Settings(board, nodes=NODES, hash_mb=1))


def positions(board: int) -> Iterator[Game]:
    """Yield one game at each of its turns. The two searches take turns to go first."""
    game = random_opening("filler", 0, board).new_game()
    players = [new_player(name, board) for name in ("learned", "selective")]
    while not game.is_over():
        yield game
        game.play(players[(game.turn + board) % 2].move(game).move)


def margins(game: Game) -> dict[int, int]:
    """Return the final margin after each legal move, with perfect play from there on."""
    proofs: list[Proof] = []
    new_prover(game, Clock(Settings())).each(game.legal_moves(), proofs.append)
    return {proof.line[0]: proof.margin for proof in proofs}


def summary(boards: int = BOARDS) -> dict[str, float]:
    kept, asked = dict.fromkeys(PLAYERS, 0), 0
    for board in range(boards):
        for game in positions(board):
            worth = margins(game)
            best = max(worth.values())
            if min(worth.values()) < best:
                asked += 1
                for name in PLAYERS:
                    kept[name] += worth[new_player(name, board).move(game).move] == best
    shares = {name: count / asked for name, count in kept.items()}
    return {**shares, "positions": asked, "boards": boards, "nodes": NODES}
