"""The built folder, as a host receives it, and the credits in it."""

import json
import re
from html import unescape

import pytest

from coursekit.build.assets.exercises import PYTEST
from coursekit.build.bundle import build_bundle
from coursekit.build.cache import write_files
from coursekit.credits.gather import gather
from coursekit.credits.part import Part
from coursekit.model.errors import CourseError
from tests.support.driver import ROOT
from tests.support.host import build_of

ROW = r'<td><strong>(.+?)</strong>.*</td>\n<td><a href="(.+?)">(.+?)</a>'


def test_nothing_that_the_site_needs_is_left_out_of_a_pages_artifact(site):
    assert [path.name for path in site.rglob(".*")] == [".course-site.json"]
    for path in site.rglob("*"):
        assert not path.is_symlink()
        assert path.is_file() or any(path.iterdir())


def test_a_page_loads_only_files_that_the_worker_knows_and_code_that_has_a_hash(site):
    head = (site / "sw.js").read_text(encoding="utf-8").partition(";\n")[0]
    assert build_of(site) in head
    known = {site / name for name in json.loads(head.partition("FILES=")[2])}
    hashed = r"(-[A-Z2-7]{8}|\.\w{8}\.min)\.\w+$"
    for page in site.rglob("index.html"):
        html = page.read_text(encoding="utf-8")
        loaded = re.findall(r'<(?:link|script|img) [^>]*(?:href|src)="([^"]+)"', html)
        paths = {(page.parent / it).resolve() for it in loaded}
        assert paths
        assert {it / "index.html" if it.is_dir() else it for it in paths} <= known, page
        assert [it for it in loaded if it.endswith(".js") and not re.search(hashed, it)] == []


def test_the_credits_name_what_is_shipped_and_link_each_licence_in_full(site):
    html = (site / "credits/index.html").read_text(encoding="utf-8")
    rows = {unescape(name).lower(): rest for name, *rest in re.findall(ROW, html)}
    pinned = set(json.loads((ROOT / "package.json").read_bytes())["dependencies"])
    indirect = {"lit-html", "@lezer/python", "@kurkle/color", "cpython", "lunr", "chess pieces"}
    wheels = {pin.partition("==")[0] for pin in PYTEST}
    assert (pinned - {"esbuild", "lit"}) | indirect | wheels <= set(rows)
    assert not {"esbuild", "typescript", "axe-core", "chess", "ws"} & set(rows)
    texts = {
        name: (site / "credits" / path).read_text("utf-8-sig") for name, (path, _) in rows.items()
    }
    assert texts["fflate"] == (ROOT / "node_modules/fflate/LICENSE").read_text("utf-8")
    assert (rows["pyodide"][1], texts["pyodide"][:22]) == ("MPL-2.0", "Mozilla Public License")
    assert not (site / "assets/javascripts/lunr").exists()
    assert 'href="credits/">Credits and licences' in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("licence", "cause"),
    [
        ("GPL-3.0-or-later", "under the GPL"),
        ("MIT AND LGPL-2.1-only", "under the GPL"),
        ("(MIT OR ISC) AND AGPL-3.0-only", "under the GPL"),
        ("SEE LICENSE IN README", "not among"),
        ("", "no licence"),
    ],
)
def test_a_licence_that_is_unknown_or_the_gpl_is_refused(licence, cause):
    with pytest.raises(CourseError, match=f"cannot ship left-pad: .*{cause}"):
        Part("left-pad", licence, "The text")


def test_a_choice_of_licences_needs_one_good_one_and_a_text():
    assert Part("left-pad", "(GPL-2.0-only OR MIT)", "The text").text
    with pytest.raises(CourseError, match="no text"):
        Part("left-pad", "MIT", "")


def test_a_package_is_refused_for_being_in_the_bundle_or_in_the_theme(tmp_path):
    package = {"name": "left-pad", "version": "1.0.0", "license": "GPL-3.0-only"}
    files = {
        "site_assets/main.ts": b'import "left-pad";',
        "site_assets/node_modules/left-pad/package.json": json.dumps(package).encode(),
        "site_assets/node_modules/left-pad/index.js": b"console.log(1);",
        "site_assets/runtime/worker.ts": b"",
        "site_assets/figures/race/race-worker.ts": b"",
        "site_assets/main.css": b"",
        "package.json": (ROOT / "package.json").read_bytes(),
        "theme.map": b'{"sources": ["../node_modules/right-pad/index.js"]}',
    }
    write_files(tmp_path, files)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    with pytest.raises(CourseError, match="left-pad: it is under the GPL"):
        gather(ROOT, build_bundle(tmp_path, {}).packages, [])
    with pytest.raises(CourseError, match="the theme ships right-pad"):
        gather(ROOT, [], [tmp_path / "theme.map"])
