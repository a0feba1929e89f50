"""Makes any player solve the game as soon as it can, and play as before until then."""

import math
from dataclasses import replace

from engine.game import Game
from engine.player import MAX_DEPTH, Choice, Player, Settings
from engine.players.searching import root_moves
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.search.divisible import Divisible
from engine.search.limits import with_a_limit
from engine.search.search import Search
from engine.solve.provers import likely_margin, new_prover, solver_for

# The search goes first, for this share of the nodes that a solve is expected to take.
SEARCH_SHARE = 0.05
# Looking for a quicker win may take this many nodes, beyond as many as the search took.
HASTE_NODES = 50_000
# What a fast machine searches in a millisecond.
BRISK_NODES = 2000


class Solving(Divisible):
    """It takes over the settings of `player`, and tells it before each move how to play."""

    def __init__(self, player: Player) -> None:
        super().__init__(player.settings)
        self.player = player

    def told(self, settings: Settings) -> Player:
        self.player.settings = settings
        return self.player

    def prepare(self) -> None:
        self.told(self.settings).prepare()

    def choose(self, game: Game) -> Choice:
        limits, solver = with_a_limit(self.settings), solver_for(game)
        cost = solver.expected_nodes(game) if limits.time_ms or limits.nodes else math.inf
        if cost == math.inf or (limits.depth or MAX_DEPTH) < solver.squares_left(game):
            return self.finish(game, self.told(limits).move(game))
        searched, switched = self.search_first(game, limits, cost)
        if rest := what_is_left(limits, searched):
            # A forced move is searched too briefly to show the pace of this machine.
            room = min(BRISK_NODES * (rest.time_ms or math.inf), rest.nodes or math.inf)
            if switched or searched.exact or cost <= room:
                return prove(game, rest, searched)
        return searched

    def search_first(self, game: Game, limits: Settings, cost: float) -> tuple[Choice, bool]:
        """Get a move to fall back on. Say whether its search gave way, because a solve fits."""
        clock, speed, switched = Clock(limits), solver_for(game).speed, False

        def stop() -> bool:
            nonlocal switched
            nodes, elapsed = self.player.nodes_so_far(), clock.elapsed_ms()
            # The search shows the pace of this machine.
            in_time = cost * elapsed <= speed * nodes * ((limits.time_ms or math.inf) - elapsed)
            fits = in_time and nodes + cost <= (limits.nodes or math.inf)
            switched = fits and nodes >= SEARCH_SHARE * cost
            return switched or bool(limits.stop and limits.stop())

        searched = self.told(replace(limits, stop=stop)).move(game)
        return searched, switched

    def new_search(self, game: Game, clock: Clock) -> Search:
        player = self.told(self.settings)
        assert isinstance(player, Divisible)
        return player.new_search(game, clock)

    def can_divide(self, game: Game) -> bool:
        solver, time_ms = solver_for(game), with_a_limit(self.settings).time_ms or 0
        may_solve = solver.expected_nodes(game) <= solver.speed * BRISK_NODES * time_ms
        return not may_solve and isinstance(self.player, Divisible) and self.player.can_divide(game)

    def finish(self, game: Game, searched: Choice) -> Choice:
        """A selective search may find a long win and miss a short one. So look again."""
        limits = with_a_limit(self.settings)
        if not solver_for(game).has_horizon or not (limits.time_ms or limits.nodes):
            return searched
        margin, plies = proven_result(searched.score or 0) or (0, 0)
        rest = what_is_left(limits, searched)
        if rest is None or margin <= 0 or plies < 3 or game.is_over():
            return searched
        nodes = searched.nodes + HASTE_NODES
        depth = min(plies - 2, limits.depth or MAX_DEPTH)
        rest = replace(rest, depth=depth, nodes=min(nodes, rest.nodes or nodes))
        return prove(game, rest, searched)


def what_is_left(limits: Settings, searched: Choice) -> Settings | None:
    time_ms = limits.time_ms and limits.time_ms - searched.time_ms
    nodes = limits.nodes and limits.nodes - searched.nodes
    if any(left is not None and left <= 0 for left in (time_ms, nodes)):
        return None
    return replace(limits, time_ms=time_ms, nodes=nodes)


def prove(game: Game, rest: Settings, searched: Choice) -> Choice:
    """Return the solved choice, or else the searched one."""
    moves = sorted(root_moves(game, rest), key=lambda move: move != searched.move)
    clock = Clock(rest)
    proof = new_prover(game, clock, likely_margin(searched)).best(moves)
    nodes, time_ms = searched.nodes + clock.nodes, searched.time_ms + clock.elapsed_ms()
    if proof is None:
        # A move that has displaced the searched one has been proven better than it.
        line = searched.pv if moves[0] == searched.move else (moves[0],)
        return replace(searched, move=moves[0], pv=line, nodes=nodes)
    depth = max(proof.plies, searched.depth)
    solved = Choice(proof.line[0], proof.score, depth, nodes, time_ms, proof.line, exact=True)
    if rest.report:
        rest.report(solved)
    return solved
