"""`course build`, `course serve` and the MkDocs plugin, with a stand-in for the browser assets."""

import socket
from pathlib import Path
from queue import Queue
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.structure.pages import Page

from coursekit.site.builder import build_site
from coursekit.site.server import LiveSite, watcher


def read_files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(autouse=True)
def _assets(tiny, monkeypatch):
    tiny.write("asset", "/* built */")
    script, stylesheet = "assets/main-ABCD2345.js", "assets/main-ABCD2345.css"
    files = dict.fromkeys([script, stylesheet], tiny.root / "asset")
    assets = SimpleNamespace(files=files, script=script, stylesheet=stylesheet, packages=[])
    monkeypatch.setattr("coursekit.site.plugin.build_assets", lambda course: assets)


def test_the_site_has_every_lesson_in_its_navigation_and_links_the_assets(tiny, course):
    assert course("build").status == 0
    page = (tiny.root / "site/lessons/01-count/index.html").read_text(encoding="utf-8")
    assert "02 · Greeting" in page
    assert '<script src="../../assets/main-ABCD2345.js" type="module">' in page
    assert 'href="../../assets/main-ABCD2345.css"' in page
    assert (tiny.root / "site/assets/main-ABCD2345.js").read_text() == "/* built */"


@pytest.mark.parametrize("entry", ["lessons/", {"Lessons": "lessons/"}])
def test_a_part_gathers_its_lessons_in_the_navigation_and_the_syllabus(tiny, entry):
    tiny.replace("lessons/01-count/lesson.toml", "summary =", 'part = "Going on"\nsummary =')
    tiny.write("docs/index.md", "@@ lessons")
    config = load_config(nav=["index.md", entry])
    build(config)
    later = [{"01 · Counting": "lessons/01-count.md"}, {"02 · Greeting": "lessons/02-greet.md"}]
    lessons = [{"00 · Doubling": "lessons/00-double.md"}, {"Going on": later}]
    assert config.nav[1:] == (lessons if entry == "lessons/" else [{"Lessons": lessons}])
    home = (tiny.root / "site/index.html").read_text(encoding="utf-8")
    before, after = home.partition("ply-syllabus")[2].split("Going on")[:2]
    assert ("Doubling" in before, "Counting" in before, "Counting" in after) == (True, False, True)


def test_an_example_has_the_number_of_the_next_lesson(tiny):
    tiny.write("docs/examples/go/lessons/NN-go/notes.txt", "Lesson NN is not about NNUE.")
    tiny.write("docs/index.md", "@@ example go lessons/NN-go/notes.txt")
    build(load_config())
    home = (tiny.root / "site/index.html").read_text(encoding="utf-8")
    assert "lessons/03-go/notes.txt" in home
    assert "Lesson 03 is not about NNUE." in home


def test_mkdocs_alone_expands_directives_and_course_builds_over_its_site(tiny, course):
    build(load_config())
    assert b"ply-solution" in (tiny.root / "site/lessons/01-count/index.html").read_bytes()
    assert course("build").status == 0


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("docs/index.md", "[a](gone.md)", "gone.md"),
        ("docs/index.md", "[a](lessons/01-count.md#gone)", "#gone"),
        ("docs/index.md", '<a href="lessons/gone/">a</a>', "lessons/gone/"),
        ("docs/index.md", '<a href="lessons/01-count/#gone">a</a>', "#gone"),
        ("docs/index.md", "@@ snippet engine/double.py gone", "gone"),
        ("docs/index.md", "@@ done-when", "lesson's page"),
        ("lessons/01-count/lesson.toml", "title = 'a'", "summary"),
        ("mkdocs.yml", "site_name: [", "parsing"),
    ],
)
def test_a_failed_build_names_the_file_and_leaves_the_last_good_site(
    tiny, course, refusal, path, text, cause
):
    course("build")
    good = read_files(tiny.root / "site")
    tiny.write(path, text)
    line = refusal("build")
    assert path.removeprefix("docs/") in line
    assert cause in line
    assert read_files(tiny.root / "site") == good


def test_a_lesson_without_a_page_fails_the_build(tiny, refusal):
    (tiny.root / "docs/lessons/02-greet.md").unlink()
    assert "docs/lessons/02-greet.md" in refusal("build")


def test_a_build_replaces_its_own_old_files_and_keeps_the_hosts(tiny, course):
    tiny.write("docs/old.md", "# Old")
    course("build", "--out", "public")
    assert (tiny.root / "public/old").exists()
    tiny.write("public/CNAME", "example.org")
    (tiny.root / "docs/old.md").unlink()
    assert course("build", "--out", "public").status == 0
    assert not (tiny.root / "public/old").exists()
    assert (tiny.root / "public/CNAME").read_text() == "example.org"


def test_a_build_that_would_cover_one_of_the_hosts_files_is_undone(tiny, course, refusal):
    course("build")
    tiny.write("site/notes/mine.txt", "mine")
    before = read_files(tiny.root / "site")
    tiny.write("docs/notes.md", "# Notes")
    assert "in the way" in refusal("build")
    assert read_files(tiny.root / "site") == before


@pytest.mark.parametrize("out", [".", "engine", "docs/site", "mkdocs.yml"])
def test_a_build_never_writes_over_what_is_not_a_build(tiny, refusal, out):
    before = read_files(tiny.root)
    assert out in refusal("build", "--out", out)
    assert read_files(tiny.root) == before


def test_serve_refuses_a_port_that_is_taken(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in refusal("serve", "--port", port)


def test_the_sitemap_has_the_address_that_the_site_is_built_for(tiny, course, refusal):
    assert course("build", "--site-url", "https://example.org/a é").status == 0
    assert (
        b"https://example.org/a%20%C3%A9/lessons/01-count/"
        in (tiny.root / "site/sitemap.xml").read_bytes()
    )
    assert "--site-url" in refusal("build", "--site-url", "example.org")


def test_a_build_is_named_by_its_contents(tiny, course, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")  # This course's theme prints the time.

    def name():
        assert course("build").status == 0
        return (tiny.root / "site/ply-build.json").read_text()

    first = name()
    assert name() == first
    tiny.replace("docs/data/speed.json", "12345", "12346")
    assert name() != first


def test_the_build_stops_at_a_package_that_the_credits_refuse(tiny, refusal, monkeypatch):
    package = {"name": "left-pad", "licence": "GPL-3.0-only", "text": "The text"}
    assets = SimpleNamespace(files={}, script="a.js", stylesheet="a.css", packages=[package])
    monkeypatch.setattr("coursekit.site.plugin.build_assets", lambda course: assets)
    tiny.write("docs/credits.md", "@@ credits")
    assert "left-pad: it is under the GPL" in refusal("build")


def test_serve_makes_again_only_what_an_edit_changes_and_ends_as_a_fresh_build_would(
    tiny, course, tmp_path, capfd, monkeypatch
):
    def contents(folder):
        files = read_files(folder).items()
        return {path.relative_to(folder): data for path, data in files if path.suffix != ".gz"}

    def rebuild():
        converted.clear()
        live.rebuild()
        out, err = capfd.readouterr()
        assert len(converted) == out.count(".md") or err
        return out.partition(" s: ")[2].strip() or err

    converted, render = [], Page.render

    def watched(page, *arguments):
        converted.extend([page] if page.markdown else [])
        render(page, *arguments)

    monkeypatch.setattr(Page, "render", watched)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    tiny.replace("mkdocs.yml", "[course]", "[search, course]\ntheme: material")
    url = "http://127.0.0.1/"
    live = LiveSite(tiny.root, tmp_path / "live", url)
    assert rebuild() == "no page or bundle has changed"

    tiny.write("docs/lessons/02-greet.md", "# Greeting\n\n## Waving\n")
    assert rebuild() == "lessons/02-greet.md"
    tiny.write("docs/lessons/00-double.md", "# Doubling\n\n[Wave](02-greet.md#waving)\n")
    assert rebuild() == "lessons/00-double.md"
    tiny.replace("docs/lessons/02-greet.md", "Waving", "Bowing")
    assert "#waving" in rebuild()
    assert "#waving" in rebuild()
    tiny.replace("docs/lessons/02-greet.md", "Bowing", "Waving\n\nWith one hand.")
    assert rebuild() == "lessons/02-greet.md"

    tiny.replace("lessons/02-greet/test_greet.py", "test_word", "test_greeting")
    assert rebuild() == "2 zips, the git repository"
    tiny.replace("engine/counting.py", "a + b", "b + a")
    assert rebuild() == "lessons/01-count.md, 4 zips, the git repository"
    tiny.replace("lessons/02-greet/lesson.toml", "All about", "More on")
    assert rebuild() == "index.md, the git repository"
    course("new", "Books")
    tiny.write("docs/lessons/03-books.md", "# Books\n")
    assert rebuild() == "index.md, lessons/03-books.md, 2 zips, the git repository"

    build_site(tiny.root, tmp_path / "fresh", url, offline=False)
    assert contents(tmp_path / "live") == contents(tmp_path / "fresh")


def test_serve_does_not_see_caches_or_editors_scratch_files(tiny):
    events, observer = Queue(), watcher()
    observer.schedule(Mock(dispatch=events.put), str(tiny.root), recursive=True)
    observer.start()
    seen = set()
    try:
        for name in ("__pycache__/a.pyc", ".double.py.swp", "double.py~", "#double.py#"):
            tiny.write(f"engine/{name}", "")
        for name in ("first.py", "second.py"):  # The second poll follows all the first's events.
            tiny.write(f"engine/{name}", "")
            while name not in seen:
                if not (event := events.get(timeout=60)).is_directory:
                    seen.add(Path(event.src_path).name)
    finally:
        observer.stop()
    assert seen == {"first.py", "second.py"}
