"""A player that never judges a position in the middle of an exchange."""

from engine.players.deepening import DeepeningPlayer


class QuiescentPlayer(DeepeningPlayer):
    name = "quiescent"
    summary = "Plays out the captures at the horizon, and knows good squares from bad"
    rank = 70
    techniques: tuple[str, ...] = (*DeepeningPlayer.techniques, "quiescence")
    evaluations: tuple[str, ...] = ("tapered", "strong")
