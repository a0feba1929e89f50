import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chess.game import Chess
from engine.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InputError,
    InvalidMoveError,
    PositionError,
)

BUSY = "r3k2r/1P6/8/3pP3/8/5N2/8/RN2K2R w KQkq d6 0 9"


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("", "0 fields"),
        ("4k3/8/8/8/8/8/4K3 w - -", "8 ranks"),
        ("4k3/8/8/8/8/8/8/4K4 w - -", "rank 1 has 9 squares"),
        ("4k3/8/8/8/8/8/44/4K3 w - -", "two digits"),
        ("4k3/8/8/8/8/8/7x/4K3 w - -", "'x' on rank 2"),
        ("4k3/8/8/8/8/8/8/4K3 x - -", "w or b"),
        ("4k3/8/8/8/8/8/8/K3K3 w - -", "White must have one king, but has 2"),
        ("8/8/8/8/8/8/8/4K3 w - -", "Black must have one king, but has none"),
        ("8/8/8/3kK3/8/8/8/8 w - -", "kings stand next to each other"),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", "pawn cannot stand on rank 8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "9 pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "promoting"),
        ("4k3/8/8/8/8/8/8/3KR3 w - -", "Black is in check"),
        ("4k3/8/8/8/8/3n1n2/8/4K2r w - -", "3 pieces"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w - -", "double check"),
        ("4k3/8/8/8/8/8/8/r3K2r w - -", "double check"),
        ("4k3/8/8/8/8/8/8/4K2R w H -", "some of KQkq"),
        ("4k3/8/8/8/8/8/8/4K3 w - e3", "rank 6"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "no pawn"),
        ("4k3/8/8/4p3/8/8/8/4K2r w - e6", "in check before"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move number"),
    ],
)
def test_an_impossible_fen_is_refused_with_its_reason(fen, reason):
    with pytest.raises(PositionError, match=reason):
        Chess(fen)


@pytest.mark.parametrize("rank", ["4K3", "R3K3", "R3K2R", "R2K3R", "N3K2n"])
def test_castling_rights_that_the_pieces_rule_out_are_dropped(rank):
    fen = f"1r2k2r/8/8/8/8/8/8/{rank} w KQkq - 0 1"
    assert Chess(fen).start == Chess(fen).position() == chess.Board(fen).fen()


def test_the_counters_may_be_left_out():
    assert Chess("  4k3/8/8/8/8/8/8/4K3  b - -\n").position() == "4k3/8/8/8/8/8/8/4K3 b - - 0 1"


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, len(BUSY)), st.text("kKqPpn18/ wb-e6²", max_size=1))))
def test_a_mangled_fen_is_refused_or_is_one_that_python_chess_accepts(edits):
    text = BUSY
    for index, letter in edits[:3]:
        text = text[:index] + letter + text[index + 1 :]
    try:
        game = Chess(text)
    except PositionError as error:
        assert "\n" not in str(error)
    else:
        board = chess.Board(game.position())
        assert board.is_valid()
        assert len(game.legal_moves()) == board.legal_moves.count()


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("0-0", "e1g1"),
        ("O-O+", "e1g1"),
        ("e1g1", "e1g1"),
        ("E1G1", "e1g1"),
        ("Nc3", "b1c3"),
        ("Nbc3!?", "b1c3"),
        ("Nb1-c3", "b1c3"),
        ("exd6", "e5d6"),
        ("b8=N", "b7b8n"),
        ("bxa8Q+", "b7a8q"),
        ("b7b8r", "b7b8r"),
    ],
)
def test_a_move_is_read_in_its_usual_spellings(text, move):
    game = Chess(BUSY)
    assert game.move_text(game.parse_move(text)) == move


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("hello", InvalidMoveError, "not a chess move"),
        ("e2e4", IllegalMoveError, "not legal for White"),
        ("d6", IllegalMoveError, "not legal"),
        ("O-O-O", IllegalMoveError, "not legal"),
        ("e5e6q", IllegalMoveError, "not legal"),
        ("b7b8", IllegalMoveError, "what the pawn becomes"),
        ("Nd2", AmbiguousMoveError, "Nbd2 or Nfd2"),
    ],
)
def test_invalid_illegal_and_ambiguous_moves_are_different_errors(text, error, reason):
    with pytest.raises(error, match=reason):
        Chess(BUSY).parse_move(text)


def test_a_pinned_twin_needs_no_telling_apart():
    game = Chess("k3r3/8/8/8/8/8/4N3/1N2K3 w - - 0 1")
    assert game.notation(game.parse_move("Nbc3")) == "Nc3"
    with pytest.raises(IllegalMoveError):
        game.parse_move("Nec3")


def test_castling_can_mate():
    game = Chess("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1")
    assert game.notation(game.parse_move("0-0#")) == "O-O#"


@given(st.text("abdeh1358NKQOx-=+ \n", max_size=6) | st.text(max_size=6))
def test_any_text_is_a_legal_move_or_a_one_line_refusal(text):
    game = Chess(BUSY)
    try:
        assert game.parse_move(text) in game.legal_moves()
    except InputError as error:
        assert "\n" not in str(error)
