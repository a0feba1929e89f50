"""What the figures of the networks ask of the engine."""

from collections.abc import Mapping, Sequence

from engine.catalog import new_game
from engine.chess.game import Chess
from engine.chess.neural import Neural
from engine.chess.worth import piece_worths
from engine.neural import pawn_race
from engine.neural.pawn_race import HELD_OUT, PASSES, PAWNS, RACES, Race

from . import figures, progress

Json = dict[str, object]


def verdicts(guesses: Mapping[Race, float]) -> Json:
    """For each of the pawn's squares, those from which the king is thought to catch it."""
    caught = {
        pawn: [king for king in range(64) if king != pawn and guesses[pawn, king] > 0]
        for pawn in PAWNS
    }
    return {"caught": caught, "mistakes": pawn_race.mistakes(guesses)}


def race() -> Json:
    truth = verdicts({each: pawn_race.result(each) for each in RACES})
    fitted = verdicts(pawn_race.sum_guesses())
    return {"truth": truth, "sum": fitted, "heldOut": len(HELD_OUT), "passes": PASSES}


def learn(units: int, seed: int) -> None:
    for guesses in pawn_race.network_guesses(units, seed=seed):
        progress.report(verdicts(guesses))


def worths(start: str, moves: Sequence[str]) -> Json:
    game, network = new_game("chess", start, moves), Neural()
    assert isinstance(game, Chess)
    lead = network.opinion(game.board) * (-1 if game.turn else 1)
    found = piece_worths(network, game.board)
    return {"picture": figures.picture(game), "lead": lead, "worths": found}
