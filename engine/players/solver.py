"""The last player: it searches while it must, and solves the game as soon as it can."""

import math
from dataclasses import replace

from engine.game import Game
from engine.player import MAX_DEPTH, Choice, Settings
from engine.players.deepening import with_a_limit
from engine.players.seeded import shuffled_moves
from engine.players.selective import SelectivePlayer
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.search.search import Search
from engine.solve.provers import expected_nodes, likely_margin, new_prover, squares_left

# How many nodes each game's solver visits in the time that the search visits one.
SOLVER_SPEEDS = {"othello": 3.0, "filler": 0.7}
# The search goes first, for this share of the nodes that a solve is expected to take.
SEARCH_SHARE = 0.05
# Looking for a quicker mate may take this many nodes, beyond as many as the search took.
MATE_NODES = 50_000
# What a fast machine searches in a millisecond.
BRISK_NODES = 2000


class SolverPlayer(SelectivePlayer):
    name = "solver"
    summary = "Searches until the end is in sight, and from there plays perfectly"
    rank = 110
    evaluations: tuple[str, ...] = ("learned", "positional")

    def new_search(self, game: Game, clock: Clock) -> Search:
        self.clock = clock
        return super().new_search(game, clock)

    def choose(self, game: Game) -> Choice:
        limits = with_a_limit(self.settings)
        if not (limits.time_ms or limits.nodes):
            return super().choose(game)
        if game.name == "chess":
            return self.hasten_mate(game, limits, super().choose(game))
        cost = expected_nodes(game)
        if cost == math.inf or (limits.depth or MAX_DEPTH) < squares_left(game):
            return super().choose(game)
        searched = self.search_first(game, limits, cost)
        rest = self.what_is_left(limits)
        if rest is None:
            return searched
        # A forced move is searched too briefly to show the pace of this machine.
        room = min(BRISK_NODES * (rest.time_ms or math.inf), rest.nodes or math.inf)
        if self.switched or searched.exact or cost <= room:
            return self.prove(game, rest, searched)
        return searched

    def may_solve(self, game: Game) -> bool:
        """Tell a pool whether to leave the search to `choose`, rather than drive its depths."""
        time_ms = with_a_limit(self.settings).time_ms or 0
        return expected_nodes(game) <= SOLVER_SPEEDS.get(game.name, 0) * BRISK_NODES * time_ms

    def finish(self, game: Game, searched: Choice) -> Choice:
        """Do what `choose` would have done after a search whose depths a pool drove."""
        if game.name == "chess" and self.settings.time_ms:
            return self.hasten_mate(game, self.settings, searched)
        return searched

    def search_first(self, game: Game, limits: Settings, cost: float) -> Choice:
        """Search until there is a move to fall back on, or to the last if a solve is too dear."""

        def stop() -> bool:
            ready = self.clock.nodes >= SEARCH_SHARE * cost
            self.switched = ready and self.can_afford(game, limits, cost)
            return self.switched or bool(limits.stop and limits.stop())

        settings, self.switched = self.settings, False
        self.settings = replace(limits, stop=stop)
        try:
            return super().choose(game)
        finally:
            self.settings = settings

    def can_afford(self, game: Game, limits: Settings, cost: float) -> bool:
        """Say whether `cost` more nodes fit, at the pace that this machine has shown so far."""
        nodes, elapsed = self.clock.nodes, self.clock.elapsed_ms()
        time_left = (limits.time_ms or math.inf) - elapsed
        in_time = cost * elapsed <= SOLVER_SPEEDS[game.name] * nodes * time_left
        return in_time and nodes + cost <= (limits.nodes or math.inf)

    def what_is_left(self, limits: Settings) -> Settings | None:
        time_ms = limits.time_ms and limits.time_ms - self.clock.elapsed_ms()
        nodes = limits.nodes and limits.nodes - self.clock.nodes
        if any(left is not None and left <= 0 for left in (time_ms, nodes)):
            return None
        return replace(limits, time_ms=time_ms, nodes=nodes)

    def hasten_mate(self, game: Game, limits: Settings, searched: Choice) -> Choice:
        """A selective search may find a long mate and miss a short one. So look again."""
        margin, plies = proven_result(searched.score or 0) or (0, 0)
        rest = self.what_is_left(limits)
        if rest is None or margin <= 0 or plies < 3 or game.is_over():
            return searched
        nodes = searched.nodes + MATE_NODES
        depth = min(plies - 2, limits.depth or MAX_DEPTH)
        rest = replace(rest, depth=depth, nodes=min(nodes, rest.nodes or nodes))
        return self.prove(game, rest, searched)

    def prove(self, game: Game, rest: Settings, searched: Choice) -> Choice:
        """Return the solved choice, or else the searched one."""
        legal = shuffled_moves(game, rest.seed)
        moves = [move for move in legal if move in rest.root_moves] or legal
        moves.sort(key=lambda move: move != searched.move)
        clock = Clock(rest)
        proof = new_prover(game, clock, likely_margin(searched)).best(moves)
        nodes, time_ms = searched.nodes + clock.nodes, self.clock.elapsed_ms()
        if proof is None:
            # A move that has displaced the searched one has been proven better than it.
            line = searched.pv if moves[0] == searched.move else (moves[0],)
            return replace(searched, move=moves[0], pv=line, nodes=nodes)
        depth = max(proof.plies, searched.depth)
        solved = Choice(proof.line[0], proof.score, depth, nodes, time_ms, proof.line, exact=True)
        if rest.report:
            rest.report(solved)
        return solved
