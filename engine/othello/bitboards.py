"""Where a disc may go and what it flips, worked out on whole sets of squares at once.

Shifting a set by a step moves every square in it along a line: 1 is along a row, 8 along a
column, and 7 and 9 along the diagonals. `<<` goes up towards h8, and `>>` down towards a1.
"""

from engine import bits
from engine.squares import A_FILE, EVERY_SQUARE, H_FILE

# A step off one side of the board comes back on at the other. But a disc on the a or h file can
# only be trapped along its column, so leaving those files out stops every wrap and loses nothing.
INNER_FILES = EVERY_SQUARE & ~(A_FILE | H_FILE)


def run_up(starts: int, path: int, step: int) -> int:
    """Return the squares of `path` that follow any of `starts` without a gap, for up to 6 steps."""
    run = path & (starts << step)
    run |= path & (run << step)
    pairs = path & (path << step)  # From here on, two steps at a time.
    run |= pairs & (run << 2 * step)
    return run | pairs & (run << 2 * step)


def run_down(starts: int, path: int, step: int) -> int:
    """Do as `run_up` does, in the opposite direction."""
    run = path & (starts >> step)
    run |= path & (run >> step)
    pairs = path & (path >> step)
    run |= pairs & (run >> 2 * step)
    return run | pairs & (run >> 2 * step)


def placements(own: int, theirs: int) -> int:
    """Return the set of empty squares on which a disc of `own` would trap some of `theirs`."""
    steps = (1, 7, 8, 9)
    ends = 0
    for step in steps:
        path = theirs if step == 8 else theirs & INNER_FILES
        ends |= run_up(own, path, step) << step
        ends |= run_down(own, path, step) >> step
    return ends & ~(own | theirs) & EVERY_SQUARE


def flips(own: int, theirs: int, square: int) -> int:
    """Return the set of `theirs` that a new disc on the empty `square` (0 to 63) would flip."""
    steps = (1, 7, 8, 9)
    disc, flipped = bits.only(square), 0
    for step in steps:
        path = theirs if step == 8 else theirs & INNER_FILES
        up, down = run_up(disc, path, step), run_down(disc, path, step)
        if (up << step) & own:
            flipped |= up
        if (down >> step) & own:
            flipped |= down
    return flipped
