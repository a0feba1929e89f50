"""These tests look only at what your engine does, so any design can pass them."""

from time import perf_counter

import pytest

from engine import catalog
from engine.chess.game import Chess
from engine.chess.homemade import Homemade
from engine.chess.pieces import VALUES
from engine.errors import IllegalMoveError
from engine.player import Choice, Settings
from engine.players.from_scratch import Mine
from lessons.support.checks import expect, explained, fail

START = Chess.deal()
ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w - - 4 4"
A_ROOK_UP = "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 1"
QUEENS = "k7/8/qqqqqq2/8/8/2QQQQQQ/8/7K w - - 0 1"
BACK_RANK = "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1"
POISONED_PAWN = "6k1/5ppp/2p5/3p4/8/8/5PPP/3Q2K1 w - - 0 1"
LOCKED = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"
UNDO = "Undo every move. An `OutOfTimeError` skips the undos, so `game.rewind` after one."


class Counted(Chess):
    """A game that counts the moves played on it, and ends a search that plays too many."""

    def __init__(self, position, allowed, what="The search played too many moves.", hint=None):
        super().__init__(position)
        self.played = self.deepest = 0
        self.allowed, self.what, self.hint = allowed, what, hint

    def play(self, move):
        __tracebackhide__ = True
        self.played += 1
        if self.played > self.allowed:
            details = [f"  It was stopped after playing {self.allowed:,} moves."]
            fail(self.what, Chess(self.start), self.hint, details)
        super().play(move)
        self.deepest = max(self.deepest, self.ply)


def asked(game, player=None, **limits):
    """Return the text of the player's move, if that is legal and the game is as it was."""
    __tracebackhide__ = True
    before, legal, history = Chess(game.position()), game.legal_moves(), game.history()
    with explained(IllegalMoveError, "The search played an illegal move.", UNDO, before):
        choice = (player or Mine(Settings(hash_mb=1, **limits))).choose(game)
    if not isinstance(choice, Choice):
        fail(f"`choose` returned {choice!r}.", hint="Return `Choice(move)`.")
    expect(game.history(), history, "The moves on the board after `choose`", before, UNDO)
    if choice.move not in legal:
        fail(f"{choice.move!r} is not one of `game.legal_moves()`.", before)
    return game.move_text(choice.move)


def on_a_budget(position, nodes, hint=None):
    """Ways to count a node differ, so an engine may play twice as many moves, and a few more."""
    return Counted(position, 2 * nodes + 100, f"The budget was {nodes:,} nodes.", hint)


def judged(position):
    __tracebackhide__ = True
    game = Chess(position)
    score = Homemade().score(game)
    if type(score) is not int:
        fail(f"`judge` returned {score!r}.", game, "Return a whole number. `//` divides to one.")
    expect(game.position(), position, "The position after `judge`", hint="Undo every move.")
    return score


def mirrored(position):
    """Return the same position, with the board turned over and the colours exchanged."""
    rows, turn, *_ = position.split()
    return f"{'/'.join(rows.split('/')[::-1]).swapcase()} {'b' if turn == 'w' else 'w'} - - 0 1"


def test_step_1_both_colours_are_judged_alike():
    """Step 1: Black is judged as White would be."""
    for position in (A_ROOK_UP, ITALIAN, "8/1P3k2/8/4p3/8/2N5/6PP/6K1 b - - 0 1"):
        one, other = judged(position), judged(mirrored(position))
        if abs(one - other) > 5:  # Rounding may differ.
            what = f"`judge` says {one} here, but {other} with the colours exchanged."
            hint = "Black's ranks count from the other end of the board."
            fail(what, Chess(position), "Score for the side to move." if one == -other else hint)


def test_step_1_an_extra_rook_is_good_for_its_owner():
    """Step 1: an extra rook is good for the side that has it, by about five pawns."""
    white, black = A_ROOK_UP, A_ROOK_UP.replace(" w ", " b ")
    for position, sign in ((white, 1), (black, -1), (mirrored(white), 1), (mirrored(black), -1)):
        score = judged(position)
        if not 250 <= sign * score <= 1000:
            hint = "Score for the side to move." if sign * score < 0 else "A pawn is about 100."
            what = f"The mover is a rook {'up' if sign > 0 else 'down'}, and `judge` says {score}."
            fail(what, Chess(position), hint)


@pytest.mark.parametrize(
    ("better", "worse", "what"),
    [
        ("4k3/pp6/8/8/3N4/8/PP6/4K3", "4k3/pp6/8/8/8/8/PP6/4K2N", "a knight on d4 to one on h1"),
        ("7k/7p/1P6/8/8/8/7P/7K", "7k/7p/8/8/8/8/1P5P/7K", "a free pawn on b6 to one on b2"),
    ],
    ids=["a knight", "a pawn"],
)
def test_step_1_it_matters_where_a_piece_stands(better, worse, what):
    """Step 1: it matters where a piece stands."""
    high, low = (judged(f"{rows} w - - 0 1") for rows in (better, worse))
    if high <= low:
        hint = "Give a bonus to a knight near the centre, and to a pawn that has advanced."
        fail(f"`judge` should prefer {what}, but says {high} and {low}.", hint=hint)


def test_step_2_a_legal_move_and_the_game_as_it_was():
    """Step 2: it returns a legal move, and leaves the game as it was."""
    for depth in (1, 2):
        game = Counted("7k/7p/8/8/8/8/P7/K7 w - - 0 1", 500, hint="Stop at `settings.depth`.")
        game.play_texts(["a2a3", "h7h6", "a3a4"])
        asked(game, depth=depth)
        if game.played == 3:
            fail("No move was tried.", hint="Play moves on `game` itself, and not on a copy.")


@pytest.mark.parametrize(
    ("position", "depth", "right", "hint"),
    [
        (
            "7k/7p/8/3q4/8/2N5/P7/K7 w - - 0 1",
            2,
            "c3d5",
            "A queen is there to be taken. Negate the score that comes back from a move.",
        ),
        (
            "6k1/5ppp/8/8/8/8/8/nR4K1 w - - 0 1",
            3,
            "b1b8",
            "That is mate at once. `game.final_score(plies)` makes a quicker mate score more.",
        ),
        (BACK_RANK, 4, "d2d8", "That mates in two. Check the window that you pass down."),
    ],
    ids=["a free queen", "mate in one", "mate in two"],
)
def test_step_2_it_looks_ahead(position, depth, right, hint):
    """Step 2: it looks ahead."""
    cuts = "Alpha-beta needs fewer. Stop trying moves once one of them reaches `beta`."
    game = Counted(position, 30_000, f"Depth {depth} cost too much.", cuts)
    expect(asked(game, depth=depth), right, f"The move at depth {depth}", game, hint)


def test_step_2_stalemate_is_no_win():
    """Step 2: it knows that stalemate is only a draw."""
    game = Counted("7k/8/6n1/8/8/8/8/KQ6 w - - 0 1", 5000)
    game.play_text(asked(game, depth=2))
    if game.is_over():
        fail("It took the knight, and that is stalemate.", game, "Score it with `final_score`.")


def test_step_3_it_keeps_to_its_nodes():
    """Step 3: it keeps to a budget of nodes, however small."""
    hint = "Call `clock.tick()` at every node, and arm the clock before the search."
    for nodes in (1, 60, 300):
        asked(on_a_budget(START, nodes, hint), nodes=nodes)


def test_step_3_it_keeps_to_its_time():
    """Step 3: it stops when its time is up."""

    class Slow(Counted):
        def play(self, move):
            __tracebackhide__ = True
            end = perf_counter() + 0.02 * (self.played == 0)
            while perf_counter() < end:
                pass
            super().play(move)

    what = "It had 10 ms, and its first move alone took 20."
    asked(Slow(START, 5000, what, "Give the `Clock` all of the settings."), time_ms=10)


def test_step_3_it_goes_as_deep_as_its_budget_allows():
    """Step 3: given only a budget, it goes deep enough to find a mate in two."""
    game = on_a_budget(BACK_RANK, 5000)
    hint = "Search to depth 1, then 2, and so on. Never trust the score of an interrupted move."
    expect(asked(game, nodes=5000), "d2d8", "The move with 5,000 nodes", game, hint)


def test_step_4_it_sees_past_the_horizon():
    """Step 4: at depth 1, it still sees the recapture."""
    game = Counted(POISONED_PAWN, 2000)
    if asked(game, depth=1) == "d1d5":
        hint = "At depth 0, play out the captures before you judge."
        fail("It gave its queen for the pawn on d5.", game, hint)


def test_step_4_captures_count_against_the_budget():
    """Step 4: it keeps to its budget when there is no end to the captures."""
    hint = "Even depth 1 can cost too much. The captures must tick the same clock, already armed."
    asked(on_a_budget(QUEENS, 200, hint), nodes=200)


def test_step_5_it_sees_far_where_positions_recur():
    """Step 5: where the same positions keep coming back, it sees a long way."""
    game = on_a_budget(LOCKED, 2500)
    asked(game, nodes=2500, evaluation="material")  # So that this measures the search alone.
    if game.deepest < 10:
        what = f"With 2,500 nodes its longest line had {game.deepest} plies. It should reach 10."
        fail(what, game, "Only the kings can move. A table saves searching a position twice.")


def lead(game, side):
    """Return how far ahead a side is in material."""
    pieces = game.board.pieces
    return sum(
        value * (pieces(side, kind).bit_count() - pieces(1 - side, kind).bit_count())
        for kind, value in enumerate(VALUES[:5])
    )


def beats_greedy(side, seed):
    """Play until the game ends, or the engine has stayed a rook ahead for two turns."""
    __tracebackhide__ = True
    game, ahead = on_a_budget(START, 200), 0
    mine = Mine(Settings(seed, nodes=200, hash_mb=1))
    greedy = catalog.new_player("chess", "greedy", Settings(seed))
    while ahead < 2 and game.ply < 80 and not game.is_over():
        game.played = 0
        if game.turn == side:
            game.play_text(asked(game, mine))
        else:
            game.play(greedy.move(Chess(game.position())).move)
            ahead = ahead + 1 if lead(game, side) >= 500 else 0
    outcome = game.outcome()
    return outcome.winner == side if outcome else ahead == 2, game


def test_step_6_it_beats_greedy():
    """Step 6: on 200 nodes a move, it beats lesson 04's greedy player with either colour."""
    for side in (0, 1):
        for seed in range(2):  # One game may go astray.
            won, game = beats_greedy(side, seed)
            if won:
                break
        else:
            what = f"As {game.sides[side]}, it twice failed to get a rook ahead. The second game:"
            moves = " ".join(map(game.move_text, game.history()))
            hint = (
                "When the budget runs out, play the best move of the last depth that finished. "
                "An unfinished depth's best is safe only if you searched the old best move first."
            )
            fail(what, game, hint, [f"  {moves}"])
