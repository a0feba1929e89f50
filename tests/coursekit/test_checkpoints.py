"""Checkpoints and starters, and the faults in a course that are refused."""

import pytest

from coursekit.model.course import Course
from coursekit.model.source import Source

FIRST, SECOND, THIRD = (f"lessons/{slug}/" for slug in ("00-double", "01-count", "02-greet"))


def test_a_checkpoint_holds_the_files_and_tests_so_far(tiny):
    tiny.write("engine/__pycache__/double.cpython-311.pyc", "")
    assert set(Course.load().checkpoint(0)) == {
        "pytest.ini",
        *(f"engine/{name}.py" for name in ("__init__", "__main__", "catalog", "double")),
        "engine/double.pxd",
        "engine/greeting.py",
        "lessons/00-double/test_double.py",
        "lessons/support/__init__.py",
        "lessons/support/numbers.py",
    }


def test_a_draft_stands_until_the_lesson_that_changes_its_file(tiny):
    words = [Course.load().checkpoint(number)["engine/greeting.py"] for number in range(3)]
    assert words == [b'WORD = "hi"\n', b'WORD = "hi"\n', b'WORD = "hello"\n']


def test_a_draft_takes_the_pxd_beside_it_or_else_the_next_one(tiny):
    tiny.write("engine/greeting.pxd", "# final")
    assert Course.load().checkpoint(0)["engine/greeting.pxd"] == b"# final"
    tiny.write(FIRST + "engine/greeting.pxd", "# draft")
    assert Course.load().checkpoint(1)["engine/greeting.pxd"] == b"# draft"
    (tiny.root / "engine/greeting.pxd").unlink()
    assert "engine/greeting.pxd" not in Course.load().checkpoint(2)


def test_a_starter_differs_from_its_checkpoint_only_in_the_exercises_bodies(tiny):
    solution = Course.load().checkpoint(1)
    blank = (
        solution["engine/counting.py"]
        .replace(b"    # The secret is the plus sign.\n", b"")
        .replace(b"return a + b", b'raise NotImplementedError("Write add")')
        .replace(
            b"return twice(twice(number))", b'raise NotImplementedError("Write Counter.quadruple")'
        )
    )
    assert Course.load().starter(1) == solution | {"engine/counting.py": blank}


@pytest.mark.parametrize(
    ("head", "body"),
    [
        ("def f():\n", "    # why\n\n    return 1\n    # after\n"),
        ('def f():\n    """é\n\n    # not a comment"""\n', "    return (\n        1\n    )\n"),
        ("async def f(\n    a,  # first\n):\n", "    @a\n    def g(): ...\n    return g\n"),
    ],
)
def test_blanking_takes_the_whole_body_and_nothing_else(head, body):
    rest = "\n\n# Next.\nx = 1\n"
    blanked = Source("f.py", (head + body + rest).encode()).blanked(["f"]).decode()
    assert blanked == head + '    raise NotImplementedError("Write f")\n' + rest


@pytest.mark.parametrize(
    ("lesson", "old", "new", "cause"),
    [
        (SECOND, "title =", "title", "line 1"),
        (SECOND, "summary", "sumary", "sumary: unknown key"),
        (SECOND, 'title = "Counting"', "title = 3", "title"),
        (SECOND, 'path = "engine/', 'path = "engine/../', "not a path under engine/"),
        (SECOND, 'path = "engine/counting', 'path = "engine/gone', "engine/gone.py"),
        (SECOND, '"add"', '"subtract"', "does not define subtract"),
        (SECOND, '"add"', '"Counter"', "Counter is not a function"),
        (SECOND, '"add"', '"Counter.quadruple"', "listed twice"),
        (SECOND, 'counting.py"\nfunction = "add', 'double.py"\nfunction = "twice', "in lesson 00"),
        (FIRST, 'file = "engine/double', 'file = "engine/counting', "not in this lesson's"),
        (FIRST, '"nim"', '"go"', "no game 'go'"),
        (FIRST, '"taker"', '"giver"', "no nim opponent 'giver'"),
        (FIRST, '"nim"', '"nim"\nlevels = [1]\nlevel = 2', "not one of the levels"),
    ],
)
def test_a_bad_manifest_is_refused_by_name(tiny, refusal, lesson, old, new, cause):
    tiny.replace(lesson + "lesson.toml", old, new)
    line = refusal("check")
    assert lesson + "lesson.toml" in line
    assert cause in line


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("engine/orphan.py", "", "no lesson.toml lists it"),
        ("engine/orphan.pxd", "", "no lesson.toml lists it"),
        (SECOND + "engine/counting.py", "", "stray draft"),
        (THIRD + "engine/greeting.py", "", "stray draft"),
        (THIRD + "test_more.py", "import hypothesis", "imports hypothesis"),
        (FIRST + "engine/greeting.py", "def (", "syntax"),
        ("lessons/04-gap/lesson.toml", 'title = "a"\nsummary = "b"', "must be 03"),
        ("lessons/extra/lesson.toml", "", "named like"),
    ],
)
def test_a_file_that_does_not_belong_is_refused_by_name(tiny, refusal, path, text, cause):
    tiny.write(path, text)
    line = refusal("check")
    assert path in line
    assert cause in line


@pytest.mark.parametrize("path", [FIRST + "engine/greeting.py", THIRD + "lesson.toml"])
def test_a_missing_draft_or_manifest_is_refused_by_name(tiny, refusal, path):
    (tiny.root / path).unlink()
    assert path in refusal("check")


def test_a_manifest_saved_on_windows_reads_the_same(tiny):
    before = Course.load().lessons
    path = tiny.root / SECOND / "lesson.toml"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert Course.load().lessons == before
