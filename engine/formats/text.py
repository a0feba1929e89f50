"""From a file's bytes to tidy text, and the limits on what is read."""

import codecs
import json
import re

from engine.errors import InputError

MAX_BYTES = 20_000_000
MAX_NESTING = 200
MAX_PLIES = 20_000  # Under the 75-move rule, no game of chess reaches 18,000.

# What a word processor may put for a hyphen, and the same for use inside a pattern's brackets.
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))
# Byte-order marks (joined files have them in the middle), zero-width spaces, DOS's end of file.
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]+")
FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Around text that was copied from a chat.
ODD_SPACES = "\xa0\u2007\u2009\u202f"


def decode(data: bytes) -> str:
    """Return a file's text, however it was saved, with plain spaces and line ends."""
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is larger than {MAX_BYTES // 1_000_000} MB")
    encoding = json.detect_encoding(data)  # It tells UTF-8, 16 and 32 apart, JSON or not.
    if not encoding.startswith("utf-8"):
        text = data.decode(encoding, errors="replace")
    else:
        text = data.decode("utf-8", errors="surrogateescape")
        if re.search("[\udc80-\udcff]", text):
            # Bytes that are not UTF-8 are Windows' Latin-1. A joined file may have both.
            windows = codecs.decode(bytes(range(128, 256)), "cp1252", "replace")
            text = text.translate(dict(enumerate(windows, start=0xDC80)))
    if "\0" in text.rstrip("\0"):
        raise InputError("this is not a text file: unpack it, or export the game as text")
    return tidy(text.rstrip("\0"))


def tidy(text: str) -> str:
    text = INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    for space in ODD_SPACES:
        text = text.replace(space, " ")
    return FENCE.sub("", text)


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise InputError(f"brackets are nested more than {MAX_NESTING} deep")


def check_length(plies: int) -> None:
    if plies > MAX_PLIES:
        raise InputError(f"the game is longer than {MAX_PLIES:,} plies")


def line_at(text: str, start: int) -> str:
    """Return the text from `start` to the end of its line."""
    end = text.find("\n", start)
    return text[start:] if end < 0 else text[start:end]
