"""Trains Filler: weights for its features, and then how far a forecast can be trusted."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from engine.evaluation import Evaluation
from engine.filler import odds, weights
from engine.filler.game import Filler
from engine.filler.learned import Features, Learned
from engine.filler.strong import Strong
from engine.filler.weights import FEATURE_NAMES, STAGES, Weights
from engine.game import Game
from engine.player import Settings
from engine.players.selective import SelectivePlayer
from engine.rng import Generator
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.search.search import Search
from training.parallel import spread
from training.tables import Floats

# The games of each round, and the plies that they are searched to.
ROUNDS = ((1_000, 6), (4_000, 8))
HELD_OUT = 300
# The odds are those of games between two players with this many nodes for each move.
ODDS_GAMES, ODDS_NODES = 600, 10_000
BATCH = 50  # Games to a job.
# A search meets far worse positions than a good game does, so some moves are random.
RANDOM_PERCENT = 10
# How much of a position's label comes from the play after it, and not from its own search.
HINDSIGHT = 0.9


def new_game(generator: Generator) -> Filler:
    """Deal a board from beyond the numbers that pages and matches use, so they never meet it."""
    return Filler(Filler.deal(odds.BOARDS + generator.below(2**62)))


def batches(first: int, games: int) -> list[range]:
    numbers = range(first, first + games)
    return [numbers[start : start + BATCH] for start in range(0, games, BATCH)]


def labelled(search: Search, depth: int, generator: Generator) -> Iterator[tuple[Filler, float]]:
    """Play a game, and take it back: yield each position with the margin that it was worth."""
    game, seen = new_game(generator), []
    while moves := game.legal_moves():
        moves.sort(key=game.promise, reverse=True)
        choice = search.best(game, moves, depth)
        move = generator.choice(moves) if generator.below(100) < RANDOM_PERCENT else choice.move
        result = proven_result(choice.score or 0)
        seen.append((result[0] if result else (choice.score or 0) / 100, move == choice.move))
        game.play(move)
    label = float(game.margin())
    for score, sequel_counts in reversed(seen):
        # What followed a random move says nothing of the position before it.
        label = (1 - HINDSIGHT) * score - HINDSIGHT * label if sequel_counts else score
        game.undo()
        yield game, label


def play_batch(seed: int, depth: int, fitted: Weights | None, numbers: range) -> Floats:
    """Return a row for each position: its contested cells, written score, label and features."""
    written, features, rows = Strong(), Features(), []
    evaluation: Evaluation = Learned(fitted) if fitted else written
    for number in numbers:
        search = Search(evaluation, Clock(Settings()), ("ordering", "null-window"))
        for game, label in labelled(search, depth, Generator(seed, stream=number)):
            if contested := features.measure(game):
                rows.append([contested, written.score(game) / 100, label, *features.values])
    return np.array(rows)


def staged(rows: Floats) -> Floats:
    """Split each feature into a column for each stage, by that stage's share."""
    shares = np.array([weights.shares(contested) for contested in range(STAGES[-1] + 1)])
    columns = rows[:, 3:, None] * shares[rows[:, 0].astype(int)][:, None, :]
    return np.reshape(columns, (len(rows), -1))


def fit(rows: Floats) -> Weights:
    """Solve the least squares, with a slight pull to zero for weights that few positions use."""
    columns = staged(rows)
    products = np.einsum("ni,nj->ij", columns, columns) + np.eye(columns.shape[1])
    solution = np.linalg.solve(products, np.einsum("ni,n->i", columns, rows[:, 2]))
    return Weights(np.rint(100 * solution).astype(int).reshape(len(FEATURE_NAMES), -1).tolist())


def errors(rows: Floats, fitted: Weights) -> tuple[float, float]:
    """Return the written and the learned evaluation's root mean square error, in cells."""
    guesses = rows[:, 1], staged(rows) @ np.ravel(fitted.by_feature) / 100
    written, learned = (float(np.sqrt(np.mean((guess - rows[:, 2]) ** 2))) for guess in guesses)
    return written, learned


class Trainee(SelectivePlayer):
    """The finished search, with weights that are not in engine/data/ yet."""

    def __init__(self, settings: Settings, evaluation: Learned) -> None:
        super().__init__(settings)
        self.evaluation = evaluation

    def new_evaluation(self, game: Game) -> Learned:
        return self.evaluation


def forecast_batch(seed: int, fitted: Weights, numbers: range) -> list[tuple[odds.Forecast, float]]:
    """Play without random moves. Return forecasts along the way, each with player 1's points."""
    evaluation, pairs = Learned(fitted), []
    for number in numbers:
        game, seen = new_game(Generator(seed, stream=number)), []
        player = Trainee(Settings(number, nodes=ODDS_NODES, hash_mb=1), evaluation)
        while (outcome := game.outcome()) is None:
            if game.ply % 5 == 0:
                seen.append(odds.forecast(game, evaluation))
            game.play(player.move(game).move)
        pairs += [(forecast, outcome.points(0)) for forecast in seen if not forecast.certain]
    return pairs


def fit_doubt(pairs: list[tuple[odds.Forecast, float]]) -> tuple[float, float]:
    """Try a grid of values, and keep the pair whose chances have the least squared error."""

    def brier(doubt: tuple[float, float]) -> float:
        return sum((odds.chance(seen, doubt) - points) ** 2 for seen, points in pairs)

    return min(product([n / 10 for n in range(1, 16)], [n / 50 for n in range(50)]), key=brier)


def train(seed: int) -> dict[str, bytes]:
    fitted, played = None, 0
    for number, (games, depth) in enumerate(ROUNDS, start=1):
        label = f"Round {number} of {len(ROUNDS)}: {games:,} games"
        rows = spread(label, partial(play_batch, seed, depth, fitted), batches(played, games))
        fitted, played = fit(np.concatenate(rows)), played + games
    assert fitted is not None

    # The written evaluation plays these, so any advantage of knowing the players goes to it.
    play = partial(play_batch, seed, ROUNDS[-1][1], None)
    unseen = spread(f"Testing: {HELD_OUT} games", play, batches(-HELD_OUT, HELD_OUT))
    written, learned = errors(np.concatenate(unseen), fitted)
    print(f"Error in cells on boards not trained on: written {written:.2f}, learned {learned:.2f}")

    forecast = partial(forecast_batch, seed, fitted)
    found = spread(f"Odds: {ODDS_GAMES} games", forecast, batches(played, ODDS_GAMES))
    doubt = fit_doubt([pair for batch in found for pair in batch])
    return {weights.FILE: weights.pack(fitted._replace(doubt=doubt))}
