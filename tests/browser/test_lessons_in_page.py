"""Every lesson can be done in the page, from a failing starter to passing tests."""

import json
import re

import pytest

from coursekit.checking.answers import other_solution, wrong_answers
from coursekit.model.files import pxd_of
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


def texts_of(lesson, files):
    return {each.file: files[each.file].decode() for each in lesson.exercises}


def events_of(python, download, texts, forward=True):
    """Do as the editor does, and return the events of the try that counts."""
    assert python.value("edits.replace", files=texts), "the editor would need a new worker"
    lesson = {it: download[it] for it in ("folder", "tests", "exercises")}
    run = python.call("testing.run", **lesson, forward=forward)
    assert run.error is None
    again = {"type": "source"}
    return run.progress[run.progress.index(again) if again in run.progress else 0 :]


def messages_of(events):
    """Each test's message, or None where it passed."""
    assert [event for event in events if event["type"] == "problem"] == []
    failures = [event["failure"] for event in events if event["type"] == "end"]
    assert {"type": "collected", "count": len(failures)} in events
    titles = [event["title"] for event in events if event["type"] == "start"]
    assert len(set(titles)) == len(titles)
    assert [title for title in titles if re.search(r"[_[]", title)] == []
    return [failure and failure["message"] for failure in failures]


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.slug)
def test_the_starter_fails_and_a_solution_passes(warm_python, site, downloads, lesson):
    page = (site / "lessons" / lesson.slug / "index.html").read_text(encoding="utf-8")
    assert f'<lesson-editor lesson="{lesson.number}">' in page
    download = downloads[lesson.folder]
    starter = {file["path"]: file["starter"] for file in download["files"]}
    warm_python.install(lesson.number, starter)

    messages = messages_of(events_of(warm_python, download, starter))
    assert len(messages) == count_of(lesson)
    assert any("You have not written" in message for message in messages if message)

    files = other_solution(COURSE, lesson)
    events = events_of(warm_python, download, texts_of(lesson, files))
    assert messages_of(events) == [None] * count_of(lesson)
    compiled = any(pxd_of(path) in files for path in starter)
    assert (events[0] == {"type": "forwarded"}) == compiled


@pytest.mark.parametrize(
    ("number", "mistake"),
    [(5, "no depth - 1"), (8, "is_over without brackets"), (11, "a disc that is never taken off")],
)
def test_a_slip_ends_and_is_explained_as_in_a_terminal(warm_python, downloads, number, mistake):
    lesson = COURSE.lessons[number]
    [slip] = [each for each in wrong_answers(COURSE, lesson) if each.mistake == mistake]
    texts = texts_of(lesson, slip.files)
    warm_python.install(number, texts)
    events = events_of(warm_python, downloads[lesson.folder], texts)
    first, *_ = [event["failure"] for event in events if event.get("source")]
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
