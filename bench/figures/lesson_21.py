"""What the tiny network learns, what updating saves, and how the chess network plays."""

from bench.figures import ledger
from bench.figures.matches import match
from engine.chess.game import Chess
from engine.chess.neural import Neural
from engine.chess.positional import Positional
from engine.evaluation import Evaluation
from engine.game import Game
from engine.match import random_opening
from engine.neural import pawn_race
from engine.player import Settings
from engine.players.selective import SelectivePlayer

GAMES, NODES = 100, 5000
SEARCHES = 20
BISHOPS = {
    "drawn": "k7/8/8/PK6/8/4B3/8/8 b - - 0 1",
    "won": "k7/8/8/PK6/8/3B4/8/8 b - - 0 1",
}


class Counting(Evaluation):
    """The network, with a count of the rows that it adds or subtracts, and of those it would."""

    def __init__(self) -> None:
        self.network = Neural()
        self.positions = self.updated = self.from_nothing = 0

    def seen(self) -> list[int]:
        return [squares for view in self.network.views for squares in view.seen]

    def score(self, game: Game) -> int:
        assert isinstance(game, Chess)
        before, score = self.seen(), self.network.score(game)
        changes = (old ^ new for old, new in zip(before, self.seen(), strict=True))
        self.positions += 1
        self.updated += sum(squares.bit_count() for squares in changes)
        self.from_nothing += 2 * game.board.occupied.bit_count()
        return score


def rows() -> dict[str, float]:
    """The mean rows for a position, in searches from the openings of a match."""
    ledger.note("chess", "selective")
    counting = Counting()

    class Counted(SelectivePlayer):
        def new_evaluation(self, game: Game) -> Evaluation:
            return counting

    for number in range(SEARCHES):
        Counted(Settings(nodes=NODES)).move(random_opening("chess", 21, number).new_game())
    return {
        "updated": round(counting.updated / counting.positions, 1),
        "from nothing": round(counting.from_nothing / counting.positions, 1),
    }


def race() -> dict[str, int]:
    *_, learned = pawn_race.network_guesses()
    return {
        "held out": len(pawn_race.HELD_OUT),
        "sum": pawn_race.mistakes(pawn_race.sum_guesses()),
        "network": pawn_race.mistakes(learned),
    }


def leads(position: str) -> dict[str, float]:
    """White's lead in pawns, with Black to move, by each of the two evaluations."""
    return {kind.name: -kind().score(Chess(position)) / 100 for kind in (Positional, Neural)}


def measure() -> dict[str, object]:
    played = match("chess", f"neural:nodes={NODES}", f"refined:nodes={NODES}", GAMES)
    return {
        "bishops": {name: leads(position) for name, position in BISHOPS.items()},
        "race": race(),
        "rows": rows(),
        "games": GAMES,
        "nodes": NODES,
        "matches": [played.row("Network against positional")],
    }
