"""Python that agrees with C. The standard library's struct and decimal are the judges."""

import random
import struct
from decimal import Decimal

import pytest

from engine.checksum import PRIME, SEED, checksum, mix
from engine.integers import divide, signed, unsigned
from engine.othello.game import Othello
from lessons.support.checks import expect

C_TYPES = {8: "b", 16: "h", 32: "i", 64: "q"}


def stored(value, code):
    """What C reads from the lowest bytes of a number, as the type with this struct code."""
    return struct.unpack_from("<" + code, value.to_bytes(32, "little", signed=True))[0]


def awkward_numbers(width):
    edges = [0, 1 << (width - 1), 1 << width, 3 << width]
    rng = random.Random(width)
    near = [sign * edge + nudge for edge in edges for sign in (1, -1) for nudge in (0, -1, 1)]
    return near + [rng.randrange(-(1 << 100), 1 << 100) for _ in range(50)]


def test_an_unsigned_byte_counts_round_like_a_clock():
    hint = {0: "A byte has 256 values, not 255.", 127: "All 8 bits count."}
    expect(unsigned(255, 8), 255, "unsigned(255, 8)", hint=hint)
    expect(unsigned(256, 8), 0, "unsigned(256, 8)", hint={256: "Keep only the lowest 8 bits."})
    hint = dict.fromkeys((-1, 0, 1), "One below 0 is the largest value.")
    expect(unsigned(-1, 8), 255, "unsigned(-1, 8)", hint=hint)


def test_a_signed_byte_goes_from_its_largest_value_to_its_smallest():
    expect(signed(127, 8), 127, "signed(127, 8)")
    expect(signed(128, 8), -128, "signed(128, 8)", hint={128: "The top bit counts as -128."})
    expect(signed(-129, 8), 127, "signed(-129, 8)", hint={-129: "It wraps at the bottom too."})


@pytest.mark.parametrize("width", C_TYPES, ids=lambda width: f"{width} bits")
def test_wrapping_agrees_with_the_types_of_c(width):
    """Wrapping agrees with the types of C."""
    for value in awkward_numbers(width):
        code, arguments = C_TYPES[width], f"({value}, {width})"
        expect(unsigned(value, width), stored(value, code.upper()), "unsigned" + arguments)
        expect(signed(value, width), stored(value, code), "signed" + arguments)


@pytest.mark.parametrize(
    ("dividend", "divisor", "answer"),
    [(7, 2, (3, 1)), (-7, 2, (-3, -1)), (7, -2, (-3, 1)), (-7, -2, (3, -1)), (-6, 2, (-3, 0))],
)
def test_division_rounds_towards_zero(dividend, divisor, answer):
    hint = {
        divmod(
            dividend, divisor
        ): "Python's // rounds down. C drops the fraction, whatever the sign.",
        (
            answer[0],
            dividend % divisor,
        ): "That is Python's %. C's is what the quotient leaves over.",
    }
    expect(divide(dividend, divisor), answer, f"divide({dividend}, {divisor})", hint=hint)


def test_division_is_exact_for_64_bit_numbers():
    rng = random.Random(15)
    for _ in range(200):
        dividend, divisor = rng.randrange(-(1 << 63), 1 << 63), rng.randrange(-999, 1000, 2)
        answer = tuple(map(int, divmod(Decimal(dividend), divisor)))
        found = divide(dividend, divisor)
        rounded = found and found[0] == int(dividend / divisor) != answer[0]
        hint = rounded and "The last digits are wrong, so a float has crept in: do not use /."
        expect(found, answer, f"divide({dividend}, {divisor})", hint=hint)


def test_dividing_by_zero_is_still_an_error():
    with pytest.raises(ZeroDivisionError):
        divide(1, 0)


def test_mixing_gives_the_published_fnv_hash_of_a_word():
    """Mixing gives the published FNV hash of a word."""
    total = SEED
    for letter in b"foobar":
        total = mix(total, letter)
    hint = total >> 64 and "Python's product grows without limit. C's keeps 64 bits."
    expect(hex(total), "0x85944171f73967e8", "The FNV-1a hash of 'foobar'", hint=hint)


def test_mixing_in_a_negative_value_gives_an_unsigned_total():
    def hint(got):
        return got < 0 and "C turns -1 into 64 ones. A mask on the result has the same effect."

    for value in (-1, -64, -(1 << 31)):
        answer = stored((SEED ^ stored(value, "Q")) * PRIME, "Q")
        expect(mix(SEED, value), answer, f"mix(SEED, {value})", hint=hint)


def test_a_checksum_mixes_in_each_move_and_leaves_the_game_as_it_was():
    game, total = Othello(), SEED
    for move in game.legal_moves():
        total = mix(total, move)
    expect(checksum(game, 1, SEED), total, "The checksum of one ply", game)
    expect(game.position(), Othello().position(), "The position afterwards")
