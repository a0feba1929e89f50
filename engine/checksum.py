"""One number for a whole game tree, by which two builds of the engine can be compared."""

from engine.game import Game

# The constants of the 64-bit FNV hash.
SEED = 0xCBF2_9CE4_8422_2325
PRIME = 0x100_0000_01B3
ALL_64_BITS = (1 << 64) - 1


def mix(total: int, value: int) -> int:
    """Return what C makes of `(total ^ value) * PRIME`, where `total` is a uint64_t.

    `value` is a C int, so it may be negative. The result is from 0 to ALL_64_BITS.
    """
    return (total ^ value) * PRIME & ALL_64_BITS


def checksum(game: Game, depth: int, total: int) -> int:
    """Mix into `total` every move of every line of `depth` plies, and each final margin.

    Start with SEED as the total.
    """
    if game.is_over():
        return mix(total, game.margin())
    if depth > 0:
        for move in game.legal_moves():
            game.play(move)
            total = checksum(game, depth - 1, mix(total, move))
            game.undo()
    return total
