"""The page directives, as a Markdown extension without MkDocs."""

import json
import re
from xml.etree import ElementTree

import markdown
import pytest

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.pages import data
from coursekit.pages.extension import CourseExtension

pytestmark = pytest.mark.usefixtures("tiny")


def render(source, page="lessons/01-count.md"):
    others = ["admonition", "tables", "pymdownx.details", "pymdownx.superfences"]
    html = markdown.markdown(source, extensions=[*others, CourseExtension(Course.load(), page)])
    return ElementTree.fromstring(f"<main>{html}</main>")


def text(element):
    return "".join(element.itertext()).strip()


def of_class(element, name):
    return element.findall(f".//*[@class='{name}']")


def test_a_snippet_quotes_the_pages_own_checkpoint():
    assert 'WORD = "hi"' in text(render("@@ snippet engine/greeting.py"))
    assert 'WORD = "hello"' in text(render("@@ snippet engine/greeting.py", "index.md"))
    constant = render("@@ snippet engine/counting.py FIRST").find(".//code")
    assert text(constant) == "# Where counting starts.\nFIRST = 1"


@pytest.mark.parametrize(
    ("names", "folds"),
    [("", 1), ("add", 1), ("Counter", 1), ("FIRST Counter.quadruple", 1), ("FIRST", 0)],
)
def test_a_snippet_is_folded_only_where_it_gives_an_exercise_away(names, folds):
    source = f"@@ snippet engine/counting.py {names}"
    assert len(of_class(render(source), "ply-solution")) == folds
    assert not of_class(render(source, "lessons/02-greet.md"), "ply-solution")


def test_a_stub_shows_signature_and_docstring_but_no_solution():
    shown = text(render("@@ stub engine/counting.py add Counter"))
    assert 'def add(a, b):\n    """Return the sum."""' in shown
    assert not re.search("secret|return", shown)


def test_a_directive_works_inside_an_admonition():
    page = render("!!! note\n    Before.\n    @@ snippet engine/counting.py add\n    After.")
    assert [child.tag for child in page[0]] == ["p", "p", "details", "p"]


def test_docstrings_are_folded_under_their_first_lines(tiny):
    tiny.write("notes/a.py", '"""A "first" line.\n\nThe *method*.\n\nIts limits.\n"""\n')
    tiny.write("notes/b.py", '"""Nothing more to say."""\n')
    [fold] = render("@@ docstrings notes/*.py").iter("details")
    parts = ['A "first" line.', "The method.", "Its limits.", "From notes/a.py."]
    assert [text(part) for part in fold] == parts


def test_code_is_left_as_written():
    page = render("`{{ a.b }}`\n\n````\n```\n@@ nothing {{ c.d }}\n````\n\n{{ speed.runs.0.x }}")
    assert " ".join(text(page).split()) == "{{ a.b }} ``` @@ nothing {{ c.d }} 0.256"


def test_run_shows_the_command_and_what_it_prints():
    assert text(render("@@ run python -m engine")) == "$ python -m engine\ntwice 21 is 42"
    assert text(render("@@ run-error python -m engine --fail")).endswith("no such thing")


def test_build_it_has_the_files_and_hints_that_open_in_order():
    page = render("@@ build-it")
    assert "course checkout 1 lesson-01 --starter" in text(page)
    cells = [text(cell) for cell in of_class(page, "ply-files")[0].iter("td")]
    assert cells == ["engine/counting.py", "You write (new)", "Holds counting.py"]
    first, _ = of_class(page, "ply-exercise")
    assert text(first.find("details/details/p")) == "Think harder."


def test_done_when_counts_the_lessons_tests_and_all_so_far():
    assert re.search("2 passed.* earlier lessons", text(render("@@ done-when")))


def test_the_answer_key_is_the_folded_diff_from_the_lesson_before():
    [key] = of_class(render("@@ answer-key", "lessons/02-greet.md"), "ply-answer-key")
    assert "git diff lesson-01...lesson-02" in text(key)
    assert '-WORD = "hi"\n+WORD = "hello"' in text(key)
    assert "+    return number * 2" in text(render("@@ answer-key", "lessons/00-double.md"))


def test_the_syllabus_links_every_lesson_from_where_it_stands():
    links = list(render("@@ lessons", "reference/all.md").iter("a"))
    assert [link.text for link in links] == ["00 · Doubling", "01 · Counting", "02 · Greeting"]
    assert links[1].get("href") == "../lessons/01-count.md"


def test_figures_come_from_the_data_files():
    values = render("{{ speed.runs.0.Nodes a second }} {{ speed.runs.0.x:.0% }}")
    assert text(values) == "12,345 26%"
    cells = [(cell.text, cell.get("style")) for cell in render("@@ table speed.runs").iter("td")]
    assert cells[:2] == [("a|b", None), ("12,345", "text-align: right;")]


@pytest.mark.parametrize(
    ("column", "rule"),
    [
        (["55.0%", "100.0%"], "--:"),
        (["+35", "\u22128", "+∞", None], "--:"),
        (["-8 to +1,127", "+528 to +∞"], "--:"),
        (["e4", "+35"], "---"),
        (["1-0", "0-1"], "---"),
    ],
)
def test_a_column_of_numbers_aligns_right_even_as_text(tmp_path, column, rule):
    (tmp_path / data.DATA).mkdir(parents=True)
    (tmp_path / data.DATA / "runs.json").write_text(json.dumps([{"A": cell} for cell in column]))
    assert data.table(tmp_path, "runs").splitlines()[1] == f"| {rule} |"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("@@ snipet engine/double.py", "no such directive"),
        ("@@ snippet", "needs arguments"),
        ("@@ build-it now", "no arguments"),
        ("@@ snippet engine/double.py thrice", "does not define thrice"),
        ("@@ snippet lessons/02-greet/test_greet.py", "lesson 01 has no"),
        ("@@ run python -m engine --fail", "no such thing"),
        ("@@ run-error python -m engine", "exit status 0"),
        ("@@ docstrings engine/double.py", "matches no module"),
        ("@@ docstrings /notes/*.py", "matches no module"),
        ("@@ workshop engine/triple.py", "no module engine/triple.py"),
        ("@@ workshop mine.py from engine/triple.py", "no module engine/triple.py"),
        ("@@ workshop engine/double.py from engine/counting.py", "cannot be a copy"),
        ("@@ workshop engine/nowhere/mine.py from engine/double.py", "in a folder of the engine"),
        ("@@ workshop mine.py of engine/double.py", "write it as"),
        ("@@ run ls", "must start with"),
        ("@@ table speed.runs.0", "not a list"),
        ("{{ speed.runs.1.x }}", "has no '1'"),
        ("{{ speed.runs.0.Name:,d }}", "cannot format"),
        ("{{ slowness.x }}", "docs/data/slowness.json"),
    ],
)
def test_a_broken_directive_names_the_page_and_the_cause(source, cause):
    with pytest.raises(CourseError, match=rf"^docs/lessons/01-count\.md: .*{re.escape(cause)}"):
        render(source)


def test_intervals_are_drawn_to_scale_in_bands_and_their_labels_stay_text(tiny):
    bars = [
        {"group": "a", "label": "<i>one", "value": 100, "error": 100},
        {"group": "a", "label": "two", "value": 300, "error": 0},
        {"group": "b", "value": -50, "error": 50},
    ]
    tiny.write("docs/data/bars.json", json.dumps({"bars": bars, "bad": [{"group": "a"}]}))
    page = render("@@ intervals bars.bars")
    assert [text(band) for band in of_class(page, "intervals-band")] == ["a<i>onetwo", "b"]
    axis = of_class(page, "intervals-axis")[0]
    ticks = {text(tick): tick.get("style").removeprefix("left:") for tick in axis}
    first = of_class(page, "intervals-bar")[0].get("style")
    assert first == f"--low:{ticks['0']};--value:{ticks['100']};--high:{ticks['200']}"
    with pytest.raises(CourseError, match=r"bars\.bad: value: missing"):
        render("@@ intervals bars.bad")


def test_only_long_listings_are_kept_out_of_the_search():
    page = render("\n".join("```text\n" + "line\n" * count + "```\n" for count in (4, 5)))
    assert ["data-search-exclude" in each.attrib for each in page.iter("pre")] == [False, True]
