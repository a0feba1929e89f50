"""How much a short match can mislead, and how the first three players compare."""

from bench.figures.matches import columns, match, play, signed
from engine.elo import elo_difference


def measure() -> dict[str, object]:
    long = match("chess", "hash", "random", 2000)
    luck = [play("chess", "random", "random:seed=1", 20, seed).tally() for seed in range(20)]
    scores = [tally.score for tally in luck]
    return {
        "scale": [
            {"Score": f"{score:.0%}", "Elo": signed(elo_difference(score))}
            for score in (0.5, 0.55, 0.64, 0.75, 0.91, 0.99)
        ],
        "luck": {
            "lowest": signed(elo_difference(min(scores))),
            "highest": signed(elo_difference(max(scores))),
        },
        "growing": [{"Games": games, **columns(long.points[:games])} for games in (20, 200, 2000)],
        "endings": [{"Ending": reason, "Games": games} for reason, games in long.endings().items()],
        "ladder": [
            match("chess", "random", "first", 2000).row(),
            match("chess", "hash", "first", 2000).row(),
            long.row(),
        ],
    }
