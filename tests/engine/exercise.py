"""Puts the engine through its paces and prints all that it answers.

Run once on the source and once on the compiled modules, it must print the same.
"""

import random

from engine import catalog, saved
from engine.errors import InputError
from engine.move_list import MoveList
from engine.perft import perft
from engine.player import Settings
from engine.search.clock import Clock
from engine.solve.provers import new_prover, squares_left

POSITIONS = {"chess": "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"}
MATES = {"chess": "8/8/8/8/8/1K6/2R5/k7 b - - 0 1"}
ENDINGS = {"othello": 11, "filler": 20}


def walk(name, seed):
    """Play a random game, and print what the rules and the evaluations say at each step."""
    numbers = random.Random(seed)
    game = catalog.new_game(name, POSITIONS.get(name) if seed % 2 else None, seed=seed)
    evaluations = [kind() for kind in catalog.evaluation_types(name)]
    while (moves := game.legal_moves()) and game.ply < 250:
        captures = MoveList()
        game.generate_captures(captures)
        print(game.position(), moves, captures.as_list(), game.key(), game.outcome())
        print([game.promise(move) for move in moves], game.details())
        print(game.can_skip_turn(), game.is_steady())
        print([evaluation.score(game) for evaluation in evaluations])
        move = numbers.choice(moves)
        print(game.notation(move))
        game.play(move)
    print(game.outcome(), saved.save(game))


def search(name):
    game = catalog.new_game(name, POSITIONS.get(name))
    print(perft(game, 2))
    for kind in catalog.player_types(name):
        choice = kind(Settings(seed=3, depth=4 if kind.has_clock else 2)).move(game)
        print(kind.name, choice.move, choice.score, choice.nodes, choice.pv)


def random_game(name, numbers):
    game = catalog.new_game(name)
    while not game.is_over():
        game.play(numbers.choice(game.legal_moves()))
    return game.history()


def solve(name):
    """Solve an ending that is just big enough for every part of its solver to be used."""
    numbers, game = random.Random(2), catalog.new_game(name, MATES.get(name))
    while name in ENDINGS and squares_left(game) > ENDINGS[name]:
        game.play(numbers.choice(game.legal_moves()))
    if name not in ENDINGS | MATES:  # Any other game is solved from near the end of a long one.
        moves = max((random_game(name, numbers) for _ in range(200)), key=len)
        for move in moves[:-6]:
            game.play(move)
    prover = new_prover(game, Clock(Settings(depth=5)))
    print(prover.best(game.legal_moves()), prover.clock.nodes)


def abuse(name):
    """Play integers that are not legal moves. Compiled code must refuse them or survive them."""
    numbers, game = random.Random(0), catalog.new_game(name, POSITIONS.get(name))
    for _ in range(20_000):
        try:
            game.play(numbers.randrange(-5, numbers.choice((70, 4096, 2**16, 2**31))))
        except InputError:
            continue
        print(game.legal_moves(), game.is_over())
        if numbers.random() < 0.3 or game.ply > 100:
            game.undo()


if __name__ == "__main__":
    for name in catalog.game_names():
        for seed in range(4):
            walk(name, seed)
        search(name)
        solve(name)
        abuse(name)
