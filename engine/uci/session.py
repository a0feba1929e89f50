"""A conversation with one client: its options, its position, and the command that comes next."""

from collections.abc import Callable
from dataclasses import replace

from engine import catalog
from engine.errors import InputError, quote
from engine.game import Game
from engine.match import Entrant
from engine.player import Player
from engine.uci.apart import Apart
from engine.uci.go import read_go
from engine.uci.inbox import END, NEED_NO_ANSWER, Inbox
from engine.uci.options import HASH, MULTI_PV, OPTIONS, OVERHEAD, SPINS, Unused
from engine.uci.replies import NO_MOVE, complain, send
from engine.uci.thinking import Thinking

NAME = "Ply by Ply"
STRONGEST = Entrant("")


class Session:
    def __init__(
        self,
        inbox: Inbox,
        bench: Callable[[], None] | None = None,
        entrant: Entrant = STRONGEST,
        name: str = NAME,
    ) -> None:
        self.inbox, self.bench, self.entrant, self.name = inbox, bench, entrant, name
        self.values = {option: option.default for option in SPINS}
        self.values[HASH] = entrant.settings.hash_mb
        if entrant.settings.evaluation:
            catalog.new_evaluation("chess", entrant.settings.evaluation)  # Refuse it now.
        self.player = Player()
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
        self.dismiss()

    def introduce(self, _: list[str]) -> None:
        send(f"id name {' '.join(self.name.split())}", "utf-8")
        send(f"id author {NAME}")
        for option in OPTIONS.values():
            if option is HASH:  # Or a client would set the usual size again.
                option = replace(HASH, default=self.entrant.settings.hash_mb)
            send(f"option name {option.announcement()}")
        send("uciok")

    def new_game(self, _: list[str]) -> None:
        self.dismiss()
        settings = replace(self.entrant.settings, hash_mb=self.values[HASH])
        player = catalog.new_player("chess", self.entrant.name or None, settings)
        self.player = player if player.has_clock else Apart(player.name, settings)
        self.player.prepare()  # Now, while no clock is running.
        self.set_position(["startpos"])

    def dismiss(self) -> None:
        if isinstance(self.player, Apart):
            self.player.close()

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
        thinking = Thinking(read_go(words, complain), self.inbox, self.entrant.settings)
        try:
            if self.game is None:
                raise InputError("there is nothing to search: the last position was refused")
            move = thinking.search(
                self.game, self.player, self.values[OVERHEAD], self.values[MULTI_PV]
            )
        except InputError as error:  # The client still waits for an answer.
            complain(error)
            move = NO_MOVE
        thinking.answer(move)


def read_position(words: list[str]) -> Game:
    split = words.index("moves")
    start, moves = words[:split], words[split + 1 :]
    if start == ["startpos"]:
        return catalog.new_game("chess", None, moves)
    if start[:1] == ["fen"]:
        return catalog.new_game("chess", " ".join(start[1:]), moves)
    raise InputError("write `position startpos` or `position fen FEN`, then `moves` and the moves")
