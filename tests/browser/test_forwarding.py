"""A reader's answers run behind the compiled modules, and play just as their source does."""

import pytest

from coursekit.checking.answers import other_solution
from coursekit.model.files import pxd_of
from coursekit.model.source import Source
from tests.released import frozen
from tests.support.editor_driver import COURSE

pytestmark = pytest.mark.slow

LAST = COURSE.lessons[-1]
PATH, NAME = "engine/search/quiescence.py", "Quiescence.score"
OURS = COURSE.checkpoint(10)[PATH].decode()
BODY = Source(PATH, OURS.encode()).body(NAME)
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CHESS = {"game": "chess", "start": KIWIPETE, "moves": [], "player": "quiescent", "depth": 1}


def answer(body, after=""):
    return Source(PATH, OURS.encode()).with_body(NAME, body).decode() + after


def choose(python, **question):
    """What a search found, and the depths that it reported on the way."""
    asked = python.call("games.choose", **question)
    assert asked.error is None
    return [each | {"timeMs": 0} for each in (*asked.progress, asked.value)]


def test_every_exercise_answered_another_way(warm_python):
    files = other_solution(COURSE, LAST)
    paths = {exercise.file for lesson in COURSE.lessons for exercise in lesson.exercises}
    warm_python.install(LAST.number, {path: files[path].decode() for path in paths}, watch=True)
    players = {"chess": "selective", "othello": "learned", "filler": "learned"}

    def play():
        limits = {"start": None, "moves": [], "nodes": 1500}
        return [choose(warm_python, game=it, player=players[it], **limits) for it in players]

    forwarded = play()
    assert warm_python.news("source") == []
    assert f"{PATH}:{NAME}" in warm_python.news("ran")
    warm_python.value("edits.fall_back")
    assert set(warm_python.news("source")) == {path for path in paths if pxd_of(path) in files}
    assert play() == forwarded


@pytest.mark.parametrize("lesson", COURSE.lessons[4:14], ids=lambda lesson: lesson.slug)
def test_the_files_of_the_release_are_forwarded(warm_python, lesson):
    written = frozen.answered(frozen.files("given", lesson.number), [lesson.number])
    warm_python.install(lesson.number, {it: written[it].decode() for it in written}, watch=True)
    warm_python.value("games.replay", game="chess")
    assert warm_python.news("source") == []


RENAMED = BODY.replace("best", "most")
HELPERS = "\nfrom operator import ge\nLEAST: int = 0\ndef worthy(it): return ge(it, LEAST)\n"
CORRECT = {
    "comments": ("compiled", f"# Mine.\n{OURS}".replace("alpha: int", "alpha").replace("Play", "")),
    "other names": ("forwarded", answer(RENAMED)),
    "helpers": (
        "forwarded",
        answer(BODY.replace("game.promise(move) >= 0", "worthy(game.promise(move))"), HELPERS),
    ),
    "an infinity": (
        "source",
        answer(
            BODY.replace("max(alpha, best), beta", "max(alpha, best), float(beta)").replace(
                "-INFINITY", "-float('inf')"
            )
        ),
    ),
    "an attribute": ("source", answer(f"self.last = plies\n{BODY}")),
    "a method": (
        "source",
        answer("return self.mine(game, plies, alpha, beta)").replace(
            "    def score_move",
            Source(PATH, OURS.encode())
            .quote(NAME)
            .replace("def score", "def mine")
            .replace("\n", "\n    ")
            .join(["    ", "\n\n    def score_move"]),
        ),
    ),
}


@pytest.mark.parametrize("edit", CORRECT)
def test_a_correct_answer_plays_as_ours_does(warm_python, edit):
    warm_python.install(10, {})
    expected = choose(warm_python, **CHESS)
    way, text = CORRECT[edit]
    warm_python.install(10, {PATH: text}, watch=True)
    found = choose(warm_python, **CHESS)
    assert [(it["move"], it["nodes"]) for it in found] == [
        (it["move"], it["nodes"]) for it in expected
    ]
    assert warm_python.news("source") == ([PATH] if way == "source" else [])
    assert (f"{PATH}:{NAME}" in warm_python.news("ran")) == (way != "compiled")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (OURS.replace("self.clock.tick()", "1 / 0"), "ZeroDivisionError"),
        (OURS + "\ndef max(*numbers): return 1 / 0\n", "ZeroDivisionError"),
        (OURS.replace("import INFINITY, MAX_PLY", "import INFINITY"), "NameError"),
        (OURS + "\nMAX_PLY = 1\nQuiescence.score_move = lambda *_: 1 / 0\n", "ZeroDivisionError"),
    ],
    ids=["given code", "a builtin", "an import", "a class"],
)
def test_a_change_outside_the_exercises_counts(warm_python, text, message):
    warm_python.install(10, {PATH: text}, watch=True)
    assert message in warm_python.call("games.choose", **CHESS).error


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return self.score(game, plies, alpha, beta)", "the recursion never ends"),
        ("return self.pickers[1000]", "IndexError"),
    ],
)
def test_a_fault_names_the_readers_line_and_prints_once(warm_python, line, message):
    text = answer(f"if not SEEN: SEEN.append(print('Here.'))\n{line}", "\nSEEN = []\n")
    warm_python.install(10, {PATH: text}, watch=True)
    error = warm_python.call("games.choose", **CHESS).error
    number = text[: text.index(line)].count("\n") + 1
    assert error.startswith(f"{PATH}, line {number}, in {NAME}: {message}")
    assert "".join(warm_python.news("output")) == "Here.\n"
