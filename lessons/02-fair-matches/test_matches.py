import math

import pytest

from engine.elo import Tally, elo_difference, estimate, standard_error
from engine.match import Entrant, Opening, play_match, play_pair
from lessons.support.checks import expect, explained
from lessons.support.games import chess, replies, reply

FIRST, HASH, RANDOM = Entrant("first"), Entrant("hash"), Entrant("random")
ENDGAME = Opening("chess", "4k3/p7/8/8/8/8/P7/R3K3 w - - 88 60", ("e1e2", "e8e7"), 7)


def test_each_entrant_gets_each_side_once():
    sides = [side for side, _, _ in play_pair(ENDGAME, FIRST, HASH)]
    expect(sides, [0, 1], "The sides that the first entrant had")


def test_points_are_the_first_entrants_and_not_whites():
    """Points are the first entrant's, and not White's."""
    opening = Opening("chess", chess().position(), ("f3", "e5", "g4", "Qh4"), 0)
    points = [points for _, _, points in play_pair(opening, FIRST, HASH)]
    hint = {(0, 0): "These are White's. Ask for the points of the side that `first` had."}
    expect(points, [0, 1], "The first entrant's points", hint=hint)


def test_the_players_really_change_seats_and_get_the_openings_seed():
    """The players really change seats, and get the opening's seed."""
    games = [game for _, game, _ in play_pair(ENDGAME, FIRST, RANDOM)]
    hint = None
    if games[0] is games[1]:
        hint = "Each game needs its own opening.new_game()."
    elif games[0].history() == games[1].history():
        hint = "Both games were the same. The players must change seats for the second game."
    for game, names in zip(games, (["first", "random"], ["random", "first"]), strict=True):
        model = ENDGAME.new_game()
        while not model.is_over():
            reply(names[model.turn], model, seed=ENDGAME.seed)
        expect(game.position(), model.position(), f"The end with {names[0]} as White", hint=hint)


def test_a_watcher_sees_every_move():
    seen = []
    played = sum(game.ply - 2 for _, game, _ in play_pair(ENDGAME, FIRST, HASH, seen.append))
    expect(len(seen), played, "Calls of on_move", hint={0: "Pass on_move to play_game."})


def test_a_player_scores_exactly_half_against_itself():
    games = list(play_match("chess", FIRST, FIRST, games=6))
    expect(sum(played.points for played in games), 3, "Points from 6 games")
    assert len({tuple(played.game.history()) for played in games}) == 3


@pytest.mark.parametrize(("score", "elo"), [(0.5, 0), (0.75, 191), (0.25, -191), (10 / 11, 400)])
def test_odds_of_ten_to_one_are_400_points(score, elo):
    hint = {
        round(400 * math.log(score / (1 - score))): "Take the logarithm to base 10: math.log10.",
        -elo: "The odds are upside down. They are score / (1 - score).",
    }
    expect(round(elo_difference(score)), elo, f"elo_difference({score:.3})", hint=hint)


@pytest.mark.parametrize("score", [0, 1, -0.1, 1.1])
def test_a_clean_sweep_has_no_finite_rating(score):
    elo = math.copysign(math.inf, score - 0.5)
    what = f"elo_difference({score})"
    hint = "Deal with scores at or beyond 0 and 1 before you take a logarithm."
    with explained((ValueError, ZeroDivisionError), what, hint):
        expect(elo_difference(score), elo, what)


def test_the_error_of_100_coin_tosses_is_5_percent():
    hint = {
        0.5: "Divide by the number of games twice: once for the variance, once more for the mean.",
        0.0025: "That is the square of the error. Take its root.",
    }
    expect(round(standard_error(Tally(50, 0, 50)), 4), 0.05, "The standard error", hint=hint)


def test_draws_count_as_half_a_point_in_the_error():
    hint = {0.0821: "A draw lies (0.5 - mean) from the mean. Square that, like the others."}
    expect(round(standard_error(Tally(8, 6, 2)), 4), 0.087, "For 8, 6 and 2", hint=hint)


def test_four_times_the_games_halve_the_interval():
    short, long = estimate(Tally(60, 80, 60)), estimate(Tally(240, 320, 240))
    assert short.high / long.high == pytest.approx(2, abs=0.05)


def test_the_hash_player_falls_for_the_same_mate_every_time():
    for _ in range(2):
        game = chess()
        replies("hash", game, "e4 Bc4 Qf3")
        game.play_text("Qxf7")
        assert game.outcome().result == "1-0"
