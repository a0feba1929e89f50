"""The selective search, judging positions with weights that were fitted to self-play."""

from engine.players.searching import SearchingPlayer
from engine.players.selective import SelectivePlayer


class LearnedPlayer(SearchingPlayer):
    name = "learned"
    summary = "Judges positions by what it learned from playing itself"
    rank = 100
    games = ("othello", "filler")
    techniques = SelectivePlayer.techniques
    evaluations = ("learned",)
