"""A seeded monkey presses everything, also while the computer thinks. The board keeps true."""

import random
from collections import Counter
from pathlib import Path

import pytest

from tests.support.driver import ORACLES
from tests.support.exchange_driver import drop, import_text
from tests.support.play_driver import DRAWN, open_full, press

ACTIONS = 300
RELOADS = 4  # Each starts Python twice.
WEIGHTS = {
    "move": 40,
    "Undo": 10,
    "Redo": 8,
    "side": 10,
    "wait": 5,
    "import": 3,
    "New game": 2,
    "Rematch": 1,
    "Previous game": 2,
    "Previous move": 3,
    "Go to the end": 4,
    "Play on": 2,
    "Pause": 2,
    "Resume": 6,
    "Step": 2,
    "Flip the board": 1,
}
# The save is read in the same instant as the reload begins, so the computer is still thinking.
RELOAD_WHILE_THINKING = """async (board) => {
    const { moves, start } = board.state;
    const status = board.querySelector("[role=status]").textContent;
    setTimeout(() => location.reload());
    return { moves, start, thinking: status.includes("thinking") };
}"""


def begins_with(moves, first):
    return moves[: len(first)] == first


def had_its_effect(action, seen):
    """Whether one of the changes is the one asked for. The computer's move may be another."""
    before = seen["before"]["moves"]
    tests = {
        "move": lambda after: begins_with(after, [*before, seen["move"]]),
        "Undo": lambda after: begins_with(before, after) or begins_with(after, before),
        "Redo": lambda after: begins_with(after, before) and after != before,
        "wait": lambda after: begins_with(after, before) and after != before,
        "Previous move": lambda after: begins_with(before, after) and after != before,
        "New game": lambda after: after == [],
        "Rematch": lambda after: after == [],
    }
    holds = tests.get(action, lambda _: True)
    return action == "Flip the board" or any(holds(each["moves"]) for each in seen["changes"])


class Monkey:
    def __init__(self, board, game):
        self.board, self.replay = board, ORACLES[game]
        self.random = random.Random(game)
        self.done = Counter()

    def do(self, action):
        script = f"([action, dice]) => monkey({DRAWN}, action, dice)"
        seen = self.board.page.evaluate(script, [action, self.random.randrange(10**6)])
        context = f"after {action}: {seen}"
        assert not seen["failure"], context
        for state in [*seen["changes"], seen["state"]]:
            position, legal_moves = self.replay(state["start"], state["moves"])
            assert state["position"] == position, context
            assert sorted(state["legalMoves"]) == sorted(legal_moves), context
        assert seen["drawn"] == position.split()[0], context
        if seen["done"]:
            assert had_its_effect(action, seen), context
            self.done[action] += 1
        return seen

    def import_a_game(self):
        """Import a random game, which may be a whole one, by the dialog or as a dropped file."""
        start, moves = self.board.state["start"], []
        for _ in range(self.random.randrange(1, 80)):
            legal_moves = sorted(self.replay(start, moves)[1])
            if not legal_moves:
                break
            moves.append(self.random.choice(legal_moves))
        if self.replay(start, moves)[1] == ["pass"]:
            moves.append("pass")
        text = " ".join(moves)
        if self.board.game == "filler":
            text = f"{start}\n{text}"
        by_dialog = self.done["import"] % 4 == 0
        dialog = import_text(self.board, text) if by_dialog else drop(self.board, "game.txt", text)
        self.board.page.wait_for_function(
            "moves => document.querySelector('game-board').state.moves.join() === moves.join()",
            arg=moves,
        )
        dialog.expect_closed()
        assert "thinking" not in self.do("look")["status"]
        self.done["import"] += 1

    def reload(self):
        while "thinking" not in self.do("look")["status"]:
            self.do(self.random.choice(["move", "move", "side", "Resume", "Play on", "Undo"]))
        with self.board.page.expect_navigation():
            left = self.board.element.evaluate(RELOAD_WHILE_THINKING)
        seen = self.do("look")
        assert seen["state"]["start"] == left["start"]
        assert begins_with(seen["state"]["moves"], left["moves"])
        self.done["reload"] += left["thinking"]


@pytest.mark.parametrize("game", ORACLES)
def test_the_board_always_equals_the_engine_and_never_sticks(visitor, game):
    visitor.page.emulate_media(reduced_motion="reduce")
    visitor.page.add_init_script(path=Path(__file__).with_name("monkey.js"))
    board = open_full(visitor, game, level=2)
    press(board, "Players")
    monkey = Monkey(board, game)
    actions = monkey.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=ACTIONS)
    for count, action in enumerate(actions, 1):
        if action == "import":
            monkey.import_a_game()
        else:
            monkey.do(action)
        if count % (ACTIONS // RELOADS) == 0:
            monkey.reload()
    monkey.do("wait")
    assert set(monkey.done) >= {
        "move",
        "Undo",
        "Redo",
        "New game",
        "side",
        "import",
        "reload",
        "wait",
    }
