"""An Othello evaluation that was never told what matters: it looks up patterns of discs."""

from engine import bits
from engine.errors import InputError
from engine.evaluation import Evaluation
from engine.game import Game
from engine.othello import bitboards, patterns
from engine.othello.game import Othello

ROW_CODES = patterns.row_codes()
GROUP_STARTS = patterns.group_starts()
GROUPS, WORDS, PHASES = len(patterns.GROUPS), patterns.WORDS, len(patterns.PHASES)
MOVES, REPLIES = patterns.STARTS["moves"], patterns.STARTS["replies"]
EMPTY_SQUARES = patterns.STARTS["empty squares"]
LOOKUPS = GROUPS + len(patterns.COUNTS)
LATEST, SPACING = patterns.PHASES[0], patterns.PHASES[1] - patterns.PHASES[0]
ZERO, STEPS_PER_DISC = patterns.ZERO, patterns.STEPS_PER_DISC


class Learned(Evaluation):
    """Estimates the final margin, in hundredths of a disc, as a sum of table entries."""

    name = "learned"
    rank = 3

    def __init__(self, weights: bytes | None = None) -> None:
        self.stored = patterns.shipped_weights() if weights is None else weights
        size = PHASES * patterns.STARTS["end"]
        if len(self.stored) != size:
            raise InputError(f"the Othello patterns need {size} weights, not {len(self.stored)}")
        self.weights = self.stored  # Compiled, this is a bare pointer, which `stored` keeps alive.
        self.words = [0 for _ in range(WORDS)]
        self.entries = [0 for _ in range(LOOKUPS)]

    def look(self, game: Othello) -> int:
        """Fill in `entries`, one for each group and count. Return the number of empty squares."""
        for word in range(WORDS):
            self.words[word] = 0
        for row in range(8):
            own = WORDS * (256 * row + (game.own >> 8 * row & 255))
            theirs = WORDS * (256 * row + (game.theirs >> 8 * row & 255))
            for word in range(WORDS):
                self.words[word] += ROW_CODES[own + word] + 2 * ROW_CODES[theirs + word]
        for group in range(GROUPS):
            number = self.words[group >> 2] >> 16 * (group & 3) & 0xFFFF
            self.entries[group] = GROUP_STARTS[group] + number
        empty = 64 - bits.count(game.own | game.theirs)
        self.entries[GROUPS] = MOVES + bits.count(game.playable)
        self.entries[GROUPS + 1] = REPLIES + bits.count(bitboards.placements(game.theirs, game.own))
        self.entries[GROUPS + 2] = EMPTY_SQUARES + empty
        return empty

    def score(self, game: Game) -> int:
        assert isinstance(game, Othello)
        height = max(0, min(self.look(game) - LATEST, SPACING * (PHASES - 1)))
        phase = min(height // SPACING, PHASES - 2)
        later, earlier = 0, 0
        for lookup in range(LOOKUPS):
            place = PHASES * self.entries[lookup] + phase
            later += self.weights[place] - ZERO
            earlier += self.weights[place + 1] - ZERO
        blended = SPACING * later + (height - SPACING * phase) * (earlier - later)
        return 100 * blended // (SPACING * STEPS_PER_DISC)
