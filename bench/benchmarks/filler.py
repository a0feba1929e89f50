"""`filler-planner`, `filler-exact`, `filler-odds`: Filler's players and odds.

`filler-planner` plays the strongest player against the solo planner at depth 8, for 200 games on
seeded boards, under the rules of matches.py.

Most boards strongly favour one side, so a match says little about closer rivals. `filler-exact`
judges single moves instead. It solves every move of every position in 40 games between `learned`
and `selective`, and drops the positions whose moves are all as good. Each player, starting afresh,
is then asked for a move, which counts if it keeps the best final margin. A player with a clock gets
a number of nodes, so the figures are the same on any machine.

`filler-odds` works out the odds of 500 boards that training never deals. The learned player then
plays each on both sides. The Brier score of the odds is compared with always guessing player 1, and
with always guessing player 1's average.
"""

from bench.arena.match import match
from bench.arena.own import Own
from bench.compiled import run_compiled
from bench.figures.filler_exact import PLAYERS
from bench.registry import ROOT, Benchmark, Figure, Values

# Each file is run by its path, so that the only `engine` to be found is the compiled one.
ODDS = """
import json, runpy, sys
odds = runpy.run_path(sys.argv[1])
print(json.dumps(odds["summary"]([odds["trial"](board) for board in range(odds["BOARDS"])])))
"""
EXACT = """
import json, runpy, sys
print(json.dumps(runpy.run_path(sys.argv[1])["summary"]()))
"""


def measure_exact() -> Values:
    values: Values = run_compiled(EXACT, str(ROOT / "bench/figures/filler_exact.py"))
    return values


def measure_odds() -> Values:
    values: dict[str, float] = run_compiled(ODDS, str(ROOT / "bench/figures/filler_odds.py"))
    return {
        **values,
        "against_first": values["brier"] / values["brier_first"],
        "against_base_rate": values["brier"] / values["brier_base_rate"],
    }


BENCHMARKS = [
    match("filler-planner", "filler", Own(), Own("planner"), at_least=0.95, games=200),
    Benchmark(
        "filler-exact",
        measure_exact,
        [
            *(
                Figure(name, f"Moves that keep the exact result: {name}", "{:.1%}")
                for name in PLAYERS
            ),
            Figure("positions", "Positions in which the move matters"),
            Figure("boards", "Boards"),
            Figure("nodes", "Nodes a move"),
        ],
        default=False,
    ),
    Benchmark(
        "filler-odds",
        measure_odds,
        [
            Figure(
                "against_first",
                "Brier score, as a share of always guessing player 1's",
                "{:.0%}",
                at_most=0.99,
            ),
            Figure("against_base_rate", "As a share of guessing the base rate's", "{:.0%}"),
            Figure("brier", "Brier score of the odds", "{:.3f}"),
            Figure("brier_first", "Of always guessing player 1", "{:.3f}"),
            Figure("brier_base_rate", "Of always guessing the base rate", "{:.3f}"),
            Figure("first_player", "The base rate: player 1's score", "{:.1%}"),
            Figure("boards", "Unseen boards, each played once"),
            Figure("nodes", "Nodes a move for both players"),
        ],
        default=False,
    ),
]
