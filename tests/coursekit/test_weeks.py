"""A site of part of the course, and a teacher's own name and colours on it."""

import subprocess

import pytest

from tests.coursekit.test_site_build import _assets  # noqa: F401
from tests.support.driver import ROOT

HOME = """\
# Home

[Greet](lessons/02-greet.md#greeting) and [count](lessons/01-count.md).

@@ from 2
Two and
more.

@@ before 2
Not two yet.

@@ from 2
## Late
```
## Fenced
@@ from 9
```
### Below

@@ from 1
## Early

<search-tree lesson="2" depth="3"></search-tree>
<search-tree lesson="1"></search-tree>

@@ table rows.all
"""


def home(tiny):
    return (tiny.root / "site/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("last", [1, 2])
def test_a_page_shows_what_the_last_lesson_has_reached(tiny, course, last):
    tiny.write("docs/index.md", HOME)
    tiny.write("docs/data/rows.json", '{"all": [{"Name": "Ant"}, {"Name": "Bee", "from": 2}]}')
    assert course("build", "--through", last).status == 0
    always = ["Greet", "01-count/", "Early", '<search-tree lesson="1">', "Ant"]
    late = ["02-greet/", "Two and", "more.", "Late", "@@ from 9", "Below", 'lesson="2"', "Bee"]
    early = ["Not two yet", "This arrives with lesson 02"]
    shown = [words for words in [*always, *late, *early, "<th>from"] if words in home(tiny)]
    assert shown == always + (late if last == 2 else early)


def test_the_week_can_be_set_in_mkdocs_yml_and_a_clone_of_it_goes_on(
    tiny, course, git, tmp_path, monkeypatch
):
    tiny.replace("mkdocs.yml", "[course]", "[course: {through: 1, withhold: true}]")
    assert course("build").status == 0
    page = (tiny.root / "site/lessons/01-count/index.html").read_text(encoding="utf-8")
    assert ("withheld" in page, "secret" in page) == (True, False)
    work = tiny.root / "work"
    clone = ["git", "clone", "-qb", "starter-01", tiny.root / "site/checkpoints.git", work]
    subprocess.run(clone, check=True)
    assert git(work, "tag") == "lesson-00"
    assert "secret" not in git(work, "log", "--all", "-p")
    monkeypatch.chdir(work)
    text = (work / "engine/counting.py").read_text()
    for name, body in (("add", "return b + a"), ("Counter.quadruple", "return 4 * number")):
        text = text.replace(f'raise NotImplementedError("Write {name}")', body)
    (work / "engine/counting.py").write_text(text)
    assert course("next").status == 0
    assert (work / "engine/counting.py").read_text() == text
    assert (work / "lessons/02-greet/test_greet.py").exists()


@pytest.mark.parametrize(
    ("setting", "arguments", "cause"),
    [
        ("", ["--withhold"], "needs `through`"),
        ("", ["--through", "3"], "no lesson '3'"),
        ("extra: {colours: {light: {accnet: '#123'}}}", [], "no colour 'accnet': use ink,"),
        ("extra:\n  colours:\n    dark:\n      ink: #123456", [], "in quotes"),
        ("extra: {colours: {light: {ink: 'red}</style>'}}}", [], "in quotes"),
        ("extra: {colours: {night: {}}}", [], "'light' or 'dark'"),
        ("theme: {name: material, logo: crest.png}", [], "docs/crest.png, does not exist"),
    ],
)
def test_a_setting_that_cannot_be_followed_is_refused(tiny, refusal, setting, arguments, cause):
    tokens = "site_assets/theme/styles/tokens.css"
    tiny.write(tokens, (ROOT / tokens).read_text())
    tiny.replace("mkdocs.yml", "strict: true", f"strict: true\n{setting}")
    assert cause in refusal("build", *arguments)
    assert not (tiny.root / "site").exists()
