"""How a match stands, for its first entrant."""

import math
from dataclasses import asdict

from coursekit.arena.referee import Played
from engine import sprt
from engine.elo import Tally
from engine.pairs import Pairs, count_pairs


class Score:
    """Takes the games of `runner.paired`, in any order. Its size does not grow with them."""

    def __init__(self, leads: tuple[float, float] | None = None) -> None:
        self.leads = leads
        """The two leads in Elo that a sequential test is to tell apart."""
        self.tally, self.pairs = Tally(), Pairs()
        self.forfeits = [0, 0]
        self.llr = 0.0 if leads else None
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
        new = count_pairs([self._halves.pop(pair), points])
        self.pairs = Pairs(*map(sum, zip(self.pairs, new, strict=True)))
        if self.leads:
            self.llr = sprt.log_likelihood_ratio(self.pairs, *self.leads)

    @property
    def verdict(self) -> str | None:
        return sprt.verdict(self.llr or 0)

    def as_json(self) -> dict[str, object]:
        rating = self.pairs.rating()._asdict()
        return {
            "games": self.tally.games,
            **asdict(self.tally),
            "score": self.tally.score,
            # JSON has no infinity, so a lead that the games cannot bound is null.
            **{key: elo if math.isfinite(elo) else None for key, elo in rating.items()},
            "forfeits": self.forfeits,
            "llr": self.llr,
            "sprt": self.verdict,
        }

    def in_brief(self) -> str:
        tally, ratio = self.tally, "" if self.llr is None else f", LLR {self.llr:+.2f}"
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
        if self.leads:
            elo0, elo1 = (f"{elo:+g}" for elo in self.leads)
            said = {
                "H1": f"H1, a lead of {elo1} Elo fits the games better than {elo0}",
                "H0": f"H0, a lead of {elo0} Elo fits the games better than {elo1}",
                None: "no verdict yet",
            }[self.verdict]
            lines.append(f"SPRT: {said} (LLR {self.llr:+.2f}, decided at ±{sprt.BOUND:.2f})")
        return "\n".join(lines)
