"""`course test` stops code that never ends, and says where it was."""

COUNTING = "engine/counting.py"


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def test_an_endless_test_is_the_last_and_shows_its_line_and_depth(workspace, course):
    path = workspace / COUNTING
    body = "if a < 8:\n        return add(a + 1, b)\n    while True: pass"
    source = path.read_text().replace('raise NotImplementedError("Write add")', body)
    path.write_text(source)
    done = course("test", "--seconds", 1)
    assert done.status == 1
    assert f"{COUNTING}, line {line_of(source, 'while')}, in add, 7 calls deep" in done.out
    assert "while True: pass" in done.out
    assert "1 failed" in done.out  # The blank exercise's test would be a second.


def test_an_endless_import_is_stopped_too(workspace, course):
    path = workspace / COUNTING
    source = path.read_text() + "while True: pass\n"
    path.write_text(source)
    done = course("test", "--seconds", 1)
    assert done.status != 0
    assert f"{COUNTING}, line {line_of(source, 'while')}, in <module>" in done.out


def test_the_limit_is_for_each_test_and_not_for_the_run(workspace, course):
    slow = "import time\n" + "".join(f"def test_{n}(): time.sleep(0.3)\n" for n in range(8))
    [first, *_] = sorted((workspace / "lessons").glob("0*/"))
    (first / "test_naps.py").write_text(slow)
    assert "still running" not in course("test", "--seconds", 2).out
