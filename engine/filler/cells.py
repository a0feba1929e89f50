"""Judge a Filler position by counting the cells that each side owns."""

from engine.evaluation import Evaluation
from engine.game import Game


class Cells(Evaluation):
    name = "cells"
    rank = 0

    def score(self, game: Game) -> int:
        return game.margin()
