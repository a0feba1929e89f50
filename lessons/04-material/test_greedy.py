import pytest

from engine.chess.material import Material, material
from engine.players.greedy import move_scores
from engine.scores import WIN
from lessons.support.checks import expect
from lessons.support.games import chess, replies, reply

MOVER = "Score for the side to move, game.turn, which is not always White."
SIGN = "After game.play(move) the opponent is the mover, so their score needs a minus sign."
# The pawn on d4 can take a knight or a rook.
FORK = "6k1/8/8/2n1r3/3P4/8/8/3R2K1 w - - 0 1"
SCANDINAVIAN = "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3"


def scores_by_text(game):
    return {game.move_text(move): score for move, score in move_scores(game, Material()).items()}


def test_the_start_is_level():
    game = chess()
    expect(material(game), 0, "The material", game, "Subtract the opponent's pieces.")


@pytest.mark.parametrize(
    ("piece", "value"), [("P", 100), ("N", 300), ("B", 300), ("R", 500), ("Q", 900)]
)
def test_each_piece_has_its_price(piece, value):
    game = chess(f"7k/8/8/8/8/8/{piece}7/K7 w - - 0 1")
    expect(material(game), value, "The material", game, "Count every kind from PAWN to QUEEN.")


def test_one_sides_lead_is_the_other_sides_deficit():
    for turn, value in (("w", -200), ("b", 200)):
        game = chess(FORK.replace(" w ", f" {turn} "))
        expect(material(game), value, "The material", game, MOVER)


def test_trying_the_moves_leaves_the_game_as_it_was():
    game = chess("7k/8/8/8/8/8/6q1/7K w - - 0 1")
    move_scores(game, Material())
    expect(game.ply, 0, "Moves left on the board", game, "Undo each move after scoring it.")


def test_every_move_is_scored_for_the_side_that_plays_it():
    game = chess(FORK)
    scores = scores_by_text(game)
    expect(len(scores), len(game.legal_moves()), "The number of moves scored", game)
    three = {move: scores[move] for move in ("d4e5", "d4c5", "d4d5")}
    expect(three, {"d4e5": 300, "d4c5": 100, "d4d5": -200}, "Three of the scores", game, SIGN)


def test_mate_is_worth_more_than_any_piece_and_stalemate_nothing():
    game = chess("7k/8/6K1/8/8/8/Q7/8 w - - 0 1")
    scores = scores_by_text(game)
    hint = "If game.is_over() after the move, use game.final_score(1), and change its sign too."
    expect(scores["a2a8"], WIN - 1, "The score of Qa8, which mates", game, hint)
    expect(scores["a2f7"], 0, "The score of Qf7, which stalemates", game, hint)


def test_it_takes_the_rook_rather_than_the_knight():
    expect(reply("greedy", chess(FORK)), "dxe5", "The greedy move", chess(FORK), SIGN)


def test_the_hash_player_ignores_a_free_bishop_and_greedy_takes_it():
    position = "rnbqkbnr/ppp2ppp/4p3/3p4/3P4/4P3/PPP2PPP/RNBQKBNR w KQkq - 0 3"
    assert replies("hash", chess(position), "Ba6") == "c5"
    game = chess(position, "Ba6")
    takers = sorted(game.notation(move) for move in game.legal_moves() if game.is_capture(move))
    expect(takers, ["Nxa6", "bxa6"], "The ways to take the bishop", game)
    expect(reply("greedy", game), "bxa6", "The greedy reply to Ba6", game, SIGN)


def test_greedy_gives_its_queen_for_a_pawn():
    game = chess(SCANDINAVIAN)
    expect(replies("greedy", game, "d4"), "Qxa2", "The reply to d4", game, SIGN)
    assert game.is_capture(game.parse_move("Rxa2"))
