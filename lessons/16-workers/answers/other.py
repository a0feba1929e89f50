"""Lesson 16's exercises, solved another way. The tests must accept these too."""

from dataclasses import replace

from engine.pool import is_proven


def split(moves, workers):
    hands = {}
    for index, move in enumerate(moves):
        hands.setdefault(index % workers, []).append(move)
    return list(hands.values())


def merge(reports):
    open_lengths = [len(report) for report in reports if not is_proven(report[-1])]
    best, nodes, exact = None, 0, True
    for report in reports:
        nodes, exact = nodes + report[-1].nodes, exact and report[-1].exact
        offer = (report if is_proven(report[-1]) else report[: min(open_lengths)])[-1]
        if best is None or offer.score > best.score:
            best = offer
    return replace(best, depth=min(open_lengths or [best.depth]), nodes=nodes, exact=exact)
