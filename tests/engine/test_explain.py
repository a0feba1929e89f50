import json
import random

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import breakdown, catalog
from engine.evaluation import Evaluation
from engine.perft import perft
from engine.player import Choice, Player, Settings
from engine.root_moves import score_each

GAMES = ("chess", "othello", "filler")
MATING = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1"


def wander(name, seed, plies):
    game, dice = catalog.new_game(name, seed=seed), random.Random(seed)
    while game.ply < plies and not game.is_over():
        game.play(dice.choice(game.legal_moves()))
    if game.is_over():
        game.undo()
    return game


def minimax(game, evaluation, depth, plies, line=()):
    """The mover's score, with the first moves held to `line`."""
    if game.is_over():
        return game.final_score(plies)
    if depth == 0:
        return evaluation.score(game)
    scores = []
    for move in line[:1] or game.legal_moves():
        game.play(move)
        scores.append(-minimax(game, evaluation, depth - 1, plies + 1, line[1:]))
        game.undo()
    return max(scores)


@pytest.mark.parametrize("player", ["minimax", "alphabeta", "deepening"])
@pytest.mark.parametrize("name", GAMES)
def test_every_move_has_its_minimax_score_and_a_line_that_earns_it(name, player):
    game = catalog.new_game(name, MATING) if name == "chess" else wander(name, 1, 8)
    evaluation = catalog.new_evaluation(name)
    limits = Settings(depth=3, evaluation=evaluation.name)
    found = score_each(catalog.new_player(name, player, limits), game)
    assert sorted(choice.move for choice in found) == sorted(game.legal_moves())
    scores = [minimax(game, evaluation, 3, 0, [choice.move]) for choice in found]
    assert [choice.score for choice in found] == scores == sorted(scores, reverse=True)
    for choice in found:
        assert minimax(game, evaluation, len(choice.pv), 0, choice.pv) == choice.score
        assert len(choice.pv) == 3 or choice.exact
    if player == "minimax":
        assert sum(each.nodes for each in found) == sum(perft(game, depth) for depth in (1, 2, 3))


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        (name, kind)
        for name in GAMES
        for kind in catalog.evaluation_types(name)
        if kind.name != "homemade"  # Its terms are for the reader to choose.
    ],
)
@settings(max_examples=25)
@given(seed=st.integers(0, 999), plies=st.integers(0, 250))
def test_our_evaluations_have_terms_that_leave_nothing_over(name, kind, seed, plies):
    game = wander(name, seed, plies if name == "chess" else plies // 4)
    terms = breakdown.terms(kind(), game)
    assert len(terms) > 1
    assert "other" not in terms
    assert sum(terms.values()) == kind().score(game)


def test_a_player_that_is_not_minimax_is_given_no_scores_but_its_own():
    class Mine(Player):
        has_depth = True

        def choose(self, game):
            return Choice(game.legal_moves()[-1], 5, depth=2)

    found = score_each(Mine(), catalog.new_game("othello"))
    assert [choice.score for choice in found] == [5, None, None, None]
    game, planner = wander("filler", 1, 8), catalog.new_player("filler", "planner")
    scores = [choice.score for choice in score_each(planner, game)]
    assert None not in scores
    assert scores[0] == planner.move(game).score > scores[-1]


def test_a_readers_evaluation_has_one_term_unless_it_offers_more():
    class Mine(Evaluation):
        name = "material"

        def score(self, game):
            return 7

    game = catalog.new_game("chess")
    assert breakdown.terms(Mine(), game) == {"material": 7}
    Mine.terms = lambda self, game: {"luck": 5}
    assert breakdown.terms(Mine(), game) == {"luck": 5, "other": 2}


@pytest.mark.parametrize("name", GAMES)
def test_the_compiled_engine_explains_as_the_source_does(engine, compiled_root, name):
    for kind in catalog.evaluation_types(name):
        command = ("explain", name, "--player", "alphabeta", "--depth", 2, "--evaluation")
        assert engine(*command, kind.name, root=compiled_root).stdout.splitlines() == (
            engine(*command, kind.name).stdout.splitlines() or ["nothing was printed"]
        )


def test_the_command_writes_lines_in_the_games_notation_within_a_limit(engine):
    command = ("explain", "chess", "--position", MATING)
    answer = json.loads(engine(*command, "--nodes", 3000, "--json").stdout)
    assert answer["moves"][0]["line"] == ["Rb8#"]
    assert sum(move["nodes"] for move in answer["moves"]) <= 3000
    for move in answer["moves"]:
        board = chess.Board(MATING)
        assert [board.push_san(text).uci() for text in move["line"]] == move["pv"]
    played = engine("best", *command[1:], "--player", "random").stdout.strip()
    assert f"no scores. It plays {played}." in engine(*command, "--player", "random").stdout
    assert "the game is over" in engine(*command, "--moves", "Rb8").stderr
