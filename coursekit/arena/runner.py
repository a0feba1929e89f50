"""Plays many games, several at a time, keeping the programs running from one to the next."""

import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from itertools import islice

from coursekit.arena.referee import Pairing, Played, play_game
from coursekit.arena.seat import Entrant, Seat
from engine.match import Opening


def paired(openings: Iterable[Opening], first: Entrant, second: Entrant) -> Iterator[Pairing]:
    """Each opening twice, numbered from 0. The side that `first` has is `number % 2`."""
    for pair, opening in enumerate(openings):
        yield Pairing(opening, (first, second), 2 * pair)
        yield Pairing(opening, (second, first), 2 * pair + 1)


def play(
    pairings: Iterable[Pairing], jobs: int = 1, spare: int = 0
) -> Generator[Played, None, None]:
    """Yield the games as they finish. Closing the generator ends every program at once.

    Between games, two programs stay running for each job, and `spare` more.
    """
    waiting, hall, pool = iter(pairings), _Hall(2 * jobs + spare), ThreadPoolExecutor(jobs)
    running: list[Future[Played]] = []
    try:
        while True:
            # One is queued behind each, so that no job waits for the caller.
            running += [
                pool.submit(hall.play, it) for it in islice(waiting, 2 * jobs - len(running))
            ]
            if not running:
                return
            wait(running, return_when=FIRST_COMPLETED)
            for future in [future for future in running if future.done()]:
                running.remove(future)
                yield future.result()
    finally:
        hall.stop()
        pool.shutdown(cancel_futures=True)
        for seat in hall.seats:
            seat.program.close()


class _Hall:
    """The seats that are running. Only the last few to be left stay so."""

    def __init__(self, most_idle: int) -> None:
        self.seats: set[Seat] = set()
        self._idle: list[tuple[Entrant, Seat]] = []
        self._most_idle = most_idle
        self._lock = threading.Lock()
        self._stopped = False

    def play(self, pairing: Pairing) -> Played:
        seats = [self._take(entrant) for entrant in pairing.sides]
        played = play_game(pairing, seats)
        with self._lock:
            spent = [] if played.forfeited is None else [seats[played.forfeited]]
            self._idle += [
                it for it in zip(pairing.sides, seats, strict=True) if it[1] not in spent
            ]
            while len(self._idle) > self._most_idle:
                spent.append(self._idle.pop(0)[1])
            self.seats.difference_update(spent)
        for seat in spent:
            seat.program.close()
        return played

    def _take(self, entrant: Entrant) -> Seat:
        with self._lock:
            if self._stopped:
                raise CancelledError
            for index in reversed(range(len(self._idle))):
                if self._idle[index][0] == entrant:
                    return self._idle.pop(index)[1]
            self.seats.add(seat := entrant.sit())
            return seat

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for seat in self.seats:
                seat.program.kill()
