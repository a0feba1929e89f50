"""The squares of an 8 by 8 board, numbered by rows: a1 is 0, h1 is 7 and h8 is 63."""

FILES = "abcdefgh"
NAMES = [file + rank for rank in "12345678" for file in FILES]
NUMBERS = {name: square for square, name in enumerate(NAMES)}

# Python's integers grow and C's wrap. Masking with this set makes both give the same answer.
EVERY_SQUARE = 0xFFFF_FFFF_FFFF_FFFF
A_FILE = 0x0101_0101_0101_0101
H_FILE = 0x8080_8080_8080_8080
