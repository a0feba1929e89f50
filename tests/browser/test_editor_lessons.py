"""Every lesson can be done in the page, from a failing starter to passing tests."""

import re

import pytest

from coursekit.pages.sections import done_when
from tests.support.editor_driver import COURSE, Editor


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.slug)
def test_the_starter_fails_and_the_solution_passes(visitor, lesson):
    page = (visitor.site / "lessons" / lesson.slug / "index.html").read_text(encoding="utf-8")
    assert f'<lesson-editor lesson="{lesson.number}">' in page
    [count] = re.findall(r"(\d+) passed", done_when(COURSE, lesson))  # As plain pytest counts.

    editor = Editor.alone(visitor, lesson.number)
    assert re.fullmatch(rf"\d+ of {count} tests pass\.", editor.run()), editor.results.inner_text()
    assert "You have not written" in editor.results.inner_text()
    [worker] = visitor.workers()

    solution = COURSE.checkpoint(lesson.number)
    for path in dict.fromkeys(exercise.file for exercise in lesson.exercises):
        editor.write(solution[path].decode(), path)
    assert editor.run() == f"All {count} tests pass.", editor.results.inner_text()
    assert visitor.workers() == [worker]
