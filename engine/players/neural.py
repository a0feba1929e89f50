"""The refined search, judging positions with a neural network."""

from engine.players.refined import RefinedPlayer


class NeuralPlayer(RefinedPlayer):
    name = "neural"
    summary = "Judges positions with a small neural network"
    rank = 130
    evaluations = ("neural",)
