"""Portable Game Notation (PGN): made for chess, and borrowed by other games."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from engine.errors import InputError, quote
from engine.formats import movetext, splitting, writing
from engine.formats.lines import Lines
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
        main_line = movetext.main_line(text, self.move_pattern)
        tokens = [token for token in main_line if token[0] != "comment"]
        words = (
            token
            for (kind, token), (following, _) in pairwise([*tokens, ("end", "")])
            if (kind, following) not in (("number", "word"), ("result", "end"))
        )
        return [move for word in words for move in self.moves_in(word)]

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.move_pattern, self.position_pattern)

    def entries(self, text: str) -> Iterator[Entry]:
        found = self.games_in(text)
        # Replaying a text that holds no game shows what is wrong with it.
        yield next(found, Entry({}, text))
        yield from found

    def games_in(self, text: str) -> Iterator[Entry]:
        for entry in splitting.split(text, self.lines):
            if entry.position is None or "FEN" in entry.headers:
                yield entry
            else:
                position, moves = self.split_position(entry.position)
                headers = entry.headers | self.position_headers(position)
                yield Entry(headers, moves + entry.moves, position, entry.fault)

    def split_position(self, text: str) -> tuple[str, str]:
        """Part a position from any moves on the same line."""
        return text, ""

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
        comments, result = self.play_main_line(game, without_forfeit(entry))
        if not (game.ply or position or entry.headers):
            raise InputError("there is no game here: no moves, no position and no headers")
        headers = dict(entry.headers)
        if leader(result) is not None:
            headers["Result"] = result
        elif result and game.is_over():
            headers.setdefault("Result", result)  # It stops at a draw that nobody has claimed.
        check_results(game, entry.headers.get("Result", "*"), result)
        return Record(game, headers, comments)

    def play_main_line(self, game: Game, text: str) -> tuple[dict[int, str], str]:
        """Play the moves. Return the comments, and any result that ends them."""
        comments: dict[int, list[str]] = {}
        written: int | None = None  # The last move number, and the ply that it was at.
        written_at, result = 0, ""
        suspect = ""
        try:
            for kind, token in movetext.main_line(text, self.move_pattern):
                if kind == "comment":
                    comments.setdefault(game.ply, []).append(token)
                    suspect = token if "{" in token else suspect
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
            hint = f" (the comment {quote(suspect)} may have lost its }})" if suspect else ""
            raise type(error)(f"move {number}: {error}{hint}") from None
        joined = {ply: " ".join(" ".join(parts).split()) for ply, parts in comments.items()}
        return {ply: words for ply, words in joined.items() if words}, result

    def play(self, game: Game, move: str) -> None:
        game.play_text(move)

    def move_number(self, game: Game, written: int | None, plies_since: int) -> int:
        """Return the number of the move to be played, as the file counts if it does."""
        return game.ply + 1 if written is None else written

    def check_number(self, game: Game, number: int, written: int | None, plies_since: int) -> None:
        goes_on = written == 0 or (written == 1 and plies_since < 2)
        if number == 1 and game.ply > 1 and not goes_on:
            raise InputError("the numbers start again at 1: two games need a result between them")

    def result_of(self, game: Game) -> str:
        outcome = game.outcome()
        return outcome.result if outcome else "*"

    def as_pgn(self, record: Record, first_number: int = 1) -> Export:
        game = record.game
        stated = record.headers.get("Result", "")
        # A game may be resigned, or be played on or left off at a draw that nobody claimed.
        keeps = re.fullmatch(movetext.RESULT, stated.strip()) and game.legal_moves()
        needed = {"Result": standard_result(stated) if keeps else self.result_of(game)}
        if self.name != "chess":
            needed["Variant"] = self.name.capitalize()
        if not self.has_usual_start(game):
            needed |= {"SetUp": "1", "FEN": game.start}
        return Export("PGN", "pgn", writing.write(record, needed, first_number))


def without_forfeit(entry: Entry) -> str:
    """Return the moves, less a result such as 0-0, which only its header tells from a move."""
    stated = entry.headers.get("Result", "").strip()
    if stated.translate(HYPHENS) not in ("0-0", "1/2-0", "0-1/2"):
        return entry.moves
    return re.sub(rf"(?<!\S)(?<!\. ){stated}(?=\s*+(?:\{{[^{{}}]*+\}}\s*+)?\Z)", "", entry.moves)


def standard_result(result: str) -> str:
    plain = result.translate(HYPHENS).strip().replace(" ", "").replace(":", "-")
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
