"""The solvers, `solve` and the player, against searches that share no code with them."""

import json
import random
from dataclasses import replace

import chess
import pytest

from engine import catalog
from engine.player import Settings
from engine.players.solving import Solving
from engine.scores import proven_result
from engine.search.clock import Clock
from engine.solve.provers import new_prover, squares_left

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"


def ending(name, seed, left):
    """Play at random until so many squares are empty, or in Filler so many cells are free."""
    numbers, game = random.Random(seed), catalog.new_game(name, seed=seed)
    while (squares_left(game) if name == "othello" else game.free.bit_count()) > left:
        game.play(numbers.choice(game.legal_moves()))
        if game.is_over():
            return ending(name, seed + 1000, left)
    return game


def minimax(game, known):
    """Every line to its end, with no cut and no bound. `known` only saves repeating work."""
    key = game.key()
    if key not in known:
        known[key] = game.margin() if game.is_over() else max(margins(game, known).values())
    return known[key]


def margins(game, known):
    found = {}
    for move in game.legal_moves():
        game.play(move)
        found[move] = -minimax(game, known)
        game.undo()
    return found


def each(game, **limits):
    proofs = []
    new_prover(game, Clock(Settings(**limits))).each(game.legal_moves(), proofs.append)
    return {proof.line[0]: proof for proof in proofs}


def check_against_minimax(game):
    expected, turn = margins(game, {}), game.turn
    assert {move: proof.margin for move, proof in each(game).items()} == expected
    best = new_prover(game, Clock(Settings())).best(game.legal_moves())
    assert best.margin == expected[best.line[0]] == max(expected.values())
    for move in best.line:
        game.play(move)
    assert game.is_over()
    assert game.margin() == (best.margin if game.turn == turn else -best.margin)


@pytest.mark.parametrize("seed", range(24))
def test_small_othello_endings_agree_with_plain_minimax(seed):
    check_against_minimax(ending("othello", seed, 1 + seed % 8))


@pytest.mark.parametrize("seed", range(20))
def test_small_filler_endings_agree_with_plain_minimax_however_idle(seed):
    rows, turn = ending("filler", seed, 5).position().split()[:2]
    check_against_minimax(catalog.new_game("filler", f"{rows} {turn} {seed % 10}"))


def test_a_game_with_no_solver_of_its_own_is_solved_too():
    check_against_minimax(catalog.new_game("tree", "[[3,[12,-7]],[2,4],[[5,1],[0,9]]]"))


def oracle_mate(board, plies):
    """Return 100 less the plies to a mate, negative for the side that is mated, or else 0."""
    if board.is_checkmate():
        return -100
    if plies == 0 or board.is_game_over() or board.halfmove_clock >= 100:
        return 0
    return max(oracle_move(board, move, plies) for move in list(board.legal_moves))


def oracle_move(board, move, plies):
    board.push(move)
    score = -oracle_mate(board, plies - 1)
    board.pop()
    return score - (score > 0) + (score < 0)


@pytest.mark.parametrize("seed", range(12))
def test_short_mates_agree_with_a_search_on_python_chess(seed):
    numbers, board = random.Random(seed), chess.Board(None)
    while not board.is_valid() or board.is_game_over():
        squares = numbers.sample([8 * rank + file for rank in range(4) for file in range(3)], 3)
        board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, "KQk"), strict=True)))
        board.turn, board.halfmove_clock = seed % 3 > 0, 98 if seed % 4 == 0 else 0
    game = catalog.new_game("chess", board.fen())
    found = {game.move_text(m): p.margin * (100 - p.plies) for m, p in each(game, depth=3).items()}
    for move in list(board.legal_moves):
        assert found.get(move.uci(), 0) == oracle_move(board, move, 3)


@pytest.mark.parametrize(("name", "left"), [("othello", 8), ("filler", 25)])
def test_the_player_reports_its_depths_and_then_the_solved_share(name, left):
    game, reports = ending(name, 1, left), []
    proofs = each(game)
    share = tuple(sorted(proofs, key=lambda move: proofs[move].margin)[:2])
    settings = Settings(nodes=10**6, root_moves=share, report=reports.append)
    choice = catalog.new_player(name, None, settings).move(game)
    assert choice.exact and choice.move in share
    assert (proven_result(choice.score) or (0, 0))[0] == max(proofs[m].margin for m in share)
    assert reports[0].depth == 1 and reports[-1].score == choice.score


@pytest.mark.parametrize("nodes", [100, 400, 1500])
def test_an_interrupted_solve_claims_nothing_and_leaves_the_game_alone(nodes):
    game = ending("othello", 3, 14)
    position = game.position()
    assert new_prover(game, Clock(Settings(nodes=nodes))).best(game.legal_moves()) is None
    choice = catalog.new_player("othello", "solver", Settings(nodes=nodes)).move(game)
    assert not choice.exact and choice.nodes <= nodes and game.position() == position


@pytest.mark.parametrize(
    ("name", "other", "limits"),
    [("chess", "selective", {"nodes": 1500}), ("othello", "learned", {"depth": 4})],
)
def test_with_nothing_to_prove_the_player_is_the_strongest_search(name, other, limits):
    ours, theirs = (
        catalog.new_player(name, player, Settings(**limits)).move(catalog.new_game(name))
        for player in ("solver", other)
    )
    assert (ours.pv, ours.score, ours.nodes) == (theirs.pv, theirs.score, theirs.nodes)


def test_solve_prints_the_plain_margin_and_its_progress(engine):
    game = ending("othello", 5, 7)
    done = engine("solve", "othello", "--position", game.position(), "--all", "--json")
    answer, expected = json.loads(done.stdout), margins(game, {})
    assert answer["exact"] and answer["score"] == max(expected.values())
    assert answer["moves"] == {game.move_text(move): each for move, each in expected.items()}
    assert "at least" in done.stderr


def test_solve_finds_the_shortest_mate_and_its_line(engine):
    answer = json.loads(engine("solve", "chess", "--position", MORPHY, "--json").stdout)
    assert (answer["move"], answer["score"], answer["depth"]) == ("a1a6", 1, 3)
    assert catalog.new_game("chess", MORPHY, answer["pv"]).reason() == "checkmate"


@pytest.mark.parametrize("name", ["chess", "othello", "filler"])
def test_an_unfinished_solve_says_so(engine, name):
    done = engine("solve", name, "--time-ms", 200, "--json")
    answer = json.loads(done.stdout)
    assert (answer["score"], answer["exact"]) == (None, False) and "not solved" in done.stderr
    catalog.new_game(name, moves=[answer["move"]])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("chess", "--moves", "f3 e5 g4 Qh4"), "checkmate"), (("othello", "--depth", 3), "--depth")],
)
def test_solve_refuses_what_it_cannot_do(engine, arguments, cause):
    done = engine("solve", *arguments)
    assert done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


def test_lesson_17s_opening_position_has_one_win_and_the_search_misses_it(engine, compiled_root):
    position = "--position=---OOO--OOOOOOXOOOOOOXOOOOXOXOOOOOXXOOOOOOXOOOOOO-XOXX---XXX--X- X"
    solved = engine("solve", "othello", position, "--all", "--json", root=compiled_root)
    moves = json.loads(solved.stdout)["moves"]
    assert [move for move in moves if moves[move] >= 0] == ["c1"] and moves["g7"] == -4
    searched = engine("best", "othello", position, "--player=learned", "--depth=4")
    assert searched.stdout.startswith("g7 (+13")


def test_a_forced_move_is_solved_near_the_end_and_played_at_once_far_from_it():
    def forced(left):
        games = (ending("othello", seed, left) for seed in range(5000))
        game = next(game for game in games if len(game.legal_moves()) == 1)
        return catalog.new_player("othello", "solver", Settings(time_ms=600_000)).move(game)

    assert forced(8).exact
    assert forced(45).nodes < 1000


@pytest.mark.parametrize("name", ["random", "greedy", "deepening"])
def test_solving_wraps_any_player_and_leaves_it_alone_far_from_the_end(name):
    settings = Settings(seed=2, nodes=3000, hash_mb=1)
    wrapped = Solving(catalog.new_player("othello", name, settings))
    game = ending("othello", 5, 7)
    choice, known = wrapped.move(game), margins(game, {})
    assert choice.exact
    assert known[choice.move] == max(known.values())
    start = catalog.new_game("othello")
    alone = catalog.new_player("othello", name, settings).move(start)
    assert replace(wrapped.move(start), time_ms=0) == replace(alone, time_ms=0)
    assert wrapped.settings is settings
