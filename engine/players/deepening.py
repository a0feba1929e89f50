"""A player that goes one ply deeper at a time, for as long as it is given."""

from engine.players.searching import SearchingPlayer


class DeepeningPlayer(SearchingPlayer):
    name = "deepening"
    summary = "Alpha-beta with likely moves first, going deeper until its time is up"
    rank = 60
    techniques = ("ordering",)
    evaluations = ("material", "strong")
