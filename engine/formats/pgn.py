"""Portable Game Notation (PGN): made for chess, and borrowed by other games."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.errors import InputError, quote
from engine.formats import movetext, splitting, writing
from engine.formats.plain import Formats
from engine.formats.record import Entry, Export, Record
from engine.formats.text import HYPHENS, check_length
from engine.game import Game


class PgnFormats(Formats):
    """Reads PGN, moves without headers, and lists of positions with or without moves."""

    # Patterns for how a move begins, and for a whole position. Both should be loose: what
    # looks like a position is refused with a reason, where anything else may be a title.
    move_pattern = ""
    position_pattern = ""
    # What a Variant header may call this game, apart from its name.
    variants: tuple[str, ...] = ("standard", "normal")

    def moves_in(self, word: str) -> Iterator[str]:
        """Yield the moves in a text that has no spaces, each as the game reads it."""
        yield word

    def move_list(self, text: str) -> list[str]:
        # A number may stand before a move, and a result last. Elsewhere the game refuses them.
        tokens = [token for token in movetext.main_line(text) if token[0] != "comment"]
        words = (
            token
            for (kind, token), (following, _) in pairwise([*tokens, ("end", "")])
            if (kind, following) not in (("number", "word"), ("result", "end"))
        )
        return [move for word in words for move in self.moves_in(word)]

    def entries(self, text: str) -> Iterator[Entry]:
        if splitting.has_tags(text):
            return splitting.split(text, self.move_pattern)
        # A position may have a label or a quotation mark before it.
        label = r"""(?:[^\n{;%#]{0,80}?[ \t:"'])??"""
        positions = re.compile(rf"^{label}({self.position_pattern})", re.MULTILINE)
        position = positions.search(text)
        numbered = rf"^ {{0,9}}1[ .]{{1,9}}(?:{self.move_pattern})"
        if position and not re.search(numbered, text[: position.start(1)], re.MULTILINE):
            return self.position_entries(text, positions)
        # What stands above the first line with a move or a comment in it is a title.
        first = re.search(rf"\{{|(?<!\w)(?:{self.move_pattern})", text)
        return self.bare_entries(text[text.rfind("\n", 0, first.start()) + 1 :] if first else text)

    def bare_entries(self, text: str) -> Iterator[Entry]:
        """Yield the games of a text that has only moves."""
        return splitting.split(text, self.move_pattern, start=0)

    def position_entries(self, text: str, positions: re.Pattern[str]) -> Iterator[Entry]:
        """Yield each position, with whatever stands between it and the next as its moves."""
        found = positions.search(text)
        while found:
            following = positions.search(text, found.end())
            between = text[found.end() : following.start() if following else len(text)]
            moves = re.sub(r"(?m)^(?:#|//).*", "", between)
            yield Entry(self.position_headers(found[1]), moves, found[1])
            found = following

    def position_headers(self, text: str) -> dict[str, str]:
        """Return what a position's line says about it."""
        return {}

    def replay(self, entry: Entry) -> Record:
        variant = entry.headers.get("Variant", "").strip()
        if variant.lower() not in ("", "?", self.name, *self.variants):
            raise InputError(f"the variant {quote(variant)} is not standard {self.name}")
        position = entry.position if entry.position and entry.position.strip() else None
        if position is None and entry.headers.get("SetUp") == "1":
            raise InputError("the SetUp header promises a position, but there is no FEN header")
        try:
            game = self.set_up(position)
        except InputError as error:
            raise type(error)("the FEN header: " * ("FEN" in entry.headers) + str(error)) from None
        comments, result = self.play_main_line(game, entry.moves)
        if not (game.ply or position or entry.headers):
            raise InputError("there is no game here: no moves, no position and no headers")
        headers = entry.headers | ({"Result": result} if result != "*" else {})
        check_results(game, entry.headers.get("Result", "*"), result)
        return Record(game, headers, comments)

    def play_main_line(self, game: Game, text: str) -> tuple[dict[int, str], str]:
        """Play the moves. Return the comments, and the result that ends them."""
        comments: dict[int, list[str]] = {}
        written, written_at, result = 0, 0, ""  # The last move number, and the ply that it was at.
        try:
            for kind, token in movetext.main_line(text):
                if kind == "comment":
                    comments.setdefault(game.ply, []).append(token)
                elif result:
                    raise InputError(f"{quote(token)} follows the result")
                elif kind == "result":
                    result = token.translate(HYPHENS)
                elif kind == "number":
                    self.check_number(game, int(token), written, game.ply - written_at)
                    written, written_at = int(token), game.ply
                else:
                    for move in self.moves_in(token):
                        self.play(game, move)
                        check_length(game.ply)
        except InputError as error:
            number = self.move_number(game, written, game.ply - written_at)
            raise type(error)(f"move {number}: {error}") from None
        joined = {ply: " ".join(" ".join(parts).split()) for ply, parts in comments.items()}
        return {ply: words for ply, words in joined.items() if words}, result or "*"

    def play(self, game: Game, move: str) -> None:
        game.play_text(move)

    def move_number(self, game: Game, written: int, plies_since: int) -> int:
        """Return the number of the move to be played, as the file counts if it does."""
        return written or game.ply + 1

    def check_number(self, game: Game, number: int, written: int, plies_since: int) -> None:
        if number == 1 and game.ply > 1:
            raise InputError("the numbers start again at 1: two games need a result between them")

    def result_of(self, game: Game) -> str:
        outcome = game.outcome()
        return outcome.result if outcome else "*"

    def as_pgn(self, record: Record, first_number: int = 1) -> Export:
        game = record.game
        stated = record.headers.get("Result", "*")
        # A game may be resigned, or played on through a draw that nobody claimed.
        keeps = leader(stated) is not None and game.legal_moves()
        needed = {"Result": standard_result(stated) if keeps else self.result_of(game)}
        if self.name != "chess":
            needed["Variant"] = self.name.capitalize()
        if not self.has_usual_start(game):
            needed |= {"SetUp": "1", "FEN": game.start}
        return Export("PGN", "pgn", writing.write(record, needed, first_number))


def standard_result(result: str) -> str:
    plain = result.translate(HYPHENS).replace(" ", "").replace(":", "-")
    return "1/2-1/2" if re.match(movetext.HALF, plain) else plain


def leader(result: str) -> int | None:
    """Return 1 if the starting side won, -1 if it lost, 0 for a draw, or None if it is not said."""
    if result.strip() == "*" or not re.fullmatch(movetext.RESULT, result.strip()):
        return None
    first, second = (int(part.partition("/")[0]) for part in standard_result(result).split("-"))
    return (first > second) - (first < second)


def check_results(game: Game, in_header: str, in_moves: str) -> None:
    """Refuse results that disagree with each other or with the board: something has been lost."""
    stated = {leader(in_header), leader(in_moves)} - {None}
    if len(stated) > 1:
        raise InputError(f"the Result header is {in_header}, but the moves end with {in_moves}")
    outcome = None if game.legal_moves() else game.outcome()
    if outcome and stated - {leader(outcome.result)}:
        said = in_header if leader(in_moves) is None else in_moves
        raise InputError(
            f"the result is given as {said}, but the game ends {outcome.result} ({outcome.reason})"
        )
