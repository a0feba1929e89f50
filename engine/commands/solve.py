"""Search to the end of the game, or in chess for a forced mate."""

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from engine.errors import InputError
from engine.game import Game
from engine.options import add_game, game_from
from engine.player import Choice, Settings
from engine.players.solver import SolverPlayer
from engine.search.clock import Clock
from engine.solve.proof import Proof
from engine.solve.provers import expected_nodes, likely_margin, new_prover, solver_for

HORIZON_TIME_MS = 10_000  # Most positions have no forced win to find.
TABLE_MB = 64
GLANCE_NODES = 100_000
SIGN_OF_LIFE_MS = 5000


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--time-ms", type=float, metavar="T", help="give up after this long")
    parser.add_argument("--nodes", type=int, metavar="N", help="give up after so many positions")
    parser.add_argument("--depth", type=int, metavar="N", help="chess: the longest mate, in plies")
    parser.add_argument("--all", action="store_true", help="solve every legal move")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


class Progress:
    """Keeps the clock, and says on standard error how the solve is getting on."""

    def __init__(self, limits: Settings) -> None:
        self.clock = Clock(replace(limits, stop=self.show_life))
        self.last_ms = 0.0

    def tell(self, news: str) -> None:
        self.last_ms = self.clock.elapsed_ms()
        print(f"{self.last_ms / 1000:7.1f} s {self.clock.nodes:15,} nodes  {news}", file=sys.stderr)

    def show_life(self) -> bool:
        if self.clock.elapsed_ms() - self.last_ms >= SIGN_OF_LIFE_MS:
            self.tell("still searching")
        return False


def limits_from(options: Namespace, game: Game) -> Settings:
    limits = Settings(options.seed, options.depth, options.time_ms, options.nodes, hash_mb=TABLE_MB)
    has_horizon = solver_for(game).has_horizon
    if limits.depth and not has_horizon:
        raise InputError(f"{game.name} is solved to its end: --depth is only for chess")
    if has_horizon and not (limits.depth or limits.time_ms or limits.nodes):
        return replace(limits, time_ms=HORIZON_TIME_MS)
    return limits


def glance(game: Game, limits: Settings) -> Choice:
    """Search briefly, for a move to try first and to fall back on, and a guess at the margin."""
    nodes = min(GLANCE_NODES, expected_nodes(game) / 20, (limits.nodes or 10 * GLANCE_NODES) / 10)
    time_ms = limits.time_ms and limits.time_ms / 10
    brief = Settings(limits.seed, limits.depth, time_ms, max(1, int(nodes)))
    return SolverPlayer(brief).player.move(game)


def run(options: Namespace) -> None:
    game = game_from(options)
    limits = limits_from(options, game)
    # The glance may take a tenth of the nodes.
    progress = Progress(replace(limits, nodes=limits.nodes and limits.nodes - limits.nodes // 10))
    searched = glance(game, limits)
    moves = sorted(game.legal_moves(), key=lambda move: move != searched.move)
    prover = new_prover(game, progress.clock, likely_margin(searched))
    prover.tell = progress.tell
    best = prover.best(moves)
    proofs: dict[int, Proof] = {}
    if options.all:

        def found(proof: Proof) -> None:
            proofs[proof.line[0]] = proof
            progress.tell(f"{game.notation(proof.line[0])} {proof.verdict(game)}")

        prover.tell = lambda news: None
        prover.each(moves, found)

    nodes, time_ms = searched.nodes + progress.clock.nodes, progress.clock.elapsed_ms()
    if best is None:
        progress.tell("not solved: the limit came first, so nothing is proven")
        choice = Choice(moves[0], None, searched.depth, nodes, time_ms)
    else:
        choice = Choice(best.line[0], best.margin, best.plies, nodes, time_ms, best.line, True)
    ranked = sorted(proofs, key=lambda move: -proofs[move].score)
    listed = ranked + [move for move in moves if move not in proofs] if options.all else []
    if options.json:
        margins = {game.move_text(m): proofs[m].margin if m in proofs else None for m in listed}
        print(json.dumps(choice.as_json(game) | ({"moves": margins} if options.all else {})))
        return
    verdict = best.verdict(game) if best else "not solved: only the best guess"
    print(f"{game.notation(choice.move)} ({verdict}, {nodes:,} nodes)")
    if best:
        print("Line:", *(game.move_text(move) for move in best.line))
    for move in listed:
        verdict = proofs[move].verdict(game) if move in proofs else "not solved"
        print(f"{game.notation(move):8}{verdict}")
