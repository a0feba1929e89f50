"""Has Stockfish play quick games against itself, and label the quiet positions that it meets.

It looks one ply ahead, and scores its best few moves. Where no capture follows, that score is the
opinion of its own, far larger network about the position after the move. So labels are cheap.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO, NamedTuple

import numpy as np

from coursekit.build.cache import cached, digest
from engine.chess import moves
from engine.chess.game import Chess
from engine.chess.pieces import LETTERS
from engine.squares import NAMES
from training.programs import system_program

# The games of a batch go in step, and a question about each must fit in a pipe at once.
GAMES_IN_BATCH = 500
LINES = 8
RANDOM_OPENING = 6  # Plies.
# A search meets far worse positions than a good game does, so some later moves are random too.
RANDOM_SHARE = 0.04
DECIDED = 1500  # A game stops at this lead, in hundredths of a pawn.
LONGEST = 220  # Plies.
# Stockfish shrinks its score as the fifty-move rule draws near, which the network cannot see.
STALLED = 24

EXAMPLE = np.dtype([("sides", "<u8", 2), ("kinds", "<u8", 6), ("turn", "u1"), ("score", "<i2")])
Example = tuple[list[int], list[int], int, int]
LINE = re.compile(r"score (?:cp (\S+)|mate).* pv (..)(..)(\w?)( \w)?")
SQUARES = {name: square for square, name in enumerate(NAMES)}


class Line(NamedTuple):
    move: int
    score: int
    is_quiet: bool
    """Whether the line ends with this move, because no capture in reply is worth making."""


def read_lines(answers: IO[str]) -> list[Line]:
    """Return the best few moves, the best first. Any mate counts as DECIDED."""
    lines = []
    while not (text := answers.readline()).startswith("bestmove"):
        if not text:
            raise OSError("Stockfish stopped before it had answered")
        if found := LINE.search(text):
            origin, target, promotion, score = *found.group(2, 3, 4), int(found[1] or DECIDED)
            move = moves.pack(SQUARES[origin], SQUARES[target], LETTERS.index(promotion or "p"))
            lines.append(Line(move, score, is_quiet=not found[5]))
    return lines


def labelled(batch: int) -> Iterator[Example]:
    numbers = random.Random(batch)
    games = [Chess() for _ in range(GAMES_IN_BATCH)]
    program = system_program("stockfish", "stockfish")
    with Popen([program], stdin=PIPE, stdout=PIPE, encoding="ascii") as teacher:
        assert teacher.stdin and teacher.stdout
        print(f"setoption name MultiPV value {LINES}", file=teacher.stdin)
        for ply in range(LONGEST):
            games = [it for it in games if not it.is_over() and it.board.idle_plies <= STALLED]
            if ply < RANDOM_OPENING:
                for game in games:
                    game.play(numbers.choice(sorted(game.legal_moves())))
                continue
            questions = (f"position fen {game.position()}\ngo depth 1\n" for game in games)
            print(*questions, sep="", end="", file=teacher.stdin, flush=True)
            answers = [(game, read_lines(teacher.stdout)) for game in games]
            games = [game for game, lines in answers if abs(lines[0].score) < DECIDED]
            for game, lines in answers:
                for move, score, is_quiet in lines:
                    game.play(move)
                    if is_quiet and abs(score) < DECIDED and not game.in_check():
                        yield list(game.board.by_side), list(game.board.by_kind), game.turn, -score
                    game.undo()
                wander = numbers.random() < RANDOM_SHARE
                game.play(numbers.choice(sorted(game.legal_moves())) if wander else lines[0].move)


def examples(batch: int) -> np.ndarray:
    """Return a batch's positions. It is played only once, and then kept in the cache."""

    def make(folder: Path) -> None:
        np.save(folder / "examples.npy", np.array([*labelled(batch)], EXAMPLE))

    terms = batch, GAMES_IN_BATCH, LINES, RANDOM_OPENING, RANDOM_SHARE, DECIDED, LONGEST, STALLED
    found: np.ndarray = np.load(cached("chess-games", digest(repr(terms)), make) / "examples.npy")
    return found
