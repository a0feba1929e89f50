import pytest

from engine.chess.material import Material, material
from engine.errors import IllegalMoveError
from engine.players.greedy import move_scores
from engine.scores import WIN
from lessons.support.checks import expect, explained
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
    hint = dict.fromkeys((3900, 7800), "Subtract the opponent's pieces.")
    expect(material(game), 0, "The material", game, hint)


@pytest.mark.parametrize(
    ("piece", "value"), [("P", 100), ("N", 300), ("B", 300), ("R", 500), ("Q", 900)]
)
def test_each_piece_has_its_price(piece, value):
    game = chess(f"7k/8/8/8/8/8/{piece}7/K7 w - - 0 1")
    hint = {
        0: "This piece was not counted. Count every kind from PAWN to QUEEN.",
        -value: "The sign is the wrong way round: the mover's own pieces count for them.",
    }
    expect(material(game), value, "The material", game, hint)


def test_one_sides_lead_is_the_other_sides_deficit():
    """One side's lead is the other side's deficit."""
    scores = [material(chess(FORK.replace(" w ", f" {turn} "))) for turn in "wb"]
    what = "The material with White to move, and with Black"
    expect(scores, [-200, 200], what, chess(FORK), {(-200, -200): MOVER})


def test_trying_the_moves_leaves_the_game_as_it_was():
    game = chess("7k/8/8/8/8/8/6q1/7K w - - 0 1")
    move_scores(game, Material())
    expect(game.ply, 0, "Moves left on the board", game, "Undo each move after scoring it.")
    hint = "A lone move is undone, but not each of several. `game.undo()` belongs inside the loop."
    with explained(IllegalMoveError, "A move was played in the wrong position", hint):
        move_scores(chess(FORK), Material())


def test_every_move_is_scored_for_the_side_that_plays_it():
    game = chess(FORK)
    scores = scores_by_text(game)
    hint = {1: "Only one move was scored. Return after the loop, not inside it."}
    expect(len(scores), len(chess(FORK).legal_moves()), "The number of moves scored", game, hint)
    unplayed = "These judge the position before the move. Score it between play and undo."
    hint = {(-300, -100, 200): SIGN, (200,) * 3: unplayed, (-200,) * 3: unplayed}
    three = [scores[move] for move in ("d4e5", "d4c5", "d4d5")]
    sound = material(chess(FORK, "d5")) == 200
    expect(three, [300, 100, -200], "The scores of dxe5, dxc5 and d5", game, sound and hint)


def test_mate_is_worth_more_than_any_piece_and_stalemate_nothing():
    game = chess("7k/8/6K1/8/8/8/Q7/8 w - - 0 1")
    scores = scores_by_text(game)
    hint = {
        900: "That is the material. If game.is_over() after the move, use game.final_score(1).",
        1 - WIN: "The final score is the opponent's too, so it needs a minus sign.",
        WIN: "The mate is one ply away: game.final_score(1).",
    }
    expect(scores["a2a8"], WIN - 1, "The score of Qa8, which mates", game, hint)
    expect(scores["a2f7"], 0, "The score of Qf7, which stalemates", game)


def test_it_takes_the_rook_rather_than_the_knight():
    expect(reply("greedy", chess(FORK)), "dxe5", "The greedy move", chess(FORK))


def test_the_hash_player_ignores_a_free_bishop_and_greedy_takes_it():
    position = "rnbqkbnr/ppp2ppp/4p3/3p4/3P4/4P3/PPP2PPP/RNBQKBNR w KQkq - 0 3"
    assert replies("hash", chess(position), "Ba6") == "c5"
    game = chess(position, "Ba6")
    takers = sorted(game.notation(move) for move in game.legal_moves() if game.is_capture(move))
    expect(takers, ["Nxa6", "bxa6"], "The ways to take the bishop", game)
    expect(reply("greedy", game), "bxa6", "The greedy reply to Ba6", game)


def test_greedy_gives_its_queen_for_a_pawn():
    game = chess(SCANDINAVIAN)
    expect(replies("greedy", game, "d4"), "Qxa2", "The reply to d4", game)
    assert game.is_capture(game.parse_move("Rxa2"))
