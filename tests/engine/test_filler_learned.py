import pytest

from engine.errors import InputError
from engine.filler import odds, weights
from engine.filler.game import Filler
from engine.filler.learned import FEATURE_NAMES, Learned, features

# Red has enclosed one cell. Blue and red face each other across the fourth and fifth rows.
FACING = "bbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbgygk/rrrrrrrp/rrrrrrrr/rrrrrrry"
SETTLED = "bbbbbbbb/bbbbbbbb/bbbbbbbb/rrrrrrrr/rrrrrrrr/rrrrrrrr/rrrrrrgy"


def test_the_features_of_a_position_small_enough_to_count():
    assert dict(zip(FEATURE_NAMES, features(Filler(f"{FACING} 1")), strict=True)) == {
        "Lead in cells owned": 22 - 28,
        "Lead in cells enclosed": 1,
        "Lead in contested cells that are nearer": 0,
        "Lead in contested cells within two steps": 0,
        "Contested cells equally near to both": 3,
        "The mover's best grab": 2,
        "The opponent's best grab": 2,
        "Having the move": 1,
    }


def test_with_nothing_contested_the_score_is_the_final_margin():
    assert Learned().score(Filler(f"{SETTLED} 1")) == 100 * (32 - 24)
    assert Learned().score(Filler(f"{SETTLED} 2")) == 100 * (24 - 32)


def test_weights_blend_between_stages_and_survive_their_file():
    fitted = weights.Weights([[0, 100, 200, 0, 0]] * len(FEATURE_NAMES), (0.5, 0.25))
    assert [weights.blend(fitted, cells)[0] for cells in (1, 6, 11, 54)] == [0, 100, 150, 0]
    assert weights.unpack(weights.pack(fitted)) == fitted


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b"\xff"])
def test_a_damaged_file_of_weights_is_refused(content):
    with pytest.raises(InputError, match="damaged"):
        weights.unpack(content)


@pytest.mark.parametrize(
    ("position", "chance"),
    [
        (f"{SETTLED} 1", 1),
        (f"{SETTLED} 2", 1),
        (f"{FACING} 1 10", 0),
        ("bbbbbbbb/" * 3 + "rrrrbbbb/" + "rrrrrrrr/" * 2 + "rrrrrrrr 2", 0.5),
    ],
)
def test_a_decided_game_has_a_certain_chance(position, chance):
    assert odds.win_chance(Filler(position)) == chance


def test_turning_the_board_round_gives_the_other_side_the_same_chance(monkeypatch):
    monkeypatch.setattr(odds, "DEPTH", 4)
    rows = Filler.deal(3).split()[0]
    game = Filler(f"{rows} 1")
    assert odds.win_chance(game) + odds.win_chance(Filler(f"{rows[::-1]} 2")) == pytest.approx(1)
    assert game.ply == 0


def test_a_fair_board_is_the_first_that_is_close_to_even(monkeypatch):
    monkeypatch.setattr(odds, "DEPTH", 4)
    boards = range(5, odds.fair_seed(5) + 1)
    fair = [abs(odds.win_chance(Filler(Filler.deal(n))) - 0.5) <= odds.FAIR for n in boards]
    assert fair == [False] * (len(boards) - 1) + [True]
