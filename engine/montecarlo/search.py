"""Grows a tree by taking the four steps again and again, within a fixed amount of memory."""

from engine.game import Game
from engine.montecarlo import steps
from engine.montecarlo.dice import Dice
from engine.montecarlo.steps import Node
from engine.move_list import CAPACITY
from engine.player import Choice
from engine.search.clock import Clock

EXPLORATION = 0.15
# A leaf is expanded once it has had this many playouts. Most never do, which saves their children.
RIPE = 8
# The score of a move that won every playout. One that lost them all has minus this.
ALWAYS_WON = 1000
# A node takes at most this, interpreted. Compiled it takes less, but the tree must be the same.
NODE_BYTES = 200
NO_MOVE = -1


def standing(node: Node) -> tuple[int, float]:
    """A high mean may be luck. Many visits are earned only by a mean that stays high."""
    return node.visits, node.points


def prune(node: Node, least: int) -> int:
    """Make a leaf of every node that has fewer than `least` visits. Count the nodes that remain."""
    if node.visits < least:
        node.children.clear()
    size = 1
    for child in node.children:
        size += prune(child, least)
    return size


class MonteCarlo:
    """The search of one position. It takes its seed and its memory from the clock's settings."""

    def __init__(self, game: Game, clock: Clock, exploration: float = EXPLORATION) -> None:
        self.clock = clock
        self.exploration = exploration
        self.dice = Dice(clock.settings.seed, stream=game.ply)
        self.branches = {move: Node(move) for move in game.legal_moves()}
        self.size = len(self.branches)
        self.room = clock.settings.hash_mb * 2**20 // NODE_BYTES

    def root(self, moves: list[int]) -> Node:
        """Return the tree so far, as if `moves` were the only ones."""
        root = Node(NO_MOVE)
        root.children = [self.branches[move] for move in moves]
        root.visits = sum([child.visits for child in root.children])
        return root

    def simulate(self, game: Game, root: Node) -> list[Node]:
        """Take the four steps once, and return the path that they took through the tree."""
        if self.size + CAPACITY > self.room:
            self.make_room()
        node, path = root, [root]
        while node.children:
            node = steps.select(node, self.exploration)
            self.clock.tick()
            self.dice.note(node.move, game.turn)
            game.play(node.move)
            path.append(node)
            if node.visits >= RIPE and not node.children:
                steps.expand(node, game)
                self.size += len(node.children)
        points = steps.playout(game, self.dice, self.clock)
        steps.back_up(path, 1 - points)
        self.dice.learn(game.turn, points)
        for _ in range(len(path) - 1):
            game.undo()
        return path

    def make_room(self) -> None:
        """Cut off the least visited twigs until half is free. Their parents keep their totals."""
        least = RIPE
        while self.size > self.room // 2:
            least *= 2
            self.size = sum([prune(branch, least) for branch in self.branches.values()])

    def best(self, game: Game, moves: list[int], depth: int) -> Choice:
        """Go on until `moves` have had 2**depth playouts between them, and return the best."""
        self.clock.tick()
        root, playouts = self.root(moves), 2**depth
        for _ in range(playouts - root.visits):
            self.simulate(game, root)
        return self.best_so_far(moves, depth)

    def best_so_far(self, moves: list[int], depth: int) -> Choice:
        """Return the most visited move, with the line of the most visited replies."""
        node = first = max(self.root(moves).children, key=standing)
        line = [first.move]
        while node.children and (node := max(node.children, key=standing)).visits:
            line.append(node.move)
        score = round(ALWAYS_WON * (2 * first.points - first.visits) / max(first.visits, 1))
        return Choice(first.move, score, depth, self.clock.nodes, pv=tuple(line))
