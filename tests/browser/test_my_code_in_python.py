"""What Python makes of a reader's code behind a board. test_my_code.py has the page's side."""

import json

import pytest

from coursekit.checking.answers import other_solution
from coursekit.model.source import Source
from tests.support.editor_driver import COURSE, first_move, needs_a_page

pytestmark = pytest.mark.slow

FIRST = "engine/players/first.py"
LESSONS = [lesson for lesson in COURSE.lessons if not needs_a_page(lesson)]


def error_of(python, text):
    python.install(0, {FIRST: text}, watch=True)
    return python.call("games.choose", game="chess", start=None, moves=[], player="first").error


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return (", "SyntaxError"),
        ('raise NotImplementedError("Write first_move")', "this exercise is not written yet"),
        ("return first_move(game)", "the recursion never ends"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_fault_is_explained_with_the_readers_line(warm_python, body, message):
    text = first_move(body)
    line = text[: text.index(body)].count("\n") + 1
    error = error_of(warm_python, text)
    assert error.startswith(f"{FIRST}, line {line}")
    assert message in error


def test_a_broken_player_is_listed_and_another_still_plays(warm_python):
    warm_python.install(1, {FIRST: "\nraise SystemExit"}, watch=True)
    [problem] = warm_python.value("games.problems", game="chess")
    assert (problem["file"], problem["line"], problem["cause"]) == (FIRST, 2, "SystemExit")
    game = {"game": "chess", "start": None, "moves": []}
    assert warm_python.call("games.choose", **game, player="first").error == problem["text"]
    assert warm_python.value("games.choose", **game, player="hash")["move"]


def test_a_number_that_is_no_move_is_refused(warm_python):
    error = error_of(warm_python, first_move("return 12345"))
    assert "12345, which is not one of game.legal_moves()" in error


def play_a_move_each(python, lesson, attributes):
    """Ask what a <game-board> asks, and return the game as a program that follows it gets it."""
    [board] = [each for each in lesson.boards if each.game == attributes["game"]]
    shown = python.value("games.replay", game=board.game, start=attributes.get("position"))
    game = {"game": board.game, "start": shown["start"], "moves": shown["legalMoves"][:1]}
    player = attributes.get("opponent") or board.opponents[0]
    if "level" in attributes or not board.time_ms:
        level = attributes.get("level") or board.level or next(iter(board.levels), None)
        limit = {"depth": level and int(level)}
    else:
        limit = {"time_ms": board.time_ms}
    game["moves"].append(python.value("games.choose", **game, player=player, **limit)["move"])
    python.value("games.replay", **game)
    return game


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_every_exercise_is_called_by_something_on_show(warm_python, site, lesson):
    files = other_solution(COURSE, lesson)
    edits = {each.file: files[each.file].decode() for each in lesson.exercises}
    warm_python.install(lesson.number, edits, watch=True)
    game = no_game = {"game": None, "start": None, "moves": []}
    [plans] = site.glob("assets/my-code-*.json")
    for exhibit in json.loads(plans.read_bytes())[str(lesson.number)]["show"]:
        if exhibit["tag"]:
            game = play_a_move_each(warm_python, lesson, exhibit["attributes"])
        elif exhibit["command"]:
            warm_python.value("programs.command", arguments=exhibit["command"].split())
        else:
            follows = game if exhibit["follows"] else no_game
            warm_python.value("programs.python", source=exhibit["python"], **follows)
    exercises = {f"{each.file}:{each.function}" for each in lesson.exercises}
    assert exercises - set(warm_python.news("ran")) == set()
    assert warm_python.news("warning") == []


def test_a_fault_in_the_middle_of_a_match_is_not_covered_by_our_answer(warm_python):
    path = "engine/players/from_scratch.py"
    source = Source(path, COURSE.starter(18)[path])
    body = "return Choice(game.legal_moves()[0]) if game.ply < 2 else 1 / 0"
    warm_python.install(18, {path: source.with_body("Mine.choose", body).decode()}, watch=True)
    terms = {"game": "chess", "start": None, "name": "mine", "number": 0, "seed": 0, "nodes": 50}
    assert warm_python.value("duel.choose", moves=[], **terms)
    fault = warm_python.call("duel.choose", moves=["e2e4", "e7e5"], **terms).error
    assert "ZeroDivisionError" in fault
