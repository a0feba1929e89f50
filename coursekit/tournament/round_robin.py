"""Plays every entrant against every other, with only a few of their programs running at once."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import product

from coursekit.arena.entrants import Entrants
from coursekit.arena.own import Own
from coursekit.arena.program import Fault
from coursekit.arena.referee import Pairing, Played
from coursekit.arena.runner import play
from coursekit.arena.seat import START_SECONDS, Entrant
from coursekit.model.errors import CourseError
from coursekit.tournament.standings import Result
from engine.match import Opening
from engine.outcome import Outcome
from engine.player import Settings

# Starting a program can cost more than a game. So this many stay, while the others visit in turn.
HOSTS = 8


@dataclass(frozen=True)
class Absent(Entrant):
    """An entrant that could not start, and so forfeits every game without being tried again."""

    name: str
    why: str

    @property
    def reason(self) -> str:
        said = f"{self.name} did not start: {self.why}"
        return "".join(letter if letter.isprintable() else " " for letter in said)


class _BothAbsent(Outcome):
    @property
    def result(self) -> str:
        return "*"

    def points(self, side: int) -> float:
        return 0


def admit(
    entrants: Entrants, text: str, limits: Settings, patience: float | None, sample: Opening
) -> Entrant:
    """Read an entrant, and see whether it gets ready for a game."""
    try:
        entrant = entrants.read(text, limits, patience)
        if not isinstance(entrant, Own):  # Whose check is the same as what follows.
            entrant.check(sample)
        seat = entrant.sit()
        with closing(seat.program), seat.program.within(START_SECONDS):
            seat.begin(sample)
    except (CourseError, Fault, OSError) as error:
        return Absent(text, f"it {error}" if isinstance(error, Fault) else str(error))
    return entrant


def round_robin(
    field: Sequence[Entrant], openings: Sequence[Opening], jobs: int
) -> Generator[Played, None, None]:
    """Yield the games as they finish, and last those that are not played at all."""
    due, unplayed = [], []
    for number, (opening, sides) in enumerate(_schedule(field, openings)):
        pairing = Pairing(opening, sides, number)
        absent = {side: it.reason for side, it in enumerate(sides) if isinstance(it, Absent)}
        if absent:
            side, reason = min(absent), "; ".join(absent.values())
            outcome = _BothAbsent(None, reason) if len(absent) == 2 else Outcome(1 - side, reason)
            unplayed.append(Played(pairing, [], outcome, side))
        else:
            due.append(pairing)
    yield from play(due, jobs, spare=HOSTS)
    yield from unplayed


def _schedule(
    field: Sequence[Entrant], openings: Sequence[Opening]
) -> Iterator[tuple[Opening, tuple[Entrant, Entrant]]]:
    for start in range(0, len(field), HOSTS):
        for place in range(start + 1, len(field)):
            guest, hosts = field[place], field[start : min(place, start + HOSTS)]
            for opening, swap, host in product(openings, (False, True), hosts):
                yield opening, (guest, host) if swap else (host, guest)


def result_of(played: Played) -> Result:
    (opening, (first, second), number), outcome = played.pairing, played.outcome
    points = outcome.points(0), outcome.points(1)
    forfeited = played.forfeited is not None
    return Result(
        number=number + 1,
        names=(first.name, second.name),
        opening=opening.seed,
        start=opening.position,
        moves=played.moves,
        points=points,
        forfeits=(forfeited and not points[0], forfeited and not points[1]),
        reason=outcome.reason,
    )
