"""Plays one game between two seats, keeping the rules and timing each move from outside."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from coursekit.arena.program import Fault
from coursekit.arena.seat import START_SECONDS, Entrant, Reply, Seat
from engine.errors import quote
from engine.match import Opening
from engine.outcome import Outcome


class Pairing(NamedTuple):
    opening: Opening
    sides: tuple[Entrant, Entrant]
    number: int = 0
    """For the caller to know it by."""


class Turn(NamedTuple):
    side: int
    reply: Reply
    ms: float


class Played(NamedTuple):
    """A finished game. It starts from `pairing.opening.position`."""

    pairing: Pairing
    turns: list[Turn]
    """The legal moves that followed the opening's."""
    outcome: Outcome
    forfeited: int | None
    """The side that lost by a fault, which the outcome's reason describes."""

    @property
    def moves(self) -> list[str]:
        return [*self.pairing.opening.moves, *(turn.reply.move for turn in self.turns)]


def play_game(pairing: Pairing, seats: Sequence[Seat]) -> Played:
    game, moves = pairing.opening.new_game(), list(pairing.opening.moves)
    turns: list[Turn] = []
    side = 0
    try:
        for side in (0, 1):
            with seats[side].program.within(START_SECONDS):
                seats[side].begin(pairing.opening)
        while (outcome := game.outcome()) is None:
            side, started = game.turn, time.perf_counter()
            with seats[side].program.within(pairing.sides[side].patience):
                reply = seats[side].move(moves)
            ms = (time.perf_counter() - started) * 1000
            for move in game.legal_moves():
                if game.move_text(move) == reply.move:
                    break
            else:
                raise Fault(f"made an illegal move: {quote(reply.move)}")
            game.play(move)
            moves.append(reply.move)
            turns.append(Turn(side, reply, ms))
        for side in (0, 1):
            with seats[side].program.within(START_SECONDS):
                seats[side].confirm(moves, outcome.winner)
    except Fault as fault:
        said = f"{pairing.sides[side].name} {fault}"
        reason = "".join(letter if letter.isprintable() else " " for letter in said)
        return Played(pairing, turns, Outcome(1 - side, reason), side)
    return Played(pairing, turns, outcome, None)
