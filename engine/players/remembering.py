"""A player that remembers what it has searched, within a move and from one move to the next."""

from engine.players.searching import SearchingPlayer


class RememberingPlayer(SearchingPlayer):
    name = "remembering"
    summary = "Keeps a table of the positions that it has searched"
    rank = 80
    techniques = ("ordering", "quiescence", "table", "deeper-hits", "repetition")
    evaluations = ("tapered", "strong")
