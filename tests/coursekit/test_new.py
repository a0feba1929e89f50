"""`course new` on the made-up course. tests/browser/test_new_game.py builds a real one."""

import pytest

from coursekit.model.course import Course


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("arguments", "slug", "title", "module"),
    [
        (['Réti\'s "$5" trap'], "03-retis-5-trap", 'Réti\'s "$5" trap', "retis_5_trap"),
        (["opening-books"], "03-opening-books", "Opening books", "opening_books"),
        (["03-books"], "03-books", "Books", "books"),
        (["围棋", "--slug", "go", "--module", "engine/go/eyes.py"], "03-go", "围棋", "go/eyes"),
    ],
)
def test_a_title_or_a_slug_names_the_next_lesson(tiny, course, arguments, slug, title, module):
    before = everything(tiny.root)
    done = course("new", *arguments)
    lesson = Course.load().lessons[-1]
    assert (done.status, lesson.slug, lesson.title) == (0, slug, title)
    assert lesson.exercises[0].file == f"engine/{module}.py"
    assert lesson.boards == Course.load().lessons[0].boards
    assert f"docs/lessons/{slug}.md" in done.out
    assert before.items() <= everything(tiny.root).items()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([" "], "needs a title"),
        (["?!"], "--slug"),
        (["围棋"], "--slug"),
        (["long " * 20], "--slug"),
        (["07-books"], "the next lesson is 03"),
        (["Greet"], "lessons/02-greet"),
        (["Counting"], "engine/counting.py already exists"),
        (["Class"], "--module"),
        (["3 in a row"], "--module"),
        (["Books", "--module", "../books.py"], "--module"),
        (["Books", "--module", "engine/double/books.py"], "engine/double.py already exists"),
        (["Draft"], "docs/lessons/03-draft.md already exists"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(tiny, refusal, arguments, cause):
    tiny.write("docs/lessons/03-draft.md", "Mine")
    before = everything(tiny.root)
    assert cause in refusal("new", *arguments)
    assert everything(tiny.root) == before


def test_a_lesson_that_would_leave_the_course_invalid_is_taken_back(tiny, refusal):
    tiny.write("engine/stray.py", "")
    before = everything(tiny.root)
    assert "engine/stray.py" in refusal("new", "Eyes", "--module", "engine/go/eyes.py")
    assert everything(tiny.root) == before


def test_a_workspace_is_no_place_for_a_lesson(workspace, refusal):
    assert "workspace" in refusal("new", "Books")


def test_an_installed_course_is_never_written_to(tiny, refusal, monkeypatch):
    monkeypatch.setattr("coursekit.model.course.CARRIED", tiny.root)
    before = everything(tiny.root)
    assert "clone" in refusal("new", "Books")
    monkeypatch.chdir(tiny.root.parent)
    assert "clone" in refusal("new", "Books")
    assert everything(tiny.root) == before
