"""Lesson NN's exercise, solved another way. The tests must accept this too."""

from engine.connect4.lines import LINES, WORTH


def open_lines(own, theirs):
    counts = [(line & own).bit_count() for line in LINES if line & ~theirs == line]
    return sum(worth * counts.count(discs) for discs, worth in enumerate(WORTH))
