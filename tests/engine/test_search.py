import random

import chess
import pytest

from engine import catalog
from engine.chess import positional, tapered
from engine.errors import InputError
from engine.player import Settings
from engine.players import searching
from engine.scores import AT_MOST, INFINITY, WIN
from engine.search.ranking import rank
from engine.search.table import Table
from lessons.support.trees import random_tree, tree_game

SAFE = "quiescence+deeper-hits+repetition"
GAMBLES = "null-move+reductions+futility+extensions"
# Each of these must give plain minimax's value.
EXACT_SEARCHES = [
    ("alphabeta", ""),
    ("deepening", "ordering"),
    ("deepening", ""),
    ("remembering", SAFE),
    ("selective", f"{SAFE}+{GAMBLES}"),
]
CLOCKED = [kind.name for kind in catalog.player_types("chess") if kind.has_clock]
DEEPENING = [
    kind.name for kind in catalog.player_types("chess") if kind.has_clock and kind.has_depth
]
QUEENS = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1"
ENDING = "8/2k5/3p4/8/4P3/5N2/8/3K4 w - - 0 1"


def ask(name, game, **settings):
    return catalog.new_player(game.name, name, Settings(**settings)).move(game)


def after_random_moves(name, position, plies, seed):
    numbers, game = random.Random(seed), catalog.new_game(name, position, seed=seed)
    while game.ply < plies and not game.is_over():
        game.play(numbers.choice(game.legal_moves()))
    if game.is_over():
        game.undo()
    return game


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "position", "plies", "depth", "evaluation"),
    [
        ("chess", None, 30, 2, "tapered"),
        ("chess", ENDING, 4, 4, "material"),
        ("othello", None, 12, 3, "classic"),
        ("othello", None, 52, 6, "discs"),
    ],
)
def test_every_exact_search_gives_the_value_of_minimax(
    name, position, plies, depth, evaluation, seed
):
    game = after_random_moves(name, position, plies, seed)
    expected = ask("minimax", game, depth=depth, evaluation=evaluation).score
    for player, without in EXACT_SEARCHES:
        choice = ask(player, game, depth=depth, evaluation=evaluation, without=without, hash_mb=1)
        assert choice.score == expected, (player, without)


def test_on_random_trees_the_search_stops_when_it_has_seen_every_leaf():
    for seed in range(40):
        game = tree_game(random_tree(seed))
        expected = ask("minimax", game, depth=4).score
        choice = ask("selective", game, depth=30, hash_mb=1)
        assert (choice.score, choice.exact) == (expected, True)
        assert choice.depth < 10


@pytest.mark.parametrize("seed", range(6))
def test_an_othello_ending_that_is_called_exact_has_its_true_margin(seed):
    game = after_random_moves("othello", None, 53, seed)
    choice = ask("selective", game, depth=30, hash_mb=1)
    assert (choice.score, choice.exact) == (ask("alphabeta", game, depth=20).score, True)


@pytest.mark.parametrize("player", [name for name in DEEPENING if name != "mine"])  # It keeps none.
def test_the_best_line_is_legal_and_starts_with_the_move(player):
    game = after_random_moves("chess", None, 20, 1)
    choice = ask(player, game, depth=3)
    assert choice.pv[0] == choice.move
    assert len(choice.pv) > 1
    for move in choice.pv:
        assert move in game.legal_moves()
        game.play(move)


@pytest.mark.parametrize("player", DEEPENING)
def test_a_stopped_search_gives_the_move_of_its_last_finished_depth(player):
    game, reports = catalog.new_game("chess", moves=["e4", "e5", "Nf3", "Qh4"]), []
    choice = ask(player, game, depth=30, report=reports.append, stop=lambda: len(reports) >= 2)
    assert (choice.move, choice.score, choice.depth) == (reports[1].move, reports[1].score, 2)
    for limit in ({"time_ms": 0.001}, {"nodes": 1}):
        assert game.notation(ask(player, game, **limit).move) == "Nxh4"


def test_mates_keep_their_true_distance_through_a_table_kept_between_moves(engine, compiled_root):
    # Too deep for the interpreter, so it goes through UCI to the compiled engine.
    start = "position fen 7k/8/8/5K2/8/8/8/6R1 w - - 0 1"
    script = "".join(
        f"{start} moves {moves}\ngo depth 20\n"
        for moves in ("", "f5g6", "f5g6 h8g8", "f5f6 h8h7", "")
    )
    lines = engine("uci", stdin=script, root=compiled_root).stdout.splitlines()
    verdicts = [
        lines[at - 1].split() for at, line in enumerate(lines) if line.startswith("bestmove")
    ]
    assert [int(words[words.index("mate") + 1]) for words in verdicts] == [3, -2, 2, 3, 3]


def test_the_losing_side_finds_a_perpetual_check():
    game = catalog.new_game("chess", "6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1")
    assert ask("selective", game, depth=5).score == 0
    assert ask("quiescent", game, depth=4).score < -200


def test_the_losing_side_takes_a_third_repetition():
    moves = ["Kf2", "Kd8", "Ke1", "Ke8", "Kf2", "Kd8", "Ke1"]
    game = catalog.new_game("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", moves)
    choice = ask("selective", game, depth=3)
    assert (game.notation(choice.move), choice.score) == ("Ke8", 0)


def test_on_the_fiftieth_move_the_search_pushes_a_pawn_or_mates():
    game = catalog.new_game("chess", "4k3/8/8/8/8/8/P7/1Q2K3 w - - 99 80")
    assert game.notation(ask("selective", game, depth=3).move) in ("a3", "a4")
    mate = catalog.new_game("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 80")
    assert ask("selective", mate, depth=3).score == WIN - 1


def test_root_moves_limit_the_choice():
    game = catalog.new_game("chess")
    only = game.parse_move("h3")
    assert ask("selective", game, depth=2, root_moves=(only,)).move == only


def test_the_table_knows_the_key_zero_only_once_it_is_stored():
    table = Table(1)
    assert (table.find(0), table.find(1)) == (None, None)
    table.store(0, 3, -INFINITY, AT_MOST, -1, True)
    entry = table.find(0)
    facts = entry.depth, entry.score, entry.bound, entry.move, entry.solved
    assert facts == (3, -INFINITY, AT_MOST, -1, True)


def test_the_table_never_grows_and_never_answers_for_another_key():
    table, numbers = Table(1), random.Random(0)
    keys = [numbers.getrandbits(64) for _ in range(3 * table.size)]
    for key in keys:
        table.store(key, 1, key % 1000, 0, 0, False)
    found = [(key, entry.score) for key in keys if (entry := table.find(key))]
    assert table.size * 0.9 < len(found) <= table.size
    assert len(table.slots) <= 2**20
    assert all(score == key % 1000 for key, score in found)


@pytest.mark.parametrize("name", [kind.name for kind in catalog.evaluation_types("chess")])
def test_a_chess_evaluation_is_blind_to_colour(name):
    evaluation = catalog.new_evaluation("chess", name)
    for seed in range(20):
        game = after_random_moves("chess", None, 10 * seed, seed)
        mirrored = catalog.new_game("chess", chess.Board(game.position()).mirror().fen())
        assert evaluation.score(game) == evaluation.score(mirrored)


def test_an_unknown_technique_is_refused_by_name():
    with pytest.raises(InputError, match="no technique called 'luck'"):
        ask("selective", catalog.new_game("chess"), depth=1, without="luck")


def test_the_bench_signature_is_the_same_compiled_and_tells_searches_apart(engine, compiled_root):
    def signature(*arguments, **where):
        return engine("bench", "othello", "--depth", 3, *arguments, **where).stdout.splitlines()[-1]

    assert signature() == signature(root=compiled_root) != signature("--player", "alphabeta")


def test_pruning_finds_morphys_quiet_mate_late_but_at_its_true_distance():
    game = catalog.new_game("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
    assert ask("selective", game, depth=12).score == WIN - 3


@pytest.mark.parametrize("name", CLOCKED)
@pytest.mark.parametrize("limit", [{"nodes": 1}, {"nodes": 40}, {"time_ms": 1e-6}, {"stop": True}])
def test_every_limit_holds_from_the_first_node(name, limit):
    game = catalog.new_game("chess", QUEENS)
    settings = {"depth": 9, "stop": lambda: True} if "stop" in limit else limit
    choice = ask(name, game, hash_mb=1, **settings)
    assert choice.nodes <= limit.get("nodes", 512) and not choice.exact
    assert game.position() == QUEENS


@pytest.mark.parametrize("trusting", [False, True])
def test_a_first_ply_that_is_cut_short_gives_the_best_move_that_it_finished(trusting, monkeypatch):
    def deepen(search, game, moves, max_depth):
        yield search.best(game, moves, 1)  # With no thought that the clock might interrupt.

    if trusting:
        monkeypatch.setattr(searching, "deepen", deepen)
    game = after_random_moves("othello", None, 20, 1)
    moves = searching.root_moves(game, Settings())
    for finished in range(1, len(moves)):
        cut = ask("deepening", game, nodes=1 + finished, without="ordering")
        whole = ask("deepening", game, depth=1, root_moves=moves[:finished], without="ordering")
        assert (cut.move, cut.score, cut.depth) == (whole.move, whole.score, 0)


@pytest.mark.parametrize("seed", range(3))
def test_the_best_few_moves_have_the_scores_that_minimax_gives_them(seed):
    game, truth = after_random_moves("othello", None, 12, seed), {}
    for move in game.legal_moves():
        game.play(move)
        truth[move] = -ask("minimax", game, depth=2, evaluation="classic").score
        game.undo()
    settings = Settings(depth=3, evaluation="classic", without=f"{SAFE}+{GAMBLES}", hash_mb=1)
    player = catalog.new_player("othello", "selective", settings)
    ranking = rank(player, game, game.legal_moves(), 4, lambda _: None)
    assert [choice.score for choice in ranking] == sorted(truth.values(), reverse=True)[:4]
    assert all(truth[choice.pv[0]] == choice.score and len(choice.pv) == 3 for choice in ranking)


@pytest.mark.parametrize("turn", ["w", "b"])
def test_the_terms_counted_for_fitting_add_up_to_the_score_even_from_a_kept_sum(turn):
    board = catalog.new_game("chess", f"r3k3/1p3p2/2n5/3P4/7P/2B5/5PP1/1Q4K1 {turn} - - 0 1").board
    ledger = positional.Ledger()
    score, counts = ledger.total(board), ledger.count_terms(board)
    stages = [positional.FITTED[stage] for stage in ("middlegame", "endgame")]
    sums = [sum(n * weight for n, weight in zip(counts, each, strict=True)) for each in stages]
    assert score == ledger.total(board) == tapered.blend(*sums, tapered.phase(board))
