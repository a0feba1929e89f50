"""How a match stands, for its first entrant."""

import math
from dataclasses import asdict

from coursekit.arena.referee import Played
from coursekit.arena.sequential import SequentialTest
from engine.elo import Tally
from engine.pairs import Pairs
from engine.sprt import add_pair


class Score:
    """Takes the games of `runner.paired`, in any order. Its size does not grow with them."""

    def __init__(self, test: SequentialTest | None = None) -> None:
        self.test = test
        self.tally, self.pairs = Tally(), Pairs()
        self.forfeits = [0, 0]
        self._halves: dict[int, float] = {}

    def add(self, played: Played) -> None:
        pair, side = divmod(played.pairing.number, 2)
        points = played.outcome.points(side)
        self.tally.add(points)
        if played.forfeited is not None:
            self.forfeits[played.forfeited != side] += 1
        if pair not in self._halves:
            self._halves[pair] = points
            return
        earlier = self._halves.pop(pair)
        self.pairs = add_pair(self.pairs, earlier, points)
        if self.test:
            self.test.add(earlier, points)

    def as_json(self) -> dict[str, object]:
        rating = self.pairs.rating()._asdict()
        return {
            "games": self.tally.games,
            **asdict(self.tally),
            "score": self.tally.score,
            # JSON has no infinity, so a lead that the games cannot bound is null.
            **{key: elo if math.isfinite(elo) else None for key, elo in rating.items()},
            "forfeits": self.forfeits,
            "llr": self.test and self.test.ratio,
            "sprt": self.test and self.test.verdict,
        }

    def in_brief(self) -> str:
        tally, ratio = self.tally, f", LLR {self.test.ratio:+.2f}" if self.test else ""
        lead = "{:+z.0f} Elo ({:+z.0f} to {:+z.0f})".format(*self.pairs.rating())
        return f"+{tally.wins} ={tally.draws} -{tally.losses}, {lead}{ratio}"

    def in_full(self, first: str, second: str) -> str:
        tally = self.tally
        lines = [
            f"{first} against {second}, {tally.games} games",
            f"won {tally.wins}, drew {tally.draws}, lost {tally.losses}: {tally.score:.1%}",
            str(self.pairs.rating()),
        ]
        for name, count in zip((first, second), self.forfeits, strict=True):
            lines += [f"{name} forfeited {count}"] if count else []
        if test := self.test:
            elo0, elo1 = (f"{elo:+g}" for elo in test.leads)
            said = {
                "H1": f"H1, a lead of {elo1} Elo fits the games better than {elo0}",
                "H0": f"H0, a lead of {elo0} Elo fits the games better than {elo1}",
                None: "no verdict yet",
            }[test.verdict]
            lines.append(f"SPRT: {said} (LLR {test.ratio:+.2f}, decided at ±{test.bound:.2f})")
        return "\n".join(lines)
