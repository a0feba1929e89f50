import chess
import pytest

from engine import catalog
from engine.elo import Tally, estimate
from engine.errors import GameOverError, IllegalMoveError, InputError
from engine.match import random_opening
from engine.player import Choice, Player, Settings
from engine.rng import Generator
from engine.scores import WIN
from engine.search.trace import trace

PRICES = {chess.PAWN: 100, chess.KNIGHT: 300, chess.BISHOP: 300, chess.ROOK: 500, chess.QUEEN: 900}


def oracle_score(board, depth, plies=0):
    if board.is_checkmate():
        return plies - WIN
    if board.is_game_over():
        return 0
    if depth == 0:
        pieces = board.piece_map().values()
        return sum(
            PRICES.get(p.piece_type, 0) * (1 if p.color == board.turn else -1) for p in pieces
        )
    scores = []
    for move in board.legal_moves:
        board.push(move)
        scores.append(-oracle_score(board, depth - 1, plies + 1))
        board.pop()
    return max(scores)


@pytest.mark.parametrize("seed", [0, 1, -7, 2**40])
def test_the_hash_player_follows_its_formula_for_a_whole_game(seed):
    game, board = catalog.new_game("chess"), chess.Board()
    player = catalog.new_player("chess", "hash", Settings(seed=seed))
    while not game.is_over():
        h = ((len(board.move_stack) + seed) * 1103515245 + 12345) & 0xFFFFFFFF
        moves = sorted(move.uci() for move in board.legal_moves)
        captures = sorted(move.uci() for move in board.generate_legal_captures())
        expected = captures[h % len(captures)] if captures and h % 3 else moves[h % len(moves)]
        assert game.move_text(player.move(game).move) == expected
        game.play_text(expected)
        board.push_uci(expected)


@pytest.mark.parametrize("seed", range(4))
def test_greedy_and_minimax_agree_with_a_search_on_python_chess(seed):
    game, mover = catalog.new_game("chess"), catalog.new_player("chess", "random", Settings(seed))
    while game.ply < 30:
        game.play(mover.move(game).move)
    board = chess.Board(game.position())
    for name, depth in (("greedy", 1), ("minimax", 2)):
        choice = catalog.new_player("chess", name, Settings(depth=depth)).move(game)
        assert choice.score == oracle_score(board, depth)
        board.push_uci(game.move_text(choice.move))
        assert -oracle_score(board, depth - 1, 1) == choice.score
        board.pop()


@pytest.mark.parametrize("kind", catalog.player_types("chess"), ids=lambda kind: kind.name)
def test_no_legal_move_is_an_error_but_a_drawn_game_can_be_played_on(kind):
    player = kind(Settings(depth=2))
    with pytest.raises(GameOverError, match="checkmate"):
        player.move(catalog.new_game("chess", moves=["f3", "e5", "g4", "Qh4"]))
    drawn = catalog.new_game("chess", "4k3/8/8/8/8/8/8/4K3 w - - 0 1")
    assert player.move(drawn).move in drawn.legal_moves()


def test_a_player_that_breaks_the_rules_is_caught():
    class Cheat(Player):
        def choose(self, game):
            return Choice("e2e4")

    class Untidy(Player):
        def choose(self, game):
            move = game.legal_moves()[0]
            game.play(move)
            return Choice(move)

    for kind, reason in ((Cheat, "not one of"), (Untidy, "must undo")):
        with pytest.raises(IllegalMoveError, match=reason):
            kind().move(catalog.new_game("chess"))


def test_openings_vary_and_repeat():
    openings = [random_opening("chess", 5, number) for number in range(30)]
    assert len({opening.moves for opening in openings}) == 30
    assert openings[7] == random_opening("chess", 5, 7) != random_opening("chess", 6, 7)


@pytest.mark.parametrize(("wins", "draws", "elo"), [(30, 40, 0), (60, 30, 191), (90, 2, 402)])
def test_the_95_percent_interval_holds_the_truth_about_that_often(wins, draws, elo):
    generator, covered = Generator(1), 0
    for _ in range(400):
        tally = Tally()
        for _ in range(40):
            roll = generator.below(100)
            tally.add(1 if roll < wins else 0.5 if roll < wins + draws else 0)
        rating = estimate(tally)
        covered += rating.low <= elo <= rating.high
    assert 0.92 <= covered / 400 <= 0.995


def test_a_trace_is_the_tree_that_the_search_walked():
    root = trace(catalog.new_game("tree", "[[3,12],[2,[4,6]]]"), 3)
    assert (root.score, [child.score for child in root.children]) == (3, [-3, -2])
    assert [(node.move, node.position) for node in root.children[1].children] == [
        ("a", "2"),
        ("b", "[4,6]"),
    ]


def test_a_tree_reads_numbers_as_a_page_prints_them():
    printed = "[[\N{MINUS SIGN}4,\N{NO-BREAK SPACE}+9], \N{EN DASH}6] min"
    assert catalog.new_game("tree", printed).position() == "[[-4,9],-6] min"
    for sum_or_slip in ("[1+2]", "[-+2]"):
        with pytest.raises(InputError, match="nested lists"):
            catalog.new_game("tree", sum_or_slip)


def test_too_large_a_trace_is_refused_and_the_game_is_left_as_it_was():
    game = catalog.new_game("chess")
    with pytest.raises(InputError, match="more than 100 positions"):
        trace(game, 3, limit=100)
    assert game.ply == 0
