"""A reader's own code, compiled. The oracle is always the same files run as source."""

import subprocess
import sys

import pytest

from coursekit.build.cache import unpacked
from coursekit.build.derive import Derived
from coursekit.checking.answers import other_solution
from coursekit.model.course import Course
from coursekit.model.files import under
from coursekit.model.source import Source
from coursekit.workspace.compiled import derived_for, show_types

pytestmark = pytest.mark.slow
PLAY = """
import sys
from engine import catalog
from engine.player import Settings
for name, player in zip(sys.argv[1::2], sys.argv[2::2]):
    game = catalog.new_game(name, seed=3)
    for seed in range(6):
        choice = catalog.new_player(name, player, Settings(seed, 3, nodes=300)).move(game)
        print(choice.move, choice.score, choice.nodes)
        game.play(choice.move)
"""
OWN = b"""
from dataclasses import dataclass
from functools import cache

from engine import bits
from engine.evaluation import Evaluation
from engine.player import Choice, Player

RINGS = [[min(x, y, 7 - x, 7 - y) for x in range(8)] for y in range(8)]
CORNER = RINGS[-1][-1]

@dataclass
class Line:
    move: int
    score: int = 0

@cache
def ring(square):
    return RINGS[square // 8][square % 8]

def squares(discs):
    while discs:
        yield bits.lowest(discs)
        discs &= discs - 1

def sums(a, b, how):
    if how == 0: return a + b
    if how == 1: return a - b
    if how == 2: return a * b
    if how == 3: return a // b
    if how == 4: return a % b
    if how == 5: return a << b % 140 - 3
    if how == 6: return a >> b % 140 - 3
    if how == 7: return ~a & b | -a ^ 0xFFFF_FFFF_FFFF_FFFF_F
    if how == 8: return a ** (b % 5)
    return max(abs(a), b) - min(a, b, 7) + a.bit_count() + b.bit_length() + (a < b)

def fall(depth):
    return fall(depth - 1) + 1 if depth else 0

def third(discs: float) -> float:
    return discs // 3

def share(discs):
    total = discs + 1
    if discs > 99:
        total /= 8
    return total + third(discs)

class Rings(Evaluation):
    name = "rings"
    def __init__(self):
        super().__init__()
        self.memory = {}
    def score(self, game):
        self.memory[game.own] = total = sum(ring(each) for each in squares(game.own))
        for how in range(10):
            total += sums(total, 5, how) % 3
        return total + fall(2) + share(3) + CORNER + game.scratch.moves[-1] * 0
"""
PLAYER = b"""
from engine.othello.rings import Line, Rings
from engine.player import Choice, Player

class Mine(Player):
    name, games = "mine", ("othello",)
    def choose(self, game):
        judge = Rings()
        def tried(move):
            game.play(move)
            line = Line(move, -judge.score(game))
            game.undo()
            return line
        best = max(map(tried, game.legal_moves()), key=lambda line: (line.score, *[line.move]))
        return Choice(best.move, best.score)
"""
SUMS = """
import random
from engine.othello.rings import sums
dice = random.Random(1)
def number():
    bits = dice.choice((0, 1, 3, 30, 31, 32, 60, 63, 64, 90, 126))
    return dice.choice((-1, 1)) * 2**bits + dice.randint(-2, 2)
for _ in range(20_000):
    try: print(sums(number(), number(), dice.randrange(10)))
    except Exception as error: print(type(error).__name__)
"""


@pytest.fixture(scope="module")
def course():
    return Course.load()


def run(folder, program, *arguments):
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def as_source(files, program, *arguments):
    with unpacked(files) as folder:
        return run(folder, program, *arguments)


def compiled_alike(course, lesson, files, *players):
    derived = derived_for(course, lesson, files)
    played = run(derived.tree(files), PLAY, *players)
    assert played == as_source(files, PLAY, *players)
    assert len(played.splitlines()) == 3 * len(players)
    return derived


def answered(course, lesson, path, name, body):
    files = under("engine", course.checkpoint(lesson))
    return files | {path: Source(path, files[path]).with_body(name, body)}


def test_every_other_answer_compiles_and_plays_as_its_source_does(course):
    files = under("engine", other_solution(course, course.lesson(17)))
    players = ("chess", "selective", "othello", "selective", "filler", "selective")
    derived = compiled_alike(course, 17, files, *players)
    assert (derived.as_python, derived.as_source) == ({}, {})
    assert "engine/othello/keys.py key_of" in derived.types


@pytest.fixture(scope="module")
def own(course):
    added = {"engine/othello/rings.py": OWN, "engine/players/mine.py": PLAYER}
    files = under("engine", course.checkpoint(17)) | added
    return files, compiled_alike(course, 17, files, "othello", "mine")


def test_a_new_player_and_evaluation_compile_and_their_types_can_be_shown(own, capsys):
    files, derived = own
    assert (derived.as_python, derived.as_source) == ({}, {})
    assert ".so" in run(derived.tree(files), "import engine.players.mine as m; print(m.__file__)")
    show_types(derived, files, "Rings.score")
    assert "@cython.locals(each=int, how=int, total=int)\ncpdef score(self, Othello game)" in (
        capsys.readouterr().out
    )


def test_compiled_arithmetic_gives_pythons_answer_or_says_that_it_cannot(own):
    files, derived = own
    pairs = [
        *zip(run(derived.tree(files), SUMS).split(), as_source(files, SUMS).split(), strict=True)
    ]
    refused = [right for got, right in pairs if got != right]
    assert {got for got, right in pairs if got != right} == {"OverflowError"}
    assert len(refused) < len(pairs) / 5


def test_a_fraction_that_the_trial_never_met_is_foreseen(own):
    files, derived = own
    program = "from engine.othello.rings import *; print(share(100), third(7.5))"
    assert run(derived.tree(files), program) == "45.625 2.0\n"


def test_endless_recursion_is_an_error_on_the_readers_own_line(own):
    files, derived = own
    printed = run(derived.tree(files), "from engine.othello.rings import fall; fall(-1)")
    line = OWN.decode().split("\n").index("def fall(depth):") + 2
    assert f'"engine/othello/rings.py", line {line}, in engine.othello.rings.fall' in printed
    assert "RecursionError" in printed


def test_a_compiled_class_takes_a_new_field(course):
    files, path = under("engine", course.checkpoint(17)), "engine/search/alphabeta.py"
    files[path] = files[path].replace(b"self.nodes = 0", b"self.nodes, self.cuts = 0, []")
    files[path] = files[path].replace(b"break  #", b"self.cuts.append(move); break  #")
    derived = compiled_alike(course, 17, files, "othello", "alphabeta")
    assert [*derived.types] == [f"{path} AlphaBeta.__init__", f"{path} AlphaBeta.score"]


def test_a_comment_changes_nothing(course):
    files = under("engine", course.checkpoint(17))
    files["engine/chess/tapered.py"] += b"# Mine.\n"
    assert vars(derived_for(course, 17, files)) == vars(Derived())


def test_a_function_that_cython_refuses_runs_as_python_alone(course):
    body = "if depth > 99:\n    game.undo(1)\nreturn 0"
    files = answered(course, 17, "engine/search/selective.py", "late_reduction", "return 0")
    path = "engine/search/selective.py"
    files[path] = Source(path, files[path]).with_body("survives_a_skip", body)
    derived = compiled_alike(course, 17, files, "chess", "selective")
    assert [*derived.as_python] == [f"{path} survives_a_skip"]
    assert [*derived.types] == [f"{path} late_reduction"]
    assert not derived.as_source


def test_a_type_of_the_readers_that_loses_bits_is_caught(course):
    files, pxd = under("engine", course.checkpoint(17)), "engine/filler/grid.pxd"
    files[pxd] = files[pxd].replace(b"sideways=u64", b"sideways=int")
    derived = compiled_alike(course, 17, files, "filler", "selective")
    assert [*derived.as_python] == ["engine/filler/grid.py neighbours"]
    assert not derived.as_source


def test_an_answer_that_passes_infinity_takes_only_its_own_file_to_python(course):
    body = """scores = []
for move in moves:
    game.play(move)
    scores.append(-self.score(game, depth - 1, 1, -float("inf"), float("inf")))
    game.undo()
return moves[scores.index(max(scores))], max(scores)"""
    files = answered(course, 17, "engine/search/alphabeta.py", "AlphaBeta.best", body)
    derived = compiled_alike(course, 17, files, "othello", "alphabeta")
    assert [*derived.as_source] == ["engine/search/alphabeta.py"]
