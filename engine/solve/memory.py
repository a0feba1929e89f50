"""A block of bytes seen as 64-bit numbers. Compiled modules get a bare pointer: see memory.pxd."""


def words(block: bytearray) -> memoryview:
    """The caller must keep `block` for as long as it uses the words."""
    return memoryview(block).cast("Q")
