"""The forms that any game has with no code of its own: a position, its moves, or both."""

import textwrap
from collections.abc import Iterator

from engine import catalog
from engine.errors import InputError, quote
from engine.formats.record import Entry, Export, Record
from engine.formats.text import MAX_PLIES, check_length
from engine.game import Game

WIDTH = 79


class Formats:
    """How one game is read and written. For more forms, subclass it in formats/GAME.py."""

    name = ""

    def __init__(self, kind: type[Game]) -> None:
        self.kind = kind

    def position(self, text: str) -> str:
        """Turn any way of writing a position into the game's own."""
        return text

    def move_list(self, text: str) -> list[str]:
        """Split a text into moves, each as the game reads it."""
        return text.split()

    def entries(self, text: str) -> Iterator[Entry]:
        """Yield the games of a file, in one pass over it."""
        text = text.strip()
        first_line, _, rest = text.partition("\n")
        for position, moves in ((text, ""), (first_line, rest)):
            if self.is_position(position):
                yield Entry({}, moves, position)
                return
        yield Entry({}, text)

    def is_position(self, text: str) -> bool:
        try:
            self.kind(text)
        except InputError:
            return False
        return True

    def set_up(self, position: str | None) -> Game:
        if position is not None:
            return self.kind(self.position(position))
        if self.kind.deal(0) != self.kind.deal(1):
            raise InputError(f"a game of {self.kind.name} must begin with its position")
        return self.kind(self.kind.deal())

    def replay(self, entry: Entry) -> Record:
        game = self.set_up(entry.position)
        words = entry.moves.split(maxsplit=MAX_PLIES)
        check_length(len(words))
        try:
            game.play_texts(words)
        except InputError as error:
            if game.ply or entry.position is not None:
                raise
            neither = f"{quote(entry.moves)} is neither a position nor a list of moves"
            raise InputError(f"{neither}: {error}") from None
        return Record(game, entry.headers, {})

    def exports(self, record: Record) -> list[Export]:
        """Return the game in each of its forms, the usual one first."""
        return [self.as_moves(record.game), self.as_position(record.game)]

    def as_moves(self, game: Game) -> Export:
        moves = " ".join(game.move_text(move) for move in game.history())
        lines = textwrap.wrap(moves, WIDTH, break_on_hyphens=False)
        return Export("Moves", "txt", self.after_start(game, lines))

    def as_position(self, game: Game) -> Export:
        return Export("Position", "txt", game.position() + "\n")

    def has_usual_start(self, game: Game) -> bool:
        return game.start == self.kind.deal(0) == self.kind.deal(1)

    def after_start(self, game: Game, lines: list[str]) -> str:
        """Join lines of moves, under the game's first position unless that goes without saying."""
        start = [] if lines and self.has_usual_start(game) else [game.start]
        return "\n".join(start + lines) + "\n"


def formats_of(game_name: str) -> Formats:
    kind = catalog.game_type(game_name)
    module = f"engine.formats.{kind.name}"
    found = catalog.named_subclasses(Formats, [module] if catalog.has_module(module) else [])
    chosen: type[Formats] = found[0] if found else Formats
    return chosen(kind)
