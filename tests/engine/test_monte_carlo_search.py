"""Monte Carlo tree search, against exact answers, and as an ordinary player."""

import json
import math
import random
import tracemalloc
from collections import Counter

import pytest

from engine import catalog, pool
from engine.montecarlo import search
from engine.montecarlo.dice import DRAWS, Dice
from engine.montecarlo.steps import log, playout
from engine.player import MAX_DEPTH, Settings
from engine.search.clock import Clock
from engine.solve.exact import final_margin

ENDING = "---OOO--OOOOOOXOOOOOOXOOOOXOXOOOOOXXOOOOOOXOOOOOO-XOXX---XXX--X- X"


def ask(game, **settings):
    return catalog.new_player(game.name, "montecarlo", Settings(**settings)).move(game)


def result_after(game, move):
    """1, 0 or -1: how the game ends for the side that plays `move`, by an exact search."""
    game.play(move)
    margin = -final_margin(game, -1, 1, Clock(Settings()))
    game.undo()
    return max(-1, min(1, margin))


def random_tree(numbers, height):
    if height == 0 or numbers.random() < 0.1 * (height < 4):
        return numbers.choice([-3, -1, 0, 1, 3])
    return [random_tree(numbers, height - 1) for _ in range(numbers.randint(2, 3))]


def nodes_of(branches):
    return [each for node in branches for each in (node, *nodes_of(node.children))]


@pytest.fixture
def compiled(engine, compiled_root):
    def run(command, game, *more):
        arguments = [command, game, "--player", "montecarlo", "--json", *more]
        return json.loads(engine(*arguments, root=compiled_root).stdout)

    return run


def test_the_logarithm_is_as_close_as_it_says():
    numbers = [*range(1, 3000), *(3**power for power in range(8, 38))]
    assert max(abs(log(number) - math.log(number)) for number in numbers) < 0.011


def test_playouts_approach_the_true_odds_of_random_play():
    game, dice = catalog.new_game("tree", "[[1,-1,-1],[0,[1,-1,1,1]],1]"), Dice(5)
    counts = Counter(playout(game, dice, Clock(Settings())) for _ in range(3000))
    odds = {1: (1 / 3 + 3 / 8 + 1) / 3, 0.5: 1 / 6, 0: (2 / 3 + 1 / 8) / 3}
    assert {points: count / 3000 for points, count in counts.items()} == pytest.approx(
        odds, abs=0.03
    )


def test_the_dice_learn_what_has_won_for_each_side():
    dice, games = Dice(1), [catalog.new_game("tree", text) for text in ("[0,0]", "[0,0] min")]
    dice.note(1, side=0)
    dice.note(1, side=1)
    dice.learn(side=0, points=1)
    shares = [sum(dice.move(game) for _ in range(1000)) / 1000 for game in games]
    assert shares == pytest.approx([1 - 0.5**DRAWS, 0.5**DRAWS], abs=0.03)


def test_with_ample_exploration_it_finds_the_minimax_move_of_small_trees():
    numbers, telling = random.Random(0), 0
    for seed in range(20):
        game = catalog.new_game("tree", json.dumps(random_tree(numbers, 4)) + " min" * (seed % 2))
        results = {move: result_after(game, move) for move in game.legal_moves()}
        grown = search.MonteCarlo(game, Clock(Settings(seed)), exploration=2)
        assert results[grown.best(game, list(results), 10).move] == max(results.values())
        telling += len(set(results.values())) > 1
    assert telling >= 10


def test_it_wins_the_small_othello_endings_that_can_be_won():
    numbers, telling = random.Random(0), 0
    while telling < 6:
        game = catalog.new_game("othello")
        while game.ply < 54 and not game.is_over():
            game.play(numbers.choice(game.legal_moves()))
        results = {move: result_after(game, move) for move in game.legal_moves()}
        if {1, -1} <= set(results.values()):
            choice, telling = ask(game, depth=10), telling + 1
            assert results[choice.move] == 1 and choice.score > 0


@pytest.mark.parametrize("name", catalog.game_names())
def test_compiled_it_grows_the_same_tree_and_is_nobodys_default(name, compiled):
    game = catalog.new_game(name, seed=4)
    ours = ask(game, nodes=8000, seed=4).as_json(game)
    theirs = compiled("best", name, "--nodes", 8000, "--seed", 4)
    for key in ("move", "score", "depth", "nodes", "pv"):
        assert ours[key] == theirs[key]
    assert (ours["nodes"], game.ply) == (8000, 0)
    assert catalog.new_player(name).name != "montecarlo"


def test_a_full_tree_stays_within_its_memory_and_goes_on_to_find_the_win(monkeypatch):
    losses = [[[-1] * 26] * 26] * 2
    tree = [*losses, [[*losses, [[*losses, 1]]]]]
    game = catalog.new_game("tree", json.dumps(tree))
    monkeypatch.setattr(search, "NODE_BYTES", 2**20 // 600)
    grown = search.MonteCarlo(game, Clock(Settings(hash_mb=1)), exploration=100)
    root, sizes = grown.root(game.legal_moves()), []
    for _ in range(4000):
        grown.simulate(game, root)
        sizes.append(grown.size)
    assert sizes != sorted(sizes) and max(sizes) <= 600
    assert grown.size == len(nodes_of(root.children))
    assert sum(child.visits for child in root.children) == 4000
    assert "".join(map(game.move_text, grown.best_so_far(game.legal_moves(), 0).pv)) == "cacac"


def test_a_node_takes_no_more_than_is_allowed_for_it():
    game = catalog.new_game("chess")
    tracemalloc.start()
    nodes = [search.Node(move) for _ in range(100) for move in game.legal_moves()]
    for node in nodes:
        node.points += 1
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / len(nodes) <= search.NODE_BYTES


def test_it_reports_each_doubling_and_stops_when_told():
    game, reports = catalog.new_game("othello", ENDING), []
    choice = ask(game, depth=MAX_DEPTH, report=reports.append, stop=lambda: len(reports) >= 8)
    assert [report.depth for report in reports] == list(range(1, 9))
    assert reports[-1].nodes <= choice.nodes <= reports[-1].nodes + 512
    assert game.position() == ENDING and len(choice.pv) > 1
    game.play_texts(map(game.move_text, choice.pv))


def test_shares_keep_to_their_moves_and_merge():
    game, reports = catalog.new_game("tree", "[[1,-1],[0,0],[-1,1],[1,1]]"), []
    for share in pool.split(game.legal_moves(), 2):
        reports.append([])
        assert ask(game, depth=7, root_moves=share, report=reports[-1].append).move in share
    assert game.move_text(pool.merge(reports).move) == "d"


def test_it_answers_a_uci_client(engine, compiled_root):
    script = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo depth 9\n"
    script += "go movetime 20 searchmoves e1e2\ngo infinite\nstop\n"
    said = engine("uci", "--player", "montecarlo", stdin=script, root=compiled_root).stdout
    moves = [line.split()[1] for line in said.splitlines() if line.startswith("bestmove")]
    assert moves[1] == "e1e2" and len(moves) == 3
    script = script.partition("go movetime")[0]
    said = engine("uci", "--player", "montecarlo", stdin=script, root=compiled_root).stdout
    assert "info depth 9 score cp 1000" in said and said.endswith("bestmove a1a8\n")


def test_explain_gives_every_move_the_same_playouts(compiled):
    moves = compiled("explain", "tree", "--position", "[[1,-1],0,[1,1]]", "--depth", 8)["moves"]
    assert [(each["move"], each["depth"]) for each in moves] == [("c", 8), ("b", 8), ("a", 8)]
    assert [each["score"] for each in moves] == [1000, 0, pytest.approx(-1000, abs=100)]


def test_the_lessons_ending_fools_it_at_first(compiled):
    def move(depth):
        return compiled("best", "othello", "--position", ENDING, "--depth", depth)["move"]

    assert (move(6), move(10)) == ("g7", "c1")


def test_it_overlooks_the_lessons_loose_queen(compiled):
    assert (
        compiled("best", "chess", "--moves", "e4 e5 Nf3 Qh4", "--nodes", 20_000)["move"] != "f3h4"
    )
    game = catalog.new_game("chess", moves=["e4", "e5", "Nf3", "Qh4"])
    assert game.notation(catalog.new_player("chess", "greedy").move(game).move) == "Nxh4"
