"""Filler in a file: its position on one line or seven, and then any moves."""

from engine.formats.pgn import PgnFormats
from engine.formats.record import Export, Record
from engine.formats.text import tidy


class FillerFormats(PgnFormats):
    name = "filler"
    move_pattern = r"(?i:[rygbpk]|red|yellow|green|blue|purple|black)\b"
    # Rows, and then the mover, who may have a line of their own.
    position_pattern = (
        r"(?i:(?=[a-z]{0,8}[rygbpk]{4})\w{1,64}(?:[\s/]{1,9}[a-z]{5,12}\b){0,12})"
        r"(?:\s{1,9}\d)?.*"
    )

    def position(self, text: str) -> str:
        return tidy(text).strip().strip("\"'")

    def exports(self, record: Record) -> list[Export]:
        return [self.as_moves(record.game), self.as_pgn(record), self.as_position(record.game)]
