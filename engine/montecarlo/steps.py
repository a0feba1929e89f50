"""The four steps of Monte Carlo tree search: select, expand, play out and back up."""

from engine import bits
from engine.game import Game
from engine.montecarlo import reals
from engine.montecarlo.dice import Dice
from engine.search.clock import Clock

# The rules of some games let random moves go on for ever.
LONGEST_PLAYOUT = 1000
LOG_OF_TWO = 0.6931471805599453


class Node:
    """A move, and how the playouts that went through it ended for the side that made it."""

    __slots__ = ("children", "move", "points", "visits")

    def __init__(self, move: int) -> None:
        self.move = move
        self.visits = 0
        self.points = 0.0  # In all: 1 for each win, and a half for each draw.
        self.children: list[Node] = []  # The replies. A leaf has none.

    def mean(self) -> float:
        return self.points / self.visits


def log(number: int) -> float:
    """Return the natural logarithm to within 0.011. Unlike `math.log`, it is the same anywhere."""
    if number < 1:
        raise ValueError(f"{number} has no logarithm")
    doublings = bits.highest(number)
    power = bits.only(doublings)
    return (doublings + 3 * (number - power) / (number + power)) * LOG_OF_TWO


def select(parent: Node, exploration: float) -> Node:
    """Return the first child that has no visits, or else the one with the highest UCB.

    A child's UCB is its mean + reals.sqrt(exploration * log(the parent's visits) / its visits).
    Among equals, the earliest wins.
    """
    for child in parent.children:
        if child.visits == 0:
            return child
    doubt = exploration * log(parent.visits)
    best, highest = parent.children[0], 0.0
    for child in parent.children:
        ucb = child.mean() + reals.sqrt(doubt / child.visits)
        if ucb > highest:
            best, highest = child, ucb
    return best


def expand(leaf: Node, game: Game) -> None:
    """Give `leaf` a new child for each legal move, unless the game is over.

    The leaf's own move has been played on `game` already.
    """
    if not game.is_over():
        leaf.children = [Node(move) for move in game.legal_moves()]


def playout(game: Game, dice: Dice, clock: Clock) -> float:
    """Play `dice.move(game)` to the end, and return the points of the side that is to move now.

    They are 1 for a win, 0.5 for a draw and 0 for a loss. A game that is still going after
    LONGEST_PLAYOUT moves is a draw. Tick the clock before each move, and take them all back.
    """
    plies = 0
    while plies < LONGEST_PLAYOUT and not game.is_over():
        clock.tick()
        game.play(dice.move(game))
        plies += 1
    margin = game.margin() if game.is_over() else 0
    for _ in range(plies):
        game.undo()
        margin = -margin
    return 1.0 if margin > 0 else 0.0 if margin < 0 else 0.5


def back_up(path: list[Node], points: float) -> None:
    """Count one more visit to each node of `path`, and add what its own side earned.

    The path runs from the root to a leaf. The side that made the leaf's move earned `points`.
    """
    for node in reversed(path):
        node.visits += 1
        node.points += points
        points = 1 - points
