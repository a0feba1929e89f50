"""A conversation with one client: its options, its position, and the command that comes next."""

from collections.abc import Callable
from dataclasses import replace

from engine import catalog
from engine.errors import InputError, quote
from engine.game import Game
from engine.player import Settings
from engine.uci.go import read_go
from engine.uci.inbox import END, NEED_NO_ANSWER, Inbox
from engine.uci.options import HASH, MULTI_PV, OPTIONS, OVERHEAD, SPINS, Unused
from engine.uci.replies import NO_MOVE, complain, send
from engine.uci.thinking import Thinking


class Session:
    def __init__(self, inbox: Inbox, bench: Callable[[], None] | None = None) -> None:
        self.inbox, self.bench = inbox, bench
        self.values = {option: option.default for option in SPINS}
        self.game: Game | None = None  # None after a position that was refused.
        self.described: list[str] = []  # The words that set up `game`.
        self.new_game([])

    def run(self) -> None:
        commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self.introduce,
            "isready": lambda _: send("readyok"),
            "ucinewgame": self.new_game,
            "setoption": self.set_option,
            "position": self.set_position,
            "go": self.go,
        }
        while (words := self.inbox.take())[0] not in ("quit", END):
            try:
                if words[0] in commands:
                    commands[words[0]](words[1:])
                elif words[0] == "bench" and self.bench:
                    self.bench()
                elif words[0] not in NEED_NO_ANSWER:
                    complain(f"unknown command {quote(words[0])}")
            except InputError as error:
                complain(error)

    def introduce(self, _: list[str]) -> None:
        send("id name Ply by Ply")
        send("id author Ply by Ply")
        for option in OPTIONS.values():
            send(f"option name {option.announcement()}")
        send("uciok")

    def new_game(self, _: list[str]) -> None:
        self.player = catalog.new_player("chess", None, Settings(hash_mb=self.values[HASH]))
        self.player.prepare()  # Now, while no clock is running.
        self.set_position(["startpos"])

    def set_option(self, words: list[str]) -> None:
        name, _, text = " ".join(words).lower().removeprefix("name ").partition(" value ")
        option = catalog.pick("option", name.removesuffix(" value"), OPTIONS)
        if isinstance(option, Unused):
            complain(f"{option.name} has no effect: {option.reason}")
            return
        self.values[option] = option.read(text)
        self.player.settings = replace(self.player.settings, hash_mb=self.values[HASH])
        self.player.prepare()

    def set_position(self, words: list[str]) -> None:
        words = words if "moves" in words else [*words, "moves"]
        game, self.game = self.game, None
        known = len(self.described)
        try:
            # Clients send the whole game before each move. Replaying it all would cost time.
            if game is not None and words[:known] == self.described:
                for text in words[known:]:
                    game.play_text(text)
            else:
                game = read_position(words)
        except InputError as error:
            raise InputError(f"bad position: {error}") from None
        self.game, self.described = game, words

    def go(self, words: list[str]) -> None:
        thinking = Thinking(read_go(words, complain), self.inbox)
        if self.game is None:
            complain("there is nothing to search: the last position was refused")
            thinking.answer(NO_MOVE)
        else:
            overhead, lines = self.values[OVERHEAD], self.values[MULTI_PV]
            thinking.answer(thinking.search(self.game, self.player, overhead, lines))


def read_position(words: list[str]) -> Game:
    split = words.index("moves")
    start, moves = words[:split], words[split + 1 :]
    if start == ["startpos"]:
        return catalog.new_game("chess", None, moves)
    if start[:1] == ["fen"]:
        return catalog.new_game("chess", " ".join(start[1:]), moves)
    raise InputError("write `position startpos` or `position fen FEN`, then `moves` and the moves")
