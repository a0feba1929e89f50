"""Solves every legal move of a position, for the figure that shows their exact outcomes."""

from collections.abc import Sequence
from itertools import groupby

from engine.catalog import has_module, new_game
from engine.errors import InputError
from engine.player import Settings

from . import progress

Json = dict[str, object]

HOPELESS_NODES = 10**9


def solve(game: str, start: str, moves: Sequence[str], time_ms: int) -> Json:
    """Report all that is known after each proof, and return it when done or out of time."""
    if not has_module("engine.solve"):
        raise InputError("this lesson's engine has no solver yet")
    from engine.search.clock import Clock
    from engine.solve.proof import Proof
    from engine.solve.provers import new_prover, solver_for

    board, shown = new_game(game, start, moves), new_game(game, start, moves)
    legal = [] if board.is_over() else sorted(board.legal_moves(), key=board.move_text)
    clock = Clock(Settings(time_ms=time_ms))
    solver = solver_for(board)
    too_early = not solver.has_horizon and solver.expected_nodes(board) > HOPELESS_NODES
    proofs: list[Proof] = []

    def named(move: int) -> Json:
        return {"move": shown.move_text(move), "notation": shown.notation(move)}

    def known() -> Json:
        ranked = sorted(proofs, key=lambda proof: -proof.score)
        ties = groupby(ranked, key=lambda proof: (proof.margin, proof.verdict(shown)))
        proven = {proof.line[0] for proof in proofs}
        return {
            "ties": [
                {"margin": margin, "text": text, "moves": [named(each.line[0]) for each in tie]}
                for (margin, text), tie in ties
            ],
            "open": [named(move) for move in legal if move not in proven],
            "nodes": clock.nodes,
            "tooEarly": too_early,
        }

    def found(proof: Proof) -> None:
        proofs.append(proof)
        progress.report(known())

    if legal and not too_early:
        progress.report(known())
        new_prover(board, clock).each(legal, found)
    return known()
