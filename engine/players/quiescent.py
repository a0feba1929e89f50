"""A player that never judges a position in the middle of an exchange."""

from engine.players.searching import SearchingPlayer


class QuiescentPlayer(SearchingPlayer):
    name = "quiescent"
    summary = "Plays out the captures at the horizon, and knows good squares from bad"
    rank = 70
    techniques = ("ordering", "quiescence")
    evaluations = ("tapered", "strong")
