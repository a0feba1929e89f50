"""One search, from `go` to `bestmove`, with an ear open for the client."""

from dataclasses import replace
from typing import TypeVar

from engine.errors import InputError
from engine.game import Game
from engine.player import Choice, Player, Settings
from engine.players.searching import root_moves
from engine.search.divisible import Divisible
from engine.search.ranking import rank
from engine.uci.go import Go
from engine.uci.inbox import END, Inbox
from engine.uci.replies import NO_MOVE, complain, info, mate_in, send

SHORTEST_MS = 0.01  # The search still gets the nodes before the clock's first look.

Limit = TypeVar("Limit", int, float)


def tighter(one: Limit | None, other: Limit | None) -> Limit | None:
    return min(one, other) if one and other else one or other


class Thinking:
    def __init__(self, go: Go, inbox: Inbox, own: Settings | None = None) -> None:
        """`own` has the player's limits, which a client can tighten but not lift."""
        self.go, self.inbox, self.own = go, inbox, own or Settings()
        # In a script, this search's `stop` may have been read during an earlier search.
        self.stopped = any(self.ends_at(words[0]) for words in inbox.postponed)
        self.mate_found = False

    def ends_at(self, command: str) -> bool:
        # When a script ends, a search with a limit may finish, but nobody is left to say `stop`.
        return command in ("stop", "ponderhit", "quit") or (command == END and self.go.waits)

    def hear(self, words: list[str]) -> None:
        if words[0] == "isready":
            send("readyok")
        else:
            self.stopped = self.ends_at(words[0])
            self.inbox.postponed.append(words)

    def should_stop(self) -> bool:
        """Compiled code lets the inbox's thread run only while it is calling this."""
        while not self.stopped and not self.inbox.arrived.empty():
            self.hear(self.inbox.arrived.get())
        return self.stopped or self.mate_found

    def search(self, game: Game, player: Player, overhead: int, lines: int = 1) -> str:
        """Return the best move's text, telling the client of the best `lines` at each depth."""
        if not game.legal_moves():
            send(f"info depth 0 score {'mate' if game.in_check() else 'cp'} 0")
            return NO_MOVE
        allowed = self.root_moves(game)
        if self.go.moves and not allowed:
            return NO_MOVE

        def report(ranking: list[Choice]) -> None:
            for place, choice in enumerate(ranking, 1):
                send(info(game, choice, place))
            self.mate_found = 0 < (mate_in(ranking[0].score) or 0) <= self.go.numbers.get("mate", 0)

        time_ms = self.go.time_ms(game.turn, overhead)
        # A player with no clock would never reach the depth that stands for "until I say stop".
        depth = self.go.depth() if player.has_clock or "depth" in self.go.numbers else None
        time_ms = None if time_ms is None else max(time_ms, SHORTEST_MS)
        player.settings = replace(
            player.settings,
            depth=tighter(depth, self.own.depth),
            nodes=tighter(self.go.nodes(), self.own.nodes),
            time_ms=tighter(time_ms, self.own.time_ms),
            root_moves=allowed,
            report=lambda choice: report([choice]),
            stop=self.should_stop,
        )
        if lines > 1 and isinstance(player, Divisible):
            moves = sorted(root_moves(game, player.settings), key=game.promise, reverse=True)
            ranking = rank(player, game, moves, lines, report)
        else:
            ranking = [player.move(game)]
        report(ranking)  # Its totals include the depth that was cut short.
        return game.move_text(ranking[0].move)

    def root_moves(self, game: Game) -> tuple[int, ...]:
        moves = []
        for text in self.go.moves:
            try:
                moves.append(game.parse_move(text))
            except InputError as error:
                complain(f"searchmoves: {error}")
        return tuple(dict.fromkeys(moves))

    def answer(self, move: str) -> None:
        while self.go.waits and not self.stopped:
            self.hear(self.inbox.arrived.get())
        send(f"bestmove {move}")
