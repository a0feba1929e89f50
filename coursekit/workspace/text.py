"""A reader's file as text, whatever line endings their editor gave it."""

import codecs


def as_text(content: bytes) -> str | None:
    """The text with plain line endings, or None if this is not UTF-8 text."""
    try:
        return None if b"\0" in content else content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        return None


def as_bytes(text: str, like: bytes) -> bytes:
    """The text with the line endings and byte order mark of the file that it replaces."""
    mark = codecs.BOM_UTF8 if like.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in like else text).encode()


def in_style_of(like: bytes, content: bytes) -> bytes:
    """The same for a file that may not be text."""
    text = as_text(content)
    return content if text is None else as_bytes(text, like)


def same(one: bytes | None, other: bytes | None) -> bool:
    """Whether two files, either of which may be absent, differ in line endings at most."""
    if one is None or other is None or one == other:
        return one == other
    text = as_text(one)
    return text is not None and text == as_text(other)
