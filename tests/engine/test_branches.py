import pytest

from engine import catalog
from engine.search.trace import branches, trace

LESSON_08 = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"


def size(node):
    return 0 if node.cut else 1 + sum(map(size, node.children))


def facts(node):
    return node.move, node.score, node.alpha, node.beta, node.cut


@pytest.mark.parametrize(
    ("name", "position", "search", "depth"),
    [
        ("chess", LESSON_08, "alphabeta", 3),
        ("chess", "7k/8/5K2/8/8/8/8/6R1 w - - 0 1", "alphabeta", 3),
        ("othello", None, "alphabeta", 5),
        ("filler", None, "alphabeta", 5),
        ("filler", None, "minimax", 3),
    ],
)
def test_opening_every_branch_gives_the_tree_of_one_whole_search(name, position, search, depth):
    game = catalog.new_game(name, position)

    def compare(whole, plies):
        window = () if whole.alpha is None else (whole.alpha, whole.beta)
        opened = branches(game, depth - plies, search, None, plies, window)
        assert (opened.score, opened.nodes) == (whole.score, size(whole))
        assert [(*facts(it), it.nodes) for it in opened.children] == [
            (*facts(it), size(it)) for it in whole.children
        ]
        for child in whole.children:
            if child.children:
                game.play_text(child.move)
                compare(child, plies + 1)
                game.undo()

    compare(trace(game, depth, search, limit=10_000), 0)
