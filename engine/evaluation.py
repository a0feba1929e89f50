"""An opinion about a position, for when there is no time to look further."""

from engine.game import Game


class Evaluation:
    """A subclass lives in its game's folder, where the catalog finds it."""

    name = ""
    # Among the evaluations of one game, the better has the higher rank.
    rank = 0

    def score(self, game: Game) -> int:
        """Say how good an unfinished game looks for the mover: 0 is level, more is better."""
        raise NotImplementedError
