"""The HTML around a board that is shown outside the course's site."""

from html import escape
from pathlib import Path
from string import Template

FRAME = Path(__file__).with_name("page.html")


def page(title: str, body: str, script: str, stylesheet: str) -> bytes:
    """Return a whole page. `title` is text, and `body` is HTML."""
    frame = Template(FRAME.read_text(encoding="utf-8"))
    filled = frame.substitute(title=escape(title), body=body, script=script, stylesheet=stylesheet)
    return filled.encode(errors="replace")
