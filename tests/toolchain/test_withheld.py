"""Every week's site is built, and all of it is searched for that week's answers."""

import ast
import html
import io
import json
import re
import subprocess
import zipfile
from functools import cache

import pytest

from coursekit.cli import main
from coursekit.model.course import Course
from tests.support.driver import ROOT

COURSE = Course.load(ROOT)
pytestmark = pytest.mark.slow


def squeezed(text):
    return "".join(text.split())


def answers(lesson):
    """Each exercise's body without its docstring, as lines without their spaces."""
    files = COURSE.checkpoint(lesson.number)
    for exercise in lesson.exercises:
        text = files[exercise.file].decode()
        node = ast.parse(text)
        for name in exercise.function.split("."):
            [node] = [it for it in node.body if getattr(it, "name", None) == name]
        first = node.body[bool(ast.get_docstring(node))]
        lines = text.splitlines()[first.lineno - 1 : node.end_lineno]
        yield exercise.function, [squeezed(line) for line in lines if line.strip()]


@cache
def readable(name, content):
    """A file's texts as a reader could get at them: unzipped, unescaped and without markup."""
    if name.endswith((".zip", ".whl")):
        archive = zipfile.ZipFile(io.BytesIO(content))
        inside = (readable(it.rpartition("/")[2], archive.read(it)) for it in archive.namelist())
        return frozenset().union(*inside)
    text = content.decode(errors="replace")
    if name.endswith(".json"):
        text = json.dumps(json.loads(text), ensure_ascii=False).replace("\\n", "\n")
        text = text.replace('\\"', '"')
    if name.endswith((".html", "search_index.json")):
        text = re.sub(r"(?m)^\+", "", html.unescape(re.sub(r"<[^>]+>", "", text)))
    return frozenset([squeezed(text)])


def texts_of(site):
    """By the kind of place. Pyodide and pytest are left out."""
    places = {
        "page": "**/*.html",
        "search": "search/*",
        "data": "data/*",
        "editor": "assets/exercises/*",
        "script": "assets/*.js*",
        "bridge": "assets/bridge-*",
        "zip": "assets/downloads/*",
        "wheel": "assets/bundles/*/*",
    }
    texts = {
        place: frozenset().union(*(readable(it.name, it.read_bytes()) for it in site.glob(pattern)))
        for place, pattern in places.items()
    }
    git = ["git", "--git-dir", site / "checkpoints.git", "cat-file", "--batch-all-objects"]
    objects = subprocess.check_output([*git, "--batch"])
    return texts | {"git": [squeezed(objects.decode(errors="replace"))]}


def places_with(texts, words):
    return {place for place in texts if any(words in text for text in texts[place])}


def test_the_search_finds_every_answer_in_the_whole_site(site):
    texts = texts_of(site)
    for lesson in COURSE.lessons:
        for name, lines in answers(lesson):
            found = places_with(texts, "".join(lines))
            assert found >= {"page", "editor", "zip", "wheel", "git"}, name


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """One folder for all the weeks. They come last first, so nothing of a build may linger."""
    return tmp_path_factory.mktemp("weeks") / "site"


@pytest.mark.parametrize("lesson", COURSE.lessons[::-1], ids=lambda lesson: lesson.slug)
def test_a_weeks_site_has_its_lessons_and_none_of_its_answers(lesson, out, monkeypatch):
    monkeypatch.chdir(ROOT)
    # The build fails at a dead link.
    assert main(["build", "--out", str(out), "--through", lesson.slug, "--withhold"]) == 0
    so_far = COURSE.lessons[: lesson.number + 1]
    assert sorted(it.name for it in (out / "lessons").iterdir()) == [it.slug for it in so_far]
    games = {board.game for each in so_far for board in each.boards}
    assert {it.name for it in (out / "play").iterdir()} == games | {"ladder"}
    assert len(list(out.glob("assets/bundles/*"))) == len(so_far)
    later = [each.slug for each in COURSE.lessons[lesson.number + 1 :]]
    for page in [*out.rglob("*.html"), out / "search/search_index.json"]:
        text = page.read_text(encoding="utf-8")
        assert [slug for slug in later if f'{slug}/"' in text] == [], page

    texts = texts_of(out)
    given = [
        *COURSE.starter(lesson.number).values(),
        *(it.read_bytes() for it in written_apart(lesson)),
    ]
    given = squeezed(b"".join(given).decode(errors="replace"))
    for name, lines in answers(lesson):
        assert places_with(texts, "".join(lines)) == set(), name
        # A line of an answer may be in given code or in a hint too, but in nothing else.
        telling = [line for line in lines if len(line) > 30 and line not in given]
        assert {line: found for line in telling if (found := places_with(texts, line))} == {}


def written_apart(lesson):
    return ROOT / f"docs/lessons/{lesson.slug}.md", ROOT / lesson.manifest_path
