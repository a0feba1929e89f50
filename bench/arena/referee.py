"""Plays one game between two programs, keeping the rules and timing each move from outside."""

import time
from collections.abc import Sequence
from contextlib import ExitStack

import chess

from bench.arena.seat import Contender, Fault
from bench.progress import Record
from engine.match import Opening
from engine.outcome import Outcome


class OwnRules:
    """The engine's rules, interpreted, for a game that has no independent library."""

    def __init__(self, opening: Opening) -> None:
        self.game = opening.new_game()

    def turn(self) -> int:
        return self.game.turn

    def moves(self) -> list[str]:
        return [self.game.move_text(move) for move in self.game.history()]

    def legal_moves(self) -> list[str]:
        return [self.game.move_text(move) for move in self.game.legal_moves()]

    def play(self, move: str) -> None:
        self.game.play_text(move)

    def outcome(self) -> Outcome | None:
        return self.game.outcome()


class ChessRules:
    """python-chess's rules. A third repetition or a fiftieth idle move draws with no claim."""

    def __init__(self, opening: Opening) -> None:
        self.board = chess.Board(opening.position)
        for move in opening.moves:
            self.play(move)

    def turn(self) -> int:
        return int(self.board.turn == chess.BLACK)

    def moves(self) -> list[str]:
        return [move.uci() for move in self.board.move_stack]

    def legal_moves(self) -> list[str]:
        return [move.uci() for move in self.board.legal_moves]

    def play(self, move: str) -> None:
        self.board.push_uci(move)

    def outcome(self) -> Outcome | None:
        if ended := self.board.outcome():
            winner = None if ended.winner is None else int(ended.winner == chess.BLACK)
            return Outcome(winner, ended.termination.name.lower().replace("_", " "))
        if self.board.is_repetition(3):
            return Outcome(None, "threefold repetition")
        return Outcome(None, "fifty-move rule") if self.board.is_fifty_moves() else None


def play_game(opening: Opening, sides: Sequence[Contender], time_ms: float) -> Record:
    """Return a game's record. After a fault it has no winner, and `at_fault` names the side."""
    rules = ChessRules(opening) if opening.game_name == "chess" else OwnRules(opening)
    times: list[list[float]] = [[], []]
    nodes = [0, 0]
    side, at_fault = 0, None
    with ExitStack() as stack:
        try:
            seats = []
            for side in (0, 1):
                seats.append(sides[side].sit(opening, time_ms))
                stack.callback(seats[side].close)
            while (outcome := rules.outcome()) is None:
                side, moves = rules.turn(), rules.moves()
                started = time.perf_counter()
                reply = seats[side].move(moves)
                times[side].append((time.perf_counter() - started) * 1000)
                nodes[side] += reply.nodes
                if reply.move not in rules.legal_moves():
                    raise Fault(f"played {reply.move!r}, which is not legal")
                rules.play(reply.move)
            for side in (0, 1):
                seats[side].confirm(rules.moves(), outcome.winner)
        except Fault as fault:
            outcome, at_fault = Outcome(None, f"{sides[side]}: {fault}"), side
    return {
        "start": opening.position,
        "moves": rules.moves(),
        "winner": outcome.winner,
        "reason": outcome.reason,
        "at_fault": at_fault,
        "times": times,
        "nodes": nodes,
    }
