"""Solves Othello endings on bare bitboards: a move makes two new sets, so nothing is undone.

Every search here asks whether the mover's final margin reaches `target`. An answer of `target`
or more means "at least this", and a smaller one means "at most this".
"""

from engine import bits
from engine.othello import bitboards, stability
from engine.othello.board import CORNERS
from engine.othello.game import Othello
from engine.othello.learned import Learned
from engine.scores import INFINITY
from engine.search.clock import Clock
from engine.solve.bounds import Bounds
from engine.squares import EVERY_SQUARE

QUARTERS = (0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F_0000_0000, 0xF0F0_F0F0_0000_0000)
# The more empty squares, the more care it pays to take over the order of the moves.
SORTED_FROM, JUDGED_FROM, SEARCHED_FROM = 6, 10, 15
# What each reply that a move allows counts against it, in hundredths of a disc.
REPLY_COST = 150


def final_margin(own: int, theirs: int) -> int:
    lead, empties = bits.count(own) - bits.count(theirs), 64 - bits.count(own | theirs)
    return lead + empties if lead > 0 else lead - empties if lead < 0 else 0


def last_square(own: int, theirs: int, square: int) -> int:
    """Return the margin when one square is left. Only the number of flips matters now."""
    lead = 2 * bits.count(own) - 63
    flipped = bitboards.flips(own, theirs, square)
    if flipped:
        return lead + 2 * bits.count(flipped) + 1
    flipped = bitboards.flips(theirs, own, square)
    if flipped:
        return lead - 2 * bits.count(flipped) - 1
    return final_margin(own, theirs)


def odd_quarters(empty: int) -> int:
    """Return the quarters with an odd number of empty squares: first in may be last in too."""
    odd = 0
    for quarter in range(4):
        odd |= QUARTERS[quarter] * (bits.count(empty & QUARTERS[quarter]) & 1)
    return odd


def ceiling(own: int, theirs: int, target: int) -> int:
    """Return a margin that the mover cannot exceed, since stable discs are never won back."""
    if 64 - bits.count(theirs) >= target + 8:
        return 64  # Too many of them would have to be stable for it to be worth a look.
    return 64 - 2 * bits.count(stability.stable_discs(own, theirs) & theirs)


class OthelloSolver:
    def __init__(self, clock: Clock, table_bytes: int) -> None:
        self.clock = clock
        self.table = Bounds(table_bytes)
        self.evaluation = Learned()
        self.easel = Othello()  # Never played on: it only shows positions to the evaluation.
        # A row of 64 for each number of empty squares, so that no ply spoils another's.
        self.priorities = [0] * 4160

    def bound(self, game: Othello, target: int) -> int:
        return self.search(game.own, game.theirs, target)

    def search(self, own: int, theirs: int, target: int) -> int:
        empties = 64 - bits.count(own | theirs)
        if empties < SORTED_FROM:
            return self.finish(own, theirs, target)
        self.clock.tick()
        self.table.look_up(own, theirs)
        if self.table.lower >= target:
            return self.table.lower
        most = min(self.table.upper, ceiling(own, theirs, target))
        if most < target:
            return most
        moves = bitboards.placements(own, theirs)
        if not moves:
            if bitboards.placements(theirs, own):
                return -self.search(theirs, own, 1 - target)
            return final_margin(own, theirs)

        self.rate_moves(own, theirs, moves, self.table.move)
        best, square = -INFINITY, 0
        while moves and best < target:
            square = self.most_urgent(moves, empties)
            moves ^= bits.only(square)
            flipped = bitboards.flips(own, theirs, square)
            placed = own | flipped | bits.only(square)
            best = max(best, -self.search(theirs ^ flipped, placed, 1 - target))
        self.table.note(own, theirs, best, target, square, empties)
        return best

    def finish(self, own: int, theirs: int, target: int) -> int:
        """Search the last few squares, where trying a move costs less than thinking about it."""
        self.clock.tick()
        empty = ~(own | theirs) & EVERY_SQUARE
        if bits.count(empty) == 1:
            return last_square(own, theirs, bits.lowest(empty))
        best, odd = -INFINITY, odd_quarters(empty)
        # With so few squares, it is quicker to try each than to work out which are legal.
        while empty and best < target:
            square = bits.lowest(empty & odd or empty)
            empty ^= bits.only(square)
            flipped = bitboards.flips(own, theirs, square)
            if flipped:
                placed = own | flipped | bits.only(square)
                best = max(best, -self.finish(theirs ^ flipped, placed, 1 - target))
        if best > -INFINITY:
            return best
        if bitboards.placements(theirs, own):
            return -self.finish(theirs, own, 1 - target)
        return final_margin(own, theirs)

    def rate_moves(self, own: int, theirs: int, moves: int, remembered: int) -> None:
        """Fill in this ply's priorities. Fastest first: few replies make for a short proof."""
        empties = 64 - bits.count(own | theirs)
        odd = odd_quarters(~(own | theirs) & EVERY_SQUARE)
        while moves:
            square = bits.lowest(moves)
            moves &= moves - 1
            flipped = bitboards.flips(own, theirs, square)
            mover, waiter = theirs ^ flipped, own | flipped | bits.only(square)
            replies = bitboards.placements(mover, waiter)
            priority = -REPLY_COST * (bits.count(replies) + bits.count(replies & CORNERS))
            if square == remembered:
                priority = INFINITY
            elif empties >= JUDGED_FROM:
                depth = max(0, (empties - SEARCHED_FROM + 2) // 2)
                priority -= self.estimate(mover, waiter, min(depth, 4), -INFINITY, INFINITY)
            else:
                priority += REPLY_COST if bits.only(square) & CORNERS else 0
                priority += REPLY_COST // 2 if bits.only(square) & odd else 0
            self.priorities[64 * empties + square] = priority

    def most_urgent(self, moves: int, empties: int) -> int:
        row, best = 64 * empties, bits.lowest(moves)
        while moves:
            if self.priorities[row + bits.lowest(moves)] > self.priorities[row + best]:
                best = bits.lowest(moves)
            moves &= moves - 1
        return best

    def estimate(self, own: int, theirs: int, depth: int, alpha: int, beta: int) -> int:
        """A shallow alpha-beta. Its opinion decides the order of moves, and never an answer."""
        self.clock.tick()
        moves = bitboards.placements(own, theirs)
        if depth == 0 or not moves:
            self.easel.own, self.easel.theirs, self.easel.playable = own, theirs, moves
            return self.evaluation.score(self.easel)
        while moves and alpha < beta:
            square = bits.lowest(moves)
            moves &= moves - 1
            flipped = bitboards.flips(own, theirs, square)
            placed = own | flipped | bits.only(square)
            alpha = max(alpha, -self.estimate(theirs ^ flipped, placed, depth - 1, -beta, -alpha))
        return alpha
