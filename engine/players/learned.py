"""The selective player, judging positions with weights that were fitted to self-play."""

from engine.players.selective import SelectivePlayer


class LearnedPlayer(SelectivePlayer):
    name = "learned"
    summary = "Judges positions by what it learned from playing itself"
    rank = 100
    games = ("othello", "filler")
    evaluations: tuple[str, ...] = ("learned",)
