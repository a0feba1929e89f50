"""Every lesson can be done in the page, from a failing starter to passing tests."""

import json
import re

import pytest

from coursekit.checking.answers import wrong_answers
from coursekit.pages.sections import done_when
from tests.support.editor_driver import COURSE, Editor

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def downloads(site):
    """What the editor fetches, by the lesson's folder."""
    lessons = [json.loads(path.read_bytes()) for path in site.glob("assets/exercises/*.json")]
    return {lesson["folder"]: lesson for lesson in lessons}


def count_of(lesson):
    """How many tests plain pytest finds."""
    [count] = re.findall(r"(\d+) passed", done_when(COURSE, lesson))
    return int(count)


def run_tests(python, download, texts):
    """Do as the editor does, and return each test's message, or None where it passed."""
    assert python.value("edits.replace", files=texts), "the editor would need a new worker"
    run = python.call(
        "testing.run", **{it: download[it] for it in ("folder", "tests", "exercises")}
    )
    assert run.error is None
    assert [event for event in run.progress if event["type"] == "problem"] == []
    failures = [event["failure"] for event in run.progress if event["type"] == "end"]
    assert {"type": "collected", "count": len(failures)} in run.progress
    titles = [event["title"] for event in run.progress if event["type"] == "start"]
    assert len(set(titles)) == len(titles)
    assert [title for title in titles if re.search(r"[_[]", title)] == []
    return [failure and failure["message"] for failure in failures]


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.slug)
def test_the_starter_fails_and_the_solution_passes(warm_python, site, downloads, lesson):
    page = (site / "lessons" / lesson.slug / "index.html").read_text(encoding="utf-8")
    assert f'<lesson-editor lesson="{lesson.number}">' in page
    download = downloads[lesson.folder]
    starter = {file["path"]: file["starter"] for file in download["files"]}
    warm_python.install(lesson.number, starter)

    messages = run_tests(warm_python, download, starter)
    assert len(messages) == count_of(lesson)
    assert any("You have not written" in message for message in messages if message)

    files = COURSE.checkpoint(lesson.number)
    solution = {each.file: files[each.file].decode() for each in lesson.exercises}
    assert run_tests(warm_python, download, solution) == [None] * count_of(lesson)


@pytest.mark.parametrize(
    ("number", "mistake"),
    [(5, "no depth - 1"), (8, "is_over without brackets"), (11, "a disc that is never taken off")],
)
def test_a_slip_ends_and_is_explained_as_in_a_terminal(warm_python, downloads, number, mistake):
    lesson = COURSE.lessons[number]
    [slip] = [each for each in wrong_answers(COURSE, lesson) if each.mistake == mistake]
    texts = {each.file: slip.files[each.file].decode() for each in lesson.exercises}
    warm_python.install(number, texts)
    download = downloads[lesson.folder]
    run = warm_python.call(
        "testing.run", **{it: download[it] for it in ("folder", "tests", "exercises")}
    )
    first, *_ = [event["failure"] for event in run.progress if event.get("source")]
    assert slip.says in first["message"]


def test_the_editor_does_a_lesson_of_several_files_on_one_worker(visitor):
    lesson = COURSE.lessons[4]
    paths = {exercise.file for exercise in lesson.exercises}
    assert len(paths) > 1
    editor = Editor.alone(visitor, lesson.number)
    assert re.fullmatch(rf"\d+ of {count_of(lesson)} tests pass\.", editor.run())
    assert "You have not written" in editor.results.inner_text()
    for title in ("One side's lead is the other side's deficit", "has its price (2 of 5)"):
        assert title in editor.results.inner_text()
    [worker] = visitor.workers()

    for path in sorted(paths):
        editor.write(COURSE.checkpoint(lesson.number)[path].decode(), path)
    assert editor.run() == f"All {count_of(lesson)} tests pass.", editor.results.inner_text()
    assert visitor.workers() == [worker]
