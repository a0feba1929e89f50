"""The terms of each Othello evaluation, for the mover. Each imports what its lesson adds."""

from engine import bits
from engine.othello.game import Othello


def discs(game: Othello) -> dict[str, int]:
    return {"own discs": bits.count(game.own), "their discs": -bits.count(game.theirs)}


def classic(game: Othello) -> dict[str, int]:
    from engine.othello.board import C_SQUARES, CORNERS, X_SQUARES
    from engine.othello.classic import classic_score, square_score

    kinds = {"corners": CORNERS, "C squares": C_SQUARES, "X squares": X_SQUARES}
    terms = {
        name: square_score(game.own & squares) - square_score(game.theirs & squares)
        for name, squares in kinds.items()
    }
    squares = square_score(game.own) - square_score(game.theirs)
    return terms | {"discs": classic_score(game.own, game.theirs) - squares}


def strong(game: Othello) -> dict[str, int]:
    from engine.othello.strong import Strong
    from engine.othello.weights import WEIGHTS, blend

    evaluation = Strong()
    empty = evaluation.measure(game)
    features = zip(WEIGHTS.items(), evaluation.features, strict=True)
    return {name: blend(row, empty) * value for (name, row), value in features}


def learned(game: Othello) -> dict[str, int]:
    from engine.othello import patterns
    from engine.othello.learned import Learned

    evaluation, weights, phases = Learned(), patterns.shipped_weights(), patterns.PHASES
    evaluation.score(game)  # This fills in its entries.
    empty, spacing = 64 - bits.count(game.own | game.theirs), phases[1] - phases[0]
    shares = [max(0, spacing - abs(max(phases[0], min(empty, phases[-1])) - at)) for at in phases]
    names = [name for name, _ in patterns.GROUPS] + list(patterns.COUNTS)
    sums = dict.fromkeys(names, 0)
    for name, entry in zip(names, evaluation.entries, strict=True):
        for phase, share in enumerate(shares):
            sums[name] += 100 * share * (weights[len(phases) * entry + phase] - patterns.ZERO)
    scale = spacing * patterns.STEPS_PER_DISC
    terms = {name: round(total / scale) for name, total in sums.items()}
    return terms | {"rounding": sum(sums.values()) // scale - sum(terms.values())}
