"""Each technique has a switch of its own, and asks the game only the question that it needs."""

from functools import cache

import pytest

from engine import catalog
from engine.chess.game import Chess
from engine.errors import InputError
from engine.player import Settings

ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"
MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
REDUCTIONS = "late-moves+history-penalty+internal-reduction+early-exit"
FUTILITY = "reverse-futility+dull-moves"


@cache
def search(without, kind=Chess, depth=4):
    settings = Settings(depth=depth, without=without, evaluation="tapered", hash_mb=1)
    choice = catalog.new_player("chess", "selective", settings).move(kind(ITALIAN))
    return choice.pv, choice.score, choice.nodes


def test_each_part_of_a_group_changes_the_search_in_its_own_way(engine, compiled_root):
    def nodes(without, position, depth):
        options = ["--depth", depth, "--without", without, "--position", position]
        return engine("best", "chess", "--player", "solver", *options, root=compiled_root).stdout

    parts = f"{REDUCTIONS}+{FUTILITY}".replace("+early-exit", "").split("+")
    assert len({nodes(part, ITALIAN, 9) for part in ["", *parts]}) == 1 + len(parts)
    assert nodes("early-exit", MORPHY, 12) != nodes("", MORPHY, 12)


@pytest.mark.parametrize(("group", "parts"), [("reductions", REDUCTIONS), ("futility", FUTILITY)])
def test_a_group_switches_off_just_its_parts(group, parts):
    assert search(group) == search(parts) != search("")


def test_a_player_cannot_go_without_what_it_never_had():
    player = catalog.new_player("chess", "remembering", Settings(depth=1, without="futility"))
    with pytest.raises(InputError, match="no technique called 'futility'"):
        player.move(Chess())


def test_a_game_that_can_skip_a_turn_but_is_never_steady_gets_null_moves_and_no_futility():
    class Stormy(Chess):
        def is_steady(self):
            return False

    assert search("", Stormy) == search("futility", Stormy) != search("null-move", Stormy)


def test_a_steady_game_that_cannot_skip_a_turn_loses_only_null_moves():
    class Relentless(Chess):
        def can_skip_turn(self):
            return False

    assert search("", Relentless) == search("null-move") != search("null-move+futility")
