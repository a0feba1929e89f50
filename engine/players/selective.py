"""A player that looks deep along the lines that matter, and only glances at the rest."""

from engine.players.searching import SearchingPlayer


class SelectivePlayer(SearchingPlayer):
    name = "selective"
    summary = "Spends its time on the lines that are likely to matter"
    rank = 90
    techniques = (
        "ordering",
        "quiescence",
        "table",
        "deeper-hits",
        "repetition",
        "null-window",
        "null-move",
        "reductions",
        "futility",
        "extensions",
    )
    evaluations = ("positional", "strong")
