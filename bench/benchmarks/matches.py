"""The strongest player against other people's programs, and against our own."""

from bench.arena.chess_peers import Stockfish, Sunfish
from bench.arena.match import match
from bench.arena.own import Own
from bench.arena.rhino import Rhino

BENCHMARKS = [
    match("sunfish", "chess", Own(), Sunfish(), at_least=0.95),
    match("stockfish", "chess", Own(), Stockfish(elo=2200), at_least=0.5),
    *(
        match(f"rhino-{level}", "othello", Own(), Rhino(level), at_least, games)
        for level, at_least, games in ((2, 0.7, 100), (3, 0.6, 200), (4, None, 200))
    ),
    match("othello-learned", "othello", Own("learned"), Own("selective"), 0.7, games=200),
]
