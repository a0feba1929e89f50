from engine.players.first import first_move
from lessons.support.checks import expect, expect_move
from lessons.support.games import chess, reply


def slips(game):
    """The move that each likely mistake would choose, and its hint."""
    moves = game.legal_moves()
    by_text = "Compare the moves by game.move_text(move). The integers are in another order."
    return {
        game.move_text(moves[0]): by_text,
        game.move_text(min(moves)): by_text,
        max(map(game.move_text, moves)): "That is the last move in the alphabet.",
    }


def test_choosing_a_move_does_not_play_it():
    game = chess()
    first_move(game)
    expect(game.ply, 0, "Moves played by first_move", game, "Only return the move.")


def test_at_the_start_the_first_move_is_a2a3():
    game = chess()
    expect_move(game, first_move(game), "a2a3", "The first move in the alphabet", slips(game))


def test_it_plays_for_black_too():
    """It plays for Black too."""
    game = chess(moves="e4")
    expect_move(game, first_move(game), "a7a5", "Black's first move in the alphabet", slips(game))


def test_in_check_it_picks_among_the_moves_that_are_left():
    game = chess(moves="e4 d5 Bb5+")
    expect_move(game, first_move(game), "b8c6", "The first answer to a check")


def test_against_itself_it_soon_repeats_the_position():
    game = chess()
    while not game.is_over():
        reply("first", game)
    expect(game.outcome().reason, "threefold repetition", "How the game ends", game)


def test_the_given_rules_know_the_shortest_mate():
    game = chess(moves="f3 e5 g4 Qh4")
    expect((game.outcome().result, game.legal_moves()), ("0-1", []), "Result and moves", game)
