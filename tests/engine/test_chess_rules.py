import random

import chess
import pytest

from engine.chess.game import Chess
from engine.errors import IllegalMoveError
from engine.move_list import MoveList
from engine.perft import perft

# Positions that are rich in castling, pins, en passant and promotion, with published counts.
PERFT = [
    (chess.STARTING_FEN, 3, 8902),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97862),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43238),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9467),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379),
]
STARTS = [fen for fen, _, _ in PERFT] + ["4k3/2p2p2/8/1P1Pb3/4B3/8/8/4K1N1 b - - 70 90"]


def after(fen, moves):
    game = Chess(fen)
    game.play_texts(moves.split())
    return game


def texts(game, moves):
    return sorted(game.move_text(move) for move in moves)


def oracle_ending(board):
    for reason, ended in (
        ("checkmate", board.is_checkmate),
        ("stalemate", board.is_stalemate),
        ("insufficient material", board.is_insufficient_material),
        ("threefold repetition", board.is_repetition),
        ("fifty-move rule", board.is_fifty_moves),
    ):
        if ended():
            return reason
    return None


def random_positions(seed, plies=200):
    """Walk our game and python-chess through the same random moves, playing on through draws."""
    numbers, start = random.Random(seed), STARTS[seed % len(STARTS)]
    game, board = Chess(start), chess.Board(start)
    for _ in range(plies):
        yield game, board
        if not (moves := list(board.legal_moves)):
            return
        move = numbers.choice(moves)
        board.push(move)
        game.play_text(move.uci())


@pytest.mark.parametrize(("fen", "depth", "count"), PERFT)
def test_perft_gives_the_published_counts(fen, depth, count):
    assert perft(Chess(fen), depth) == count


@pytest.mark.parametrize("seed", range(18))
def test_random_games_agree_with_python_chess(seed):
    for game, board in random_positions(seed):
        assert game.position() == board.fen() == Chess(board.fen(en_passant="fen")).position()
        assert texts(game, game.legal_moves()) == sorted(move.uci() for move in board.legal_moves)
        assert game.in_check() == board.is_check()
        outcome = game.outcome()
        assert (outcome and outcome.reason) == oracle_ending(board)
        if outcome:
            assert outcome.result == (board.result() if board.is_checkmate() else "1/2-1/2")


@pytest.mark.parametrize("seed", range(6))
def test_san_and_captures_agree_with_python_chess(seed):
    for game, board in random_positions(seed, plies=40):
        forcing = []
        for move in game.legal_moves():
            theirs = chess.Move.from_uci(game.move_text(move))
            assert game.notation(move) == board.san(theirs)
            assert game.parse_move(board.san(theirs)) == move
            assert game.is_capture(move) == board.is_capture(theirs)
            forcing += [move] if board.is_capture(theirs) or theirs.promotion else []
        found = MoveList()
        game.generate_captures(found)
        assert texts(game, found.as_list()) == texts(game, forcing)


@pytest.mark.parametrize("seed", range(6))
def test_a_key_stands_for_one_position_however_it_was_reached(seed):
    keys = {}
    for game, board in random_positions(seed):
        assert game.key() == Chess(board.fen()).key()
        assert keys.setdefault(game.key(), board.epd()) == board.epd()


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_checks_are_foreseen_as_python_chess_foresees_them(seed):
    for game, board in random_positions(seed, 80):
        for move in game.legal_moves():
            expected = board.gives_check(chess.Move.from_uci(game.move_text(move)))
            assert game.gives_check(move) == expected, (board.fen(), game.move_text(move))


def test_undo_restores_every_position_of_a_long_game():
    game, seen = Chess(), []
    for _ in range(400):
        for move in ("g1f3", "g8f6", "f3g1", "f6g8"):
            seen.append((game.position(), game.is_over()))
            game.play_text(move)
    while seen:
        game.undo()
        assert (game.position(), game.is_over()) == seen.pop()
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    ("fen", "moves", "rights"),
    [
        ("4k2r/8/8/8/8/8/1B6/4K3 w k - 0 1", "Bxh8", "-"),
        ("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1", "Rxh1+", "Qq"),
    ],
)
def test_a_rook_captured_at_home_loses_its_right_to_castle(fen, moves, rights):
    assert after(fen, moves).position().split()[2] == rights


def test_en_passant_may_not_uncover_the_king_along_the_rank():
    game = after("4k3/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5")
    assert game.position().split()[3] == "-"
    assert "b5c6" not in texts(game, game.legal_moves())


def test_en_passant_can_answer_a_pawns_check():
    assert not after("4k3/3p4/8/4P3/2K5/8/8/8 b - - 0 1", "d5+ exd6").board.checkers


@pytest.mark.parametrize(("fourth_rank", "drawn"), [("8", True), ("1p6", False)])
def test_a_position_with_en_passant_differs_only_if_the_capture_is_legal(fourth_rank, drawn):
    fen = f"4k3/8/8/8/{fourth_rank}/8/P7/4K3 w - - 0 1"
    assert after(fen, "a4" + " Kd8 Kd1 Ke8 Ke1" * 2).is_over() == drawn


@pytest.mark.parametrize(
    ("fen", "moves", "reason"),
    [
        ("4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "insufficient material"),
        ("2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1", "", None),
        ("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1", "", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 98 80", "Ra2", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", "fifty-move rule"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", "checkmate"),
        ("8/8/8/8/8/2k5/1r6/K7 w - - 0 1", "", "stalemate"),
    ],
)
def test_each_ending_is_told_from_its_near_misses(fen, moves, reason):
    outcome = after(fen, moves).outcome()
    assert (outcome and outcome.reason) == reason


def test_a_draw_by_rule_leaves_the_legal_moves():
    game = after(chess.STARTING_FEN, "Nf3 Nf6 Ng1 Ng8 " * 2)
    assert game.outcome().result == "1/2-1/2"
    assert len(game.legal_moves()) == 20
    assert game.repeats_since(4)
    assert not game.repeats_since(5)


def test_a_skipped_turn_hands_over_the_move_and_is_undone():
    game = after(chess.STARTING_FEN, "e4 a6 e5 d5")
    before = game.position(), game.key()
    game.skip_turn()
    assert game.position().split()[1:4] == ["b", "KQkq", "-"]
    assert game.key() == Chess(game.position()).key()
    game.undo()
    assert (game.position(), game.key()) == before


def test_no_turn_is_skipped_in_check_or_with_only_pawns():
    assert Chess().can_skip_turn()
    assert not after(chess.STARTING_FEN, "e4 d5 Bb5+").can_skip_turn()
    assert not Chess("4k2r/8/8/8/8/8/P7/4K3 w - - 0 1").can_skip_turn()


def test_a_capture_promises_less_when_the_piece_can_be_taken_back():
    game = Chess("4k3/8/2p5/3p3n/4P3/8/8/3QK3 w - - 0 1")
    ranked = [game.promise(game.parse_move(move)) for move in ("Qxh5", "exd5", "Kf1", "Qxd5")]
    assert ranked[0] > ranked[1] > ranked[2] == 0 > ranked[3]
