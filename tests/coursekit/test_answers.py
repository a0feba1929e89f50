"""`course check` with wrong answers and other solutions, on the made-up course."""

import pytest

from coursekit.checking import check
from coursekit.model.course import Course

WRONG = "lessons/01-count/answers/wrong.toml"
OTHER = "lessons/01-count/answers/other.py"
TESTS = "lessons/01-count/test_count.py"


def test_answers_reach_no_checkpoint_or_starter(tiny):
    course = Course.load()
    assert WRONG in course.files
    assert not [path for path in course.checkpoint(2) | course.starter(1) if "answers" in path]


@pytest.mark.parametrize(
    ("path", "old", "new", "blamed", "cause"),
    [
        (TESTS, "add(2, 3)", "5", WRONG, "add with a product: exit status 0"),
        (WRONG, "Use plus", "Use minus", WRONG, "does not say 'Use minus'"),
        (WRONG, "Use plus", "test_add", WRONG, "does not say 'test_add'"),
        (
            TESTS,
            "def test_add",
            "def test_first():\n    assert add(2, 2) == 4  # Use plus\ndef test_add",
            WRONG,
            "does not say 'Use plus'",
        ),
        (OTHER, "<< 2", "<< 3", OTHER, "the other solutions so far pass"),
    ],
    ids=["untested", "other words", "only a name", "only a later failure", "other solution fails"],
)
def test_check_finds_tests_that_do_not_teach(tiny, course, path, old, new, blamed, cause):
    tiny.replace(path, old, new)
    done = course("check", 1)
    [complaint] = [line for line in done.err.splitlines() if line.startswith("lessons/")]
    assert (done.status, complaint.startswith(blamed), cause in complaint) == (1, True, True)


def test_forbidden_words_are_sought_in_later_failures_too(tiny, course):
    tiny.replace(WRONG, '"Use plus"', '"Use plus"\nnever = ["Use minus"]')
    later = "\ndef test_last():\n    assert add(3, 4) == 7, 'Use minus'\n"
    tiny.write(TESTS, (tiny.root / TESTS).read_text() + later)
    assert "a failure says 'Use minus'" in course("check", 1).err


def test_a_lesson_must_accept_the_other_solutions_of_earlier_lessons(tiny, course):
    tiny.replace("lessons/00-double/answers/other.py", "number + number", "number * 2.0")
    tiny.replace(OTHER, "number << 2", "twice(number) << 1")
    assert "the other solutions so far pass" in course("check", 1).err


def test_a_wrong_answer_that_never_ends_is_stopped(tiny, course, monkeypatch):
    monkeypatch.setattr(check, "WRONG_ANSWER_SECONDS", 1)
    tiny.replace(WRONG, "return b * a", r"while True: pass\nreturn a")
    assert "add with a product: still running" in course("check", 1).err


@pytest.mark.parametrize(("path", "kind"), [(WRONG, "wrong answer"), (OTHER, "other solution")])
def test_an_exercise_needs_both_kinds_of_answer(tiny, refusal, path, kind):
    (tiny.root / path).unlink()
    assert f"{path}: the exercise add has no {kind}" in refusal("check", 1)


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        (WRONG, "[[Counter.quadruple]]", "[[add]]", "Counter.quadruple has no wrong answer"),
        (WRONG, "[[add]]", "[[sum]]", "sum is not an exercise"),
        (WRONG, "[[add]]", "[add]", "add: should be a list"),
        (WRONG, "[[add]]", "[[add", "line 1"),
        (WRONG, "says", "said", "said: unknown key"),
        (WRONG, "Use plus", " ", "add.0.says"),
        (WRONG, '"return a"', '"Return the sum"', "in the body 0 times"),
        (WRONG, '"twice(number)"', '"twice"', "in the body 2 times"),
        (WRONG, "return b * a", "return (a", "not Python"),
        (WRONG, "return b * a", "return  a", "changes nothing"),
        (OTHER, "def add", "def plus", "plus is not an exercise"),
        (OTHER, "add(a, b)", "add(x, y)", "add must take (a, b)"),
        (OTHER, "sum([a, b])", "(a+b)  # New!", "add is the same as the solution"),
        (OTHER, "sum([a, b])", "sum([a, b)", "other.py:2"),
    ],
)
def test_a_faulty_answer_is_refused_by_name(tiny, refusal, path, old, new, cause):
    tiny.replace(path, old, new)
    error = refusal("check", 1)
    assert path in error
    assert cause in error
