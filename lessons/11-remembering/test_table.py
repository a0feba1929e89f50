import pytest

from engine.othello.keys import key_of, random_numbers
from engine.scores import AT_LEAST, AT_MOST, EXACT, WIN
from engine.search.table import bound_of, recount, settles
from lessons.support.checks import expect
from lessons.support.endless import ends_soon
from lessons.support.games import chess, choice_of
from lessons.support.othello import othello, random_positions

LOCKED_PAWNS = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"
BOUNDS = {"EXACT": EXACT, "AT_LEAST": AT_LEAST, "AT_MOST": AT_MOST}


def test_the_side_to_move_is_part_of_the_key():
    with ends_soon("key_of(1, 2, 0)"):
        key = key_of(1, 2, 0)
    expect(key == key_of(1, 2, 1), False, "Whether the keys match", hint=key and "Use TO_MOVE.")


def test_a_key_is_the_xor_of_its_facts():
    """A key is the XOR of its facts."""
    black_on, white_on, to_move = random_numbers(0, 64), random_numbers(1, 64), random_numbers(2, 2)
    expected = to_move[1] ^ black_on[0] ^ black_on[63] ^ white_on[5]
    facts = (to_move[1], black_on[0], black_on[63], white_on[5])
    hint = {
        expected ^ white_on[5] ^ black_on[5]: "Give each colour its own numbers.",
        expected ^ white_on[5]: "White's discs are left out.",
        expected ^ black_on[63]: "Only the first of Black's discs is in the key.",
        sum(facts): "Combine the numbers with ^, not with +.",
        facts[0] | facts[1] | facts[2] | facts[3]: "Combine the numbers with ^, not with |.",
    }
    expect(key_of(1 | 1 << 63, 1 << 5, 1), expected, "Black on a1 and h8, White on f1", hint=hint)


def test_two_orders_of_moves_that_meet_have_one_key():
    one, other = othello(moves="d3 c3 c4"), othello(moves="c4 c3 d3")
    assert one.position() == other.position()
    expect(one.key(), other.key(), "The key by either order", one)


def test_different_positions_get_different_keys():
    seen = {}
    for seed in range(10):
        for game in random_positions(seed):
            position = game.position()
            expect(seen.setdefault(game.key(), position), position, "The position with this key")


@pytest.mark.parametrize(
    ("score", "bound"),
    [(5, "AT_MOST"), (10, "AT_MOST"), (11, "EXACT"), (20, "AT_LEAST"), (99, "AT_LEAST")],
)
def test_only_a_score_strictly_inside_the_window_is_exact(score, bound):
    name = {value: name for name, value in BOUNDS.items()}.get(bound_of(score, 10, 20))
    hint = {
        "EXACT": score in (10, 20) and "The edges count as outside.",
        "AT_LEAST": score == 5 and "At or below alpha, the true score is AT_MOST this one.",
    }
    expect(name, bound, f"bound_of({score}, 10, 20)", hint=hint)


@pytest.mark.parametrize(
    ("bound", "scores"),
    [("EXACT", [5, 10, 15, 20, 25]), ("AT_LEAST", [20, 25]), ("AT_MOST", [5, 10])],
)
def test_a_bound_settles_a_search_only_from_the_right_side(bound, scores):
    settled = [score for score in (5, 10, 15, 20, 25) if settles(BOUNDS[bound], score, 10, 20)]
    hint = {
        "EXACT": {(15,): "An EXACT score settles any window, even from outside it."},
        "AT_LEAST": {
            (10, 15, 20, 25): "AT_LEAST must reach beta, not merely alpha.",
            (25,): "Reaching beta exactly is enough.",
        },
        "AT_MOST": {
            (5, 10, 15, 20): "AT_MOST must not exceed alpha, let alone beta.",
            (5,): "Alpha itself is low enough.",
        },
    }[bound]
    expect(settled, scores, f"The {bound} scores that settle the window 10 to 20", hint=hint)


@pytest.mark.parametrize(
    ("score", "plies", "expected"),
    [(WIN - 7, -4, WIN - 3), (WIN - 3, 2, WIN - 5), (3 - WIN, 2, 5 - WIN), (250, 2, 250)],
    ids=["a nearer win", "a further win", "a further loss", "an ordinary score"],
)
def test_an_ending_is_recounted_and_nothing_else_is(score, plies, expected):
    hint = {
        2 * score - expected: "Further off, a win shrinks and a loss rises: both move towards 0."
    }
    if score == expected:
        hint = {score - plies: "Leave alone a score that lies between -PROVEN and PROVEN."}
    expect(recount(score, plies), expected, f"recount({score}, {plies})", hint=hint)


def test_the_table_changes_the_cost_but_not_the_score():
    game = chess(LOCKED_PAWNS)
    plain = choice_of("quiescent", game, depth=7)
    tabled = choice_of("remembering", game, depth=7, without="deeper-hits+repetition")
    expect(tabled.score, plain.score, "The score at depth 7", game)
    expect(tabled.nodes < plain.nodes, True, "Whether the table saved nodes", game)


def test_among_locked_pawns_the_same_nodes_go_much_deeper():
    plain, tabled = (
        choice_of(name, chess(LOCKED_PAWNS), nodes=5000) for name in ("quiescent", "remembering")
    )
    what = f"Whether depth {tabled.depth}, with the table, is 3 more than {plain.depth}, or better"
    expect(tabled.depth >= plain.depth + 3, True, what)
