"""The one check of what a reader's function returns, for the page's tests and for its boards."""

import runpy
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "site_assets/python/bridge/returns.py"
broken_promise = runpy.run_path(str(CHECK))["broken_promise"]
READERS_CODE = """
import sys
from collections.abc import Iterator
from engine.player import Choice
class Answer:
    def method(self) -> {promised}:
        return sys._getframe()
"""


@pytest.mark.parametrize(
    ("promised", "value", "wanted"),
    [
        ("list[int]", [1], None),
        ("tuple[int, int]", (1, 2), None),
        ("list[int]", (1,), "list"),
        ("tuple[int, int]", [1, 2], "tuple"),
        ("set[int]", [1], "set"),
        ("int", "e2e4", "int"),
        ("int", None, "int"),
        ("int | None", None, None),
        ("float", 1, None),
        ("bool", 0, None),
        ("Iterator[int]", [1], None),
        ("Iterator[int]", 1, "Iterator"),
        ("Choice", 1, "Choice"),
    ],
)
def test_only_a_value_that_can_stand_for_the_promised_type_passes(promised, value, wanted):
    names = {}
    exec(READERS_CODE.format(promised=promised), names)
    assert broken_promise(names["Answer"]().method(), value) == wanted


def test_a_generator_s_end_breaks_no_promise():
    names = {}
    exec(READERS_CODE.format(promised="Iterator[int]").replace("return", "yield"), names)
    assert broken_promise(next(names["Answer"]().method()), None) is None
