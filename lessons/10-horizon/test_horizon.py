import pytest

from engine.chess.material import Material
from engine.chess.tapered import Tapered, blend, phase
from engine.player import Settings
from engine.scores import INFINITY, MAX_PLY, WIN
from engine.search.clock import Clock, OutOfTimeError
from engine.search.ordering import Ordering
from engine.search.picker import Picker
from engine.search.quiescence import Quiescence
from lessons.support.checks import expect
from lessons.support.endless import Endless
from lessons.support.games import chess, choice_of, replies, reply

NO_CAPTURES = "4k3/p7/8/8/8/8/8/R3K3 b - - 0 1"
TRAP = "r1bq1rk1/1pp2ppp/p1pb1n2/8/3pP3/P1N2N2/1PP2PPP/R1BQ1RK1 w - - 0 9"


def quiet(position, alpha=-INFINITY, beta=INFINITY):
    """Return the game, its score once the captures are over, and the moves that were tried."""
    game, clock, ordering = chess(position), Clock(Settings(nodes=300)), Ordering()
    pickers = [Picker(ordering, plies) for plies in range(MAX_PLY)]
    clock.arm()
    try:
        score = Quiescence(Material(), clock, pickers).score(game, 0, alpha, beta)
    except OutOfTimeError:
        what = f"From {position}, 300 moves were tried, and the search was {game.ply} plies deep."
        hint = position == NO_CAPTURES and "There is no capture here. Out of check, try only those."
        raise Endless(what, hint) from None
    return game, score, clock.nodes


def test_a_quiet_position_is_worth_its_evaluation():
    game, score, nodes = quiet(NO_CAPTURES)
    expect(nodes, 0, "Moves tried", game, "Out of check, try only the captures.")
    hint = {
        -INFINITY: "Start from the evaluation: the mover may stand pat.",
        400: "Do not negate the evaluation.",
    }
    expect(score, -400, "The score", game, hint)


def test_a_free_piece_is_taken():
    game, score, nodes = quiet("4k3/8/8/3n4/4P3/8/8/4K3 w - - 0 1")
    expect(nodes, 1, "Moves tried", game)
    hint = quiet(NO_CAPTURES)[1] == -400 and {-100: "score_move has already changed the sign."}
    expect(score, 100, "The score after exd5", game, hint)


def test_the_exchange_of_the_lesson_is_played_to_its_end():
    game, score, _ = quiet("3r2k1/8/8/3n4/8/2N5/8/3R2K1 w - - 0 1")
    expect(score, 300, "The score after Nxd5, when either side may decline to take back", game)


def test_nobody_is_made_to_capture():
    game, score, _ = quiet("4r1k1/8/8/3p4/4P3/8/4Q3/1K6 w - - 0 1")
    hint = {-400: "exd5 loses the queen. Keep the higher of the evaluation and each capture."}
    expect(score, 400, "The score", game, hint)


def test_a_capture_that_loses_the_piece_is_not_even_tried():
    game, score, nodes = quiet("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1")
    expect(nodes, 0, "Moves tried", game, "Skip a move whose promise is below 0.")
    expect(score, 700, "The score", game)


def test_standing_pat_can_cause_a_cut():
    game, score, nodes = quiet("4k3/8/8/3n4/4P3/8/8/Q3K3 w - - 0 1", beta=100)
    hint = quiet(NO_CAPTURES)[1] == -400 and "Return at once if the evaluation >= beta."
    expect(nodes, 0, "Moves tried", game, hint)
    expect(100 <= score <= 700, True, f"Whether {score} is from beta to the evaluation", game)


def test_in_check_there_is_no_standing_pat():
    game, score, _ = quiet("q3k3/p1N5/8/8/8/8/8/4K3 b - - 0 1")
    hint = quiet(NO_CAPTURES)[1] == -400 and {
        700: "That is the evaluation. In check, start from -INFINITY.",
        -INFINITY: "No move was tried. In check, try every move, not only the captures.",
    }
    expect(score, -200, "The score, with the queen lost to a fork", game, hint)


def test_a_capture_that_mates_is_seen():
    game, score, _ = quiet("r5k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1")
    hint = {WIN - 2: "Pass your own `plies` to score_move, which adds the 1."}
    expect(score, WIN - 1, "The score of Rxa8", game, hint)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (None, 24),
        ("4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 1", 0),
        ("r3k1n1/8/8/8/8/8/8/2BQK3 w - - 0 1", 8),
        ("qqqqk3/8/8/8/8/8/8/QQQQK3 w - - 0 1", 24),
    ],
)
def test_the_phase_counts_both_sides_pieces_up_to_24(position, expected):
    """The phase counts both sides' pieces, up to 24."""
    game, hint = chess(position), {32: "The total must be capped at FULL_PHASE."}
    what = "The phase, at 1 for a knight or a bishop, 2 for a rook and 4 for a queen"
    expect(phase(game.board), expected, what, game, position and "qqqq" in position and hint)


@pytest.mark.parametrize(("at", "expected"), [(24, 30), (0, -50), (6, -30), (7, -27)])
def test_blend_slides_from_one_score_to_the_other(at, expected):
    def hint(got):
        if isinstance(got, float):
            return "Divide with //, so that the score is a whole number."
        if got == (-50 * at + 30 * (24 - at)) // 24:
            return "The two are swapped. The phase weights the middlegame."
        return got == 30 * at // 24 + -50 * (24 - at) // 24 and "Divide once, at the end."

    expect(blend(30, -50, at), expected, f"blend(30, -50, {at})", hint=hint)


def test_a_king_hides_early_and_comes_out_late():
    def score(placement):
        return Tapered().score(chess(f"{placement} w - - 0 1"))

    black = "rnbqkbnr/pppppppp/8/8"
    assert score(f"{black}/8/8/8/RNBQKBNR") > score(f"{black}/4K3/8/8/RNBQ1BNR")
    assert score("4k3/p7/8/8/8/8/P7/4K3") < score("4k3/p7/8/8/4K3/8/P7/8")


def test_with_the_tables_it_castles_where_material_alone_has_no_idea():
    game = chess(moves="e4 e5 Nf3 Nc6 Bc4 Bc5")
    assert choice_of("quiescent", game, depth=3, evaluation="material").score == 0
    assert reply("quiescent", game, depth=3) == "O-O"


def test_the_trap_of_the_lesson_catches_only_the_player_without_quiescence():
    for player, falls in [("deepening", True), ("quiescent", False)]:
        game = chess(TRAP)
        answer = replies(player, game, "Qxd4", depth=3)
        expect(answer == "Bxh2+", falls, f"Whether {player} answers Qxd4 with Bxh2+", game)


def test_the_level_position_swings_by_a_pawn_only_without_quiescence():
    game = chess("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4")
    for player, expected in [("deepening", [100, -100, 100]), ("quiescent", [0, 0, 0])]:
        scores = [choice_of(player, game, depth=n, evaluation="material").score for n in (1, 2, 3)]
        expect(scores, expected, f"The scores of {player} at depths 1 to 3", game)
