"""Lesson 18 takes any good design, a step at a time, and compiles it with its helpers."""

import re
import subprocess
import sys

import pytest

from coursekit.build.cache import unpacked
from coursekit.checking.runner import PYTEST, output_of
from coursekit.model.files import under
from coursekit.model.source import Source
from coursekit.workspace.compiled import derived_for
from engine import catalog
from engine.player import Settings
from tests.own_engine.designs import COURSE, DESIGNS, JUDGE, LESSON, PLAYER, written

AFTER_STEP_2 = """from engine.search.alphabeta import AlphaBeta
search = AlphaBeta(self.new_evaluation())
return Choice(search.best(game, game.legal_moves(), self.settings.depth or 3)[0])"""
CHOOSE = """
from engine import catalog
from engine.player import Settings
choice = catalog.new_player("chess", "mine", Settings(nodes=2000)).move(catalog.new_game("chess"))
print(choice.move, choice.score, choice.depth)
"""


@pytest.mark.slow
@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_with_helpers_and_state_passes(design):
    assert " passed" in output_of(written(design), [*PYTEST, "-q", LESSON.folder])


@pytest.mark.slow
def test_plain_alpha_beta_passes_two_steps_and_fails_the_third():
    files = COURSE.checkpoint(LESSON.number)
    files[PLAYER] = Source(PLAYER, files[PLAYER]).with_body("Mine.choose", AFTER_STEP_2)
    output = output_of(files, [*PYTEST, "-qx", LESSON.folder], 1)
    assert re.findall(r"FAILED \S+::test_step_(\d)", output) == ["3"]


@pytest.mark.slow
def test_a_readers_helpers_are_compiled_and_play_as_their_source_does():
    files = under("engine", written("methods"))
    derived = derived_for(COURSE, LESSON.number, files)
    assert (derived.as_python, derived.as_source) == ({}, {})
    assert "int kind" in derived.types[f"{JUDGE} piece_worth"]
    assert "best=int" in derived.types[f"{PLAYER} Mine.score"]
    with unpacked(files) as source:
        interpreted, compiled = (
            subprocess.check_output([sys.executable, "-E", "-c", CHOOSE], cwd=root)
            for root in (source, derived.tree(files))
        )
    assert compiled == interpreted


def test_the_pages_first_board_loses_a_bishop_that_our_answer_keeps():
    page = (COURSE.root / f"docs/lessons/{LESSON.slug}.md").read_text(encoding="utf-8")
    game = catalog.new_game("chess", re.search(r'position="(.+?)"', page)[1], ["Qxd4"])
    old, new = (
        game.notation(catalog.new_player("chess", name, Settings(depth=3)).move(game).move)
        for name in ("alphabeta", "mine")
    )
    assert old == "Bxh2+" != new


def test_the_lessons_player_and_evaluation_are_nobodys_default():
    assert catalog.new_player("chess").name != "mine"
    names = [kind.name for kind in catalog.evaluation_types("chess")]
    assert "homemade" in names[1:-1]
