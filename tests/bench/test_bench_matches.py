import sys
from dataclasses import dataclass, field

import chess
import pytest

from bench.arena.contender import Contender
from bench.arena.match import Match
from bench.benchmarks.tactics import read_puzzles
from coursekit.arena.program import Program
from coursekit.arena.seat import Entrant, Reply, Seat
from coursekit.model.errors import CourseError

PROGRAMS = {
    "exited with status 3": "raise SystemExit(3)",
    "no answer": "import time; time.sleep(60)",
    "illegal move: 'a1a1'": "print('a1a1')",
}


class MockSeat(Seat):
    def __init__(self, mock):
        super().__init__(Program([sys.executable, "-c", PROGRAMS[mock.cause]]))
        self.mock = mock

    def begin(self, opening):
        self.mock.openings.append(opening.moves)
        self.board = chess.Board(opening.position)

    def move(self, moves):
        if len(self.mock.openings) <= self.mock.failures:
            return Reply(self.program.read())
        for move in moves[len(self.board.move_stack) :]:
            self.board.push_uci(move)
        return Reply(min(move.uci() for move in self.board.legal_moves), nodes=7)


@dataclass(eq=False)
class Mock(Contender, Entrant):
    """Plays its first legal move, but fails in its first `failures` games."""

    version: str = "1"
    failures: int = 0
    cause: str = "exited with status 3"
    openings: list = field(default_factory=list, repr=False)
    name = "mock"

    def identity(self):
        return self.version

    def entrant(self, time_ms):
        return self

    def sit(self):
        return MockSeat(self)


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLY_CACHE", str(tmp_path))
    monkeypatch.delenv("JOBS", raising=False)


def play(ours, theirs, book=None):
    return Match("test", "chess", ours, theirs, games=2).measure(book)


def test_a_match_plays_an_opening_from_both_sides_and_resumes_until_a_program_changes(tmp_path):
    book = tmp_path / "openings.tsv"
    book.write_text("eco\tuci\nC20\te2e4 e7e5\n")
    first, again, changed = Mock(), Mock(), Mock("2")
    values = play(first, Mock(), book)
    assert first.openings == [("e2e4", "e7e5")] * 2
    assert (values["score"], values["our_nodes"], values["listed"]) == (0.5, 7, 2)
    assert play(again, Mock(), book) == values and not again.openings
    play(changed, Mock(), book)
    assert len(changed.openings) == 2


@pytest.mark.parametrize("cause", PROGRAMS)
def test_an_opponents_fault_is_reported_and_is_not_our_win(cause, capsys):
    theirs = Mock(failures=1, cause=cause)
    if cause == "no answer":
        theirs.patience = 0.5
    values = play(Mock(), theirs)
    assert (values["games"], values["their_faults"], values["our_faults"]) == (2, 1, 0)
    assert cause in capsys.readouterr().err


def test_an_opponent_that_always_fails_stops_the_match():
    with pytest.raises(CourseError, match=r"void 3 times.*exited with status 3"):
        play(Mock(), Mock(failures=99))


def test_our_own_fault_loses_the_game():
    values = play(Mock(failures=2), Mock())
    assert (values["losses"], values["our_faults"]) == (2, 2)


def test_a_mate_counts_only_with_the_key_move_at_its_true_distance(tmp_path):
    suite = tmp_path / "mates.epd"
    suite.write_text("kbK5/pp6/1P6/8/8/8/8/R7 w - - bm Ra6; dm 2;\n")
    [puzzle] = read_puzzles(suite)
    answers = [("a1a6", 99_997), ("a1a6", 99_995), ("a1a6", 300), ("a1a2", 99_997)]
    assert [puzzle.solved_by(*answer) for answer in answers] == [True, False, False, False]
