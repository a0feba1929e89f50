"""`glaurung`, `stockfish`, `sunfish`, `rhino-N` and others: matches at 100 ms a move.

Our player is the game's strongest unless another is named. It is compiled, and gets one thread.
The opponents are:

- `sunfish`: Sunfish 2026.1, at `go movetime 100`. The first run installs it from PyPI, in an
  environment of its own in the cache.
- `stockfish` and `stockfish-5`: Stockfish at Skill Level 9 and 5, on one thread, at
  `go movetime 100`. Install it with `apt install stockfish`. Its authors put level 9 near 2700.
- `glaurung` and `toga`: Glaurung and Toga II, on the same terms, without their opening books.
  Install them with `apt install glaurung toga2`.
- `rhino-2`, `rhino-3` and `rhino-4`: GRhino 0.16.1 at that level, as in `gtp-rhino -l 2 -b 0`.
  Install it with `apt install grhino`. Level 4 takes over an hour.
- `othello-learned`: our own `selective`, which is the same search with the written evaluation.
- `network`: our own `refined`, which is the same search as `neural` with the written evaluation.
- `monte-carlo`: our own `classic` at level 4, with no clock, against Monte Carlo tree search.

Each opening is played from both sides. Under DATA, the openings come from the `uci` column of
`chess/openings.tsv`, or from `othello/xot-small.txt`, whose lines are like `f5d6c4d3`. Without
DATA, or when the file runs out, they are a few seeded random moves. Intervals count by these pairs,
and a result that was recorded without its pairs has none.

The referee is that of `course match`, and no game is cut short. python-chess or GRhino must accept
every move and name the same winner.

We lose a game by a crash, an illegal move or two minutes' silence. If the opponent does the same,
or disputes the rules, the game is void. It is printed, counted apart, and played again from another
opening. Three void attempts at one game stop the match.

The referee times every move, because equal terms do not mean equal use. Sunfish may stop once two
thirds of its time have gone. GRhino has no clock, and its level sets its depth. Nodes are what each
program last reported, and GRhino reports none.

An interrupted match goes on where it stopped, and a finished one reports the same figures again. A
change to the engine, the opponent, the openings or JOBS starts it afresh.
"""

from bench.arena.chess_peers import GLAURUNG, TOGA, Sunfish, stockfish
from bench.arena.match import match
from bench.arena.own import Own
from bench.arena.rhino import Rhino

BENCHMARKS = [
    match("sunfish", "chess", Own(), Sunfish(), at_least=0.95),
    match("stockfish", "chess", Own(), stockfish(level=9), at_least=0.5, games=200),
    match("stockfish-5", "chess", Own(), stockfish(level=5), at_least=0.8, games=200),
    match("glaurung", "chess", Own(), GLAURUNG, at_least=0.5, games=200),
    match("toga", "chess", Own(), TOGA, games=200),
    match("network", "chess", Own("neural"), Own("refined"), at_least=0.65, games=200),
    *(
        match(f"rhino-{level}", "othello", Own(), Rhino(level), at_least, games)
        for level, at_least, games in ((2, 0.7, 100), (3, 0.6, 200), (4, None, 200))
    ),
    match("othello-learned", "othello", Own("learned"), Own("selective"), 0.7, games=200),
    match("monte-carlo", "othello", Own("montecarlo"), Own("classic", depth=4), 0.7, games=200),
]
