"""A conversation with one client: its options, its position, and the command that comes next."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engine import catalog
from engine.errors import InputError, quote
from engine.game import Game
from engine.player import Settings
from engine.uci.go import read_go
from engine.uci.inbox import END, Inbox
from engine.uci.replies import NO_MOVE, complain, send
from engine.uci.thinking import Thinking


class Spin(NamedTuple):
    """An option that is a whole number."""

    name: str
    default: int
    least: int
    most: int


HASH = Spin("Hash", Settings().hash_mb, 1, 1024)
OVERHEAD = Spin("Move Overhead", 20, 0, 5000)
OPTIONS = {option.name.lower(): option for option in (HASH, OVERHEAD)}
NEED_NO_ANSWER = ("stop", "ponderhit", "debug", "register")


class Session:
    def __init__(self, inbox: Inbox) -> None:
        self.inbox = inbox
        self.values = {option: option.default for option in OPTIONS.values()}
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
                elif words[0] not in NEED_NO_ANSWER:
                    complain(f"unknown command {quote(words[0])}")
                    # The protocol asks that the rest of the line be tried.
                    known = [at for at, word in enumerate(words) if word in commands]
                    if known:
                        self.inbox.postponed.appendleft(words[known[0] :])
            except InputError as error:
                complain(error)

    def introduce(self, _: list[str]) -> None:
        send("id name Ply by Ply")
        send("id author Ply by Ply")
        for name, default, least, most in OPTIONS.values():
            send(f"option name {name} type spin default {default} min {least} max {most}")
        send("uciok")

    def new_game(self, _: list[str]) -> None:
        self.player = catalog.new_player("chess", None, Settings(hash_mb=self.values[HASH]))
        self.player.prepare()  # Now, while no clock is running.
        self.set_position(["startpos"])

    def set_option(self, words: list[str]) -> None:
        name, _, text = " ".join(words).lower().removeprefix("name ").partition(" value ")
        option = catalog.pick("option", name.removesuffix(" value"), OPTIONS)
        if not (text.isdecimal() and len(text) < 10 and option.least <= int(text) <= option.most):
            raise InputError(
                f"{option.name} must be from {option.least} to {option.most}, not {quote(text)}"
            )
        self.values[option] = int(text)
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
            thinking.answer(thinking.search(self.game, self.player, self.values[OVERHEAD]))


def read_position(words: list[str]) -> Game:
    split = words.index("moves")
    start, moves = words[:split], words[split + 1 :]
    if start == ["startpos"]:
        return catalog.new_game("chess", None, moves)
    if start[:1] == ["fen"]:
        return catalog.new_game("chess", " ".join(start[1:]), moves)
    raise InputError("write `position startpos` or `position fen FEN`, then `moves` and the moves")
