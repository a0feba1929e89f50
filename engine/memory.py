"""A block of bytes seen as numbers. Compiled modules get a bare pointer: see memory.pxd.

The caller must keep the block for as long as it uses the numbers.
"""


def words(block: bytearray) -> memoryview:
    """Return the block as unsigned numbers of 64 bits."""
    return memoryview(block).cast("Q")


def ints(block: bytearray) -> memoryview:
    """Return the block as signed numbers of 32 bits."""
    return memoryview(block).cast("i")
