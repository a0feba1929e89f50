"""Sets of Filler cells, and how they spread. Cell n is in a set if bit n is 1."""

# The cell to the right of n is n + 1, and the one below it is n + 8.
EVERY_CELL = 0x00FF_FFFF_FFFF_FFFF
LEFT_COLUMN = 0x0001_0101_0101_0101
RIGHT_COLUMN = 0x0080_8080_8080_8080


def neighbours(cells: int) -> int:
    """Return every cell that is directly above, below, left or right of one of `cells`.

    Nothing wraps from one row to the next, and nothing lies outside EVERY_CELL.
    """
    sideways = (cells & ~RIGHT_COLUMN) << 1 | (cells & ~LEFT_COLUMN) >> 1
    return (sideways | cells << 8 | cells >> 8) & EVERY_CELL


def reachable(start: int, allowed: int) -> int:
    """Return `start`, and every cell that can be reached from it by steps onto `allowed` cells."""
    seen = frontier = start
    while frontier:
        frontier = neighbours(frontier) & allowed & ~seen
        seen |= frontier
    return seen


def enclosed(rival: int, free: int) -> int:
    """Return the free cells that the territory `rival` can no longer reach through free cells."""
    return free & ~reachable(rival, free)
