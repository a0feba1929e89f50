"""A player that looks deep along the lines that matter, and only glances at the rest."""

from engine.players.remembering import RememberingPlayer


class SelectivePlayer(RememberingPlayer):
    name = "selective"
    summary = "Spends its time on the lines that are likely to matter"
    rank = 90
    techniques: tuple[str, ...] = (
        *RememberingPlayer.techniques,
        "null-window",
        "null-move",
        "reductions",
        "futility",
        "extensions",
    )
    evaluations: tuple[str, ...] = ("positional", "strong")
