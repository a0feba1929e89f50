"""A game of Filler: two territories that change colour to absorb the cells beside them."""

from engine import bits
from engine.errors import IllegalMoveError, InvalidMoveError, quote
from engine.filler import board, grid
from engine.filler.board import CELLS, COLOUR_NAMES, CORNERS, IDLE_LIMIT, LETTERS, WIDTH
from engine.game import Game
from engine.move_list import MoveList
from engine.rng import Generator

COLOURS = 6
# There are 54 cells to absorb, and at most nine idle moves before each.
LONGEST_GAME = 540


def random_numbers(stream: int, count: int) -> list[int]:
    generator = Generator(0, stream)
    return [generator.next() for _ in range(count)]


# Zobrist numbers. A cell is in one of eight states: free and of some colour, or a player's.
CELL_KEYS = random_numbers(0, CELLS * 8)
COLOUR_KEYS = random_numbers(1, COLOURS * COLOURS * 2)
IDLE_KEYS = random_numbers(2, IDLE_LIMIT + 1)


def key_of(cells: int, state: int) -> int:
    key = 0
    while cells:
        key ^= CELL_KEYS[bits.lowest(cells) * 8 + state]
        cells &= cells - 1
    return key


class Filler(Game):
    """Filler, seen from the side to move: `own` is the mover's territory, `theirs` the other."""

    name = "filler"
    sides = ("Player 1", "Player 2")
    opening_plies = 0  # The board is random already.
    best_margin = 54

    def __init__(self, position: str) -> None:
        cells, turn, idle = board.read(position)
        super().__init__(board.write(cells, turn, idle))
        self.turn, self.idle = turn, idle
        # The cells of each colour at the start. Only the free ones are ever looked at again.
        self.painted = [0 for _ in range(COLOURS)]
        for cell in range(CELLS):
            self.painted[cells[cell]] |= bits.only(cell)
        home, away = CORNERS[turn], CORNERS[1 - turn]
        self.own_colour, self.their_colour = cells[home], cells[away]
        self.own = grid.reachable(bits.only(home), self.painted[self.own_colour])
        self.theirs = grid.reachable(bits.only(away), self.painted[self.their_colour])
        self.free = (bits.only(CELLS) - 1) ^ self.own ^ self.theirs
        board.check_free_cells(cells, self.free)
        self.cells_key = key_of(self.own, COLOURS + turn) ^ key_of(self.theirs, COLOURS + 1 - turn)
        for colour in range(COLOURS):
            self.cells_key ^= key_of(self.painted[colour] & self.free, colour)
        # What `undo` needs to know about each ply.
        self.past_moves = [0 for _ in range(LONGEST_GAME)]
        self.past_colours = [0 for _ in range(LONGEST_GAME)]
        self.past_idle = [0 for _ in range(LONGEST_GAME)]
        self.past_gains = [0 for _ in range(LONGEST_GAME)]
        self.past_keys = [0 for _ in range(LONGEST_GAME)]

    @staticmethod
    def deal(seed: int = 0) -> str:
        return board.deal(seed)

    def free_cells(self, colour: int) -> int:
        """Return the free cells of a colour."""
        return self.painted[colour] & self.free if 0 <= colour < COLOURS else 0

    def gain(self, colour: int) -> int:
        """Return the cells that the mover's territory, `self.own`, absorbs if it takes a colour."""
        return grid.neighbours(self.own) & self.free_cells(colour)

    def allows(self, colour: int) -> bool:
        """Say whether the mover may pick a colour, from 0 to 5.

        It may be neither `self.own_colour` nor `self.their_colour`, and a finished game has none.
        """
        return colour != self.own_colour and colour != self.their_colour and not self.is_over()

    def is_over(self) -> bool:
        """Say whether `self.free` is empty, or `self.idle` has reached IDLE_LIMIT."""
        return self.free == 0 or self.idle >= IDLE_LIMIT

    def generate(self, found: MoveList) -> None:
        for colour in range(COLOURS):
            if self.allows(colour):
                found.add(colour)

    def play(self, move: int) -> None:
        if not (0 <= move < COLOURS and self.allows(move)):
            raise IllegalMoveError(f"move {move} is not legal in {self.position()}")
        gained, ply = self.gain(move), self.ply
        self.past_moves[ply], self.past_colours[ply] = move, self.own_colour
        self.past_gains[ply], self.past_idle[ply] = gained, self.idle
        self.past_keys[ply] = self.cells_key
        self.cells_key ^= key_of(gained, move) ^ key_of(gained, COLOURS + (self.turn & 1))
        self.own, self.theirs, self.free = self.theirs, self.own | gained, self.free ^ gained
        self.own_colour, self.their_colour = self.their_colour, move
        self.idle = 0 if gained else self.idle + 1
        self.ply, self.turn = ply + 1, 1 - self.turn

    def undo(self) -> None:
        if self.ply <= 0:
            raise IllegalMoveError("there is no move to undo")
        self.ply, self.turn = self.ply - 1, 1 - self.turn
        gained = self.past_gains[self.ply]
        self.own, self.theirs, self.free = self.theirs ^ gained, self.own, self.free | gained
        self.own_colour, self.their_colour = self.past_colours[self.ply], self.own_colour
        self.idle, self.cells_key = self.past_idle[self.ply], self.past_keys[self.ply]

    def history(self) -> list[int]:
        return [self.past_moves[ply] for ply in range(self.ply)]

    def margin(self) -> int:
        return bits.count(self.own) - bits.count(self.theirs)

    def reason(self) -> str:
        return "ten idle moves" if self.free else "full board"

    def territories(self) -> tuple[int, int]:
        """Return player 1's cells and player 2's."""
        return (self.theirs, self.own) if self.turn else (self.own, self.theirs)

    def position(self) -> str:
        cells = [self.their_colour] * CELLS
        for colour in range(COLOURS):
            owned = self.own if colour == self.own_colour else 0
            for cell in board.members(self.free_cells(colour) | owned):
                cells[cell] = colour
        return board.write(cells, self.turn, self.idle)

    def diagram(self) -> str:
        first, second = self.territories()
        owners, letters = board.marks(first, second), self.position().replace("/", "")
        cells = [letters[n] if owners[n] == "." else letters[n].upper() for n in range(CELLS)]
        rows = [" ".join(cells[start : start + WIDTH]) for start in range(0, CELLS, WIDTH)]
        counts = f"Player 1 (bottom left) {owners.count('1')}, Player 2 {owners.count('2')}"
        return "\n".join([*rows, counts])

    def details(self) -> dict[str, object]:
        first, second = self.territories()
        letters = self.position().replace("/", "")
        return {
            "cells": [first.bit_count(), second.bit_count()],
            "owners": board.marks(first, second),
            "colours": [letters[corner] for corner in CORNERS],
            "gains": {LETTERS[move]: board.members(self.gain(move)) for move in self.legal_moves()},
            "enclosed": board.marks(
                grid.enclosed(second, self.free), grid.enclosed(first, self.free)
            ),
        }

    def move_text(self, move: int) -> str:
        if not 0 <= move < COLOURS:
            raise InvalidMoveError(f"a Filler move is a number from 0 to 5, not {move}")
        return LETTERS[move]

    def notation(self, move: int) -> str:
        return COLOUR_NAMES[LETTERS.index(self.move_text(move))]

    def parse_move(self, text: str) -> int:
        """Read a colour's letter, or its name."""
        words = [*LETTERS, *COLOUR_NAMES]
        if text.strip().lower() not in words:
            raise InvalidMoveError(f"{quote(text)} is not a colour: use {' '.join(LETTERS)}")
        move = words.index(text.strip().lower()) % COLOURS
        if self.is_over():
            raise IllegalMoveError(f"{quote(text)} is not a legal move: the game is over")
        if not self.allows(move):
            holder = self.sides[self.turn if move == self.own_colour else 1 - self.turn]
            choices = " ".join([LETTERS[legal] for legal in self.legal_moves()])
            raise IllegalMoveError(
                f"{quote(text)} is not a legal move, as {holder} is {COLOUR_NAMES[move]} now:"
                f" choose from {choices}"
            )
        return move

    def promise(self, move: int) -> int:
        return bits.count(self.gain(move))

    def key(self) -> int:
        """The idle count is part of the key, since it decides how soon the game may end."""
        colours = (self.own_colour * COLOURS + self.their_colour) * 2 + (self.turn & 1)
        return self.cells_key ^ COLOUR_KEYS[colours] ^ IDLE_KEYS[self.idle]
