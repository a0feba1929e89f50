"""The Generic Game Format (GGF) of the GGS server, NBoard and Edax: (;GM[Othello]...B[f5];)."""

import re

from engine.errors import quote
from engine.formats.lines import glance
from engine.formats.record import Entry

START = re.compile(r"\(;(?=\s*+[A-Z]{1,2}\[)")
PROPERTY = re.compile(r"\s*+([A-Z][A-Z0-9]?)\[([^\]\\]*+(?:\\.[^\]\\]*+){0,999})\]", re.DOTALL)
END = re.compile(r"\s*+;\s*+\)")
HEADERS = {"PC": "Site", "PB": "Black", "PW": "White", "RB": "BlackElo", "RW": "WhiteElo"}
# By how much Black won, and whether by resignation, on time or by agreement.
MARGIN = re.compile(r"([-+]?\d{1,3}(?:\.\d*)?)(?::([rts]))?")


def read(text: str) -> tuple[Entry, str]:
    """Return the record that a text begins with, after its "(;", and the text that is left."""
    facts: dict[str, str] = {}
    words, at = [], 0
    while found := PROPERTY.match(text, at):
        name, value, at = found[1], re.sub(r"\\(.)", r"\1", found[2]).strip(), found.end()
        if name in ("B", "W"):
            # A move may have its score and its time after it.
            move = re.sub(r"[^\w-]", "?", value.partition("/")[0].strip())
            words.append(f"{name}[{move}]")
        elif name == "C":
            words.append("{" + value.replace("{", "(").replace("}", ")") + "}")
        else:
            facts[name] = value
    size, _, board = " ".join(facts.get("BO", "").split()).partition(" ")
    end = END.match(text, at)
    fault = ""
    if facts.get("GM") == "2":
        fault = "this is SGF, which is not read: export the game as GGF or as a transcript"
    elif not end:
        rest = glance(text[at:].lstrip(), 0)
        fault = "the GGF record " + (f"is damaged at {quote(rest)}" if rest else "has lost its end")
    elif not board:
        fault = "the GGF record has no board, as in BO[8 ...]"
    elif size != "8":
        fault = f"the board's size is {quote(size)}, not 8"
    entry = Entry(headers_of(facts), " ".join(words), board, fault)
    return entry, text[end.end() :] if end else ""


def headers_of(facts: dict[str, str]) -> dict[str, str]:
    headers = {name: facts[key] for key, name in HEADERS.items() if facts.get(key)}
    if date := re.match(r"(\d{4})[-.](\d\d)[-.](\d\d)", facts.get("DT", "")):
        headers["Date"] = ".".join(date.groups())
    rules = facts.get("TY", "").lower()
    if "a" in rules:
        headers["Variant"] = "Anti"
    elif facts.get("GM", "othello").lower() != "othello":
        headers["Variant"] = facts["GM"]
    if result := MARGIN.fullmatch(facts.get("RE", "")):
        margin = float(result[1])
        if "k" in rules or result[2] == "t":
            headers["Margin"] = result[0]  # With a handicap or a late clock, the discs may differ.
        elif result[2] == "r" or margin % 2 or abs(margin) > 64:
            headers["Result"] = "1-0" if margin > 0 else "0-1" if margin else "1/2-1/2"
        else:
            headers["Result"] = f"{32 + margin / 2:.0f}-{32 - margin / 2:.0f}"
    return headers
