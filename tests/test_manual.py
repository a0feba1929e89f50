"""The manual says what the code does: its commands, messages, examples and figures."""

import contextlib
import json
import re
import subprocess
import sys
from pathlib import Path

import griffe
import pytest
from mkdocs.config import load_config

from bench.registry import discover
from coursekit.cli import main as course
from coursekit.pages import quotes
from engine.__main__ import main as engine

ROOT = Path(__file__).parents[1]
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
RELEASED = """accessibility api architecture authoring benchmarks board board-element course-command
developing editor engine engine-command engine-js figures formats glossary hosting install new-game
storage training troubleshooting uci your-games"""


def page(name):
    return (ROOT / "docs/reference" / name).read_text(encoding="utf-8")


def first_cells(text, heading):
    """The first cell of each row, in every table whose first column has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    return [row.split(" | ")[0].removeprefix("| ") for rows in tables for row in rows.splitlines()]


@pytest.fixture
def help_of(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")

    def ask(main, *command):
        with contextlib.suppress(SystemExit):
            main([*command, "--help"])
        return re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)

    return ask


@pytest.fixture(scope="module")
def redirects():
    return load_config(str(ROOT / "mkdocs.yml")).plugins["redirects"].config["redirect_maps"]


def flags(text):
    """The options that a text names. Of a pair such as --browser and --no-browser, the second."""
    found = set(FLAG.findall(text)) - {"--help"}
    return {flag for flag in found if flag.replace("--", "--no-") not in found}


def test_the_page_on_course_has_every_command_with_exactly_its_options(help_of):
    rows = first_cells(page("course-command.md"), "Command")
    written = {row.strip("`").split()[1]: flags(row) for row in rows}
    listing = help_of(course).partition("Commands")[2]
    assert set(written) == set(re.findall(r"^[│|] (\w+)", listing, re.MULTILINE))
    del written["engine"]  # Its options are the engine's.
    assert written == {
        name: flags(help_of(course, name).partition("Options")[2]) for name in written
    }


def test_the_page_on_the_engine_has_every_command_with_exactly_its_options(help_of):
    text = page("engine-command.md")
    rows = first_cells(text, "Command")
    for group in ("POSITION", "LIMITS"):
        rows = [row.replace(group, " ".join(first_cells(text, group))) for row in rows]
    written = {re.match(r"`(\w+)", row)[1]: flags(row) for row in rows}
    names = re.findall(r"^    (\w+) ", help_of(engine), re.MULTILINE)
    assert written == {name: flags(help_of(engine, name)) for name in names}


def test_every_make_target_is_listed():
    targets = re.search(r"^\.PHONY:(.*)", (ROOT / "Makefile").read_text(), re.MULTILINE)[1].split()
    written = {row.strip("`").split()[1] for row in first_cells(page("developing.md"), "Target")}
    assert written == {target for target in targets if not target.startswith("have-")}


def test_every_message_in_troubleshooting_is_in_the_code():
    files = [ROOT / "Makefile"]
    for folder in ("engine", "coursekit", "site_assets"):
        files += [
            path
            for kind in ("py", "ts", "js", "css")
            for path in (ROOT / folder).rglob(f"*.{kind}")
        ]
    code = "\n".join(path.read_text(encoding="utf-8") for path in files)
    messages = [cell.strip("`") for cell in first_cells(page("troubleshooting.md"), "Message")]
    patterns = {text: ".*".join(map(re.escape, text.strip("… ").split("…"))) for text in messages}
    assert patterns
    assert [text for text, pattern in patterns.items() if not re.search(pattern, code)] == []


@pytest.mark.parametrize("name", ["api.md", "engine.md", "formats.md"])
def test_the_python_examples_run(name):
    examples = re.findall(r"```python\n(.*?)```", page(name), re.DOTALL)
    assert examples
    subprocess.run([sys.executable, "-c", "\n".join(examples)], cwd=ROOT, check=True)


def test_the_api_describes_an_attribute_by_its_comment():
    source = "# Two\n# lines.\nabove = 1\nbare = 2\nbeside = 3  # At the end.\n"
    extensions = griffe.load_extensions("coursekit.pages.comments")
    with griffe.temporary_visited_module(source, extensions=extensions) as module:
        told = {
            name: each.docstring and each.docstring.value for name, each in module.members.items()
        }
    assert told == {"above": "Two lines.", "bare": None, "beside": "At the end."}


def test_the_readme_quotes_the_measured_figures():
    values = json.loads((ROOT / "docs/data/benchmarks.json").read_bytes())["values"]
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    claims = [
        "runs {minimax[ratio]:.0f} times as fast",
        "{race[over_interpreted]:.0f} times in Othello",
        "{rhino-3[score]:.0%} against GRhino 0.16.1 at level 3",
        "solves {solve-18[solved]} of 20",
        "{glaurung[score]:.1%} in {glaurung[games]} games against Glaurung",
        "at most {download[megabytes]:.2f} MB",
        "scores {stockfish[score]:.0%} against Stockfish {stockfish[version]} at Skill Level 9",
        "{race[over_javascript]:.2f} times the speed of JavaScript",
        "only {workers[ratio]:.1f} times as fast",
    ]
    assert [text for claim in claims if (text := claim.format_map(values)) not in readme] == []


def test_the_oldest_browsers_are_stated_as_the_bundle_targets_them():
    targets = dict(
        re.findall(r'"([a-z]+)([\d.]+)"', (ROOT / "coursekit/build/bundle.mjs").read_text())
    )
    oldest = "Chrome {chrome}, Firefox {firefox} or Safari {safari}, or later".format_map(targets)
    notice = "site_assets/theme/scripts/old-browser.js"
    for name in ("README.md", "docs/reference/troubleshooting.md", notice):
        assert oldest in (ROOT / name).read_text(encoding="utf-8"), name


def test_the_readme_leads_to_every_reference_page_and_to_nothing_missing():
    links = re.findall(r"\]\(([^)#]+)", (ROOT / "README.md").read_text(encoding="utf-8"))
    linked = {ROOT / link for link in links}
    assert [path for path in linked if not path.exists()] == []
    assert set((ROOT / "docs/reference").glob("*.md")) - linked == set()


@pytest.mark.parametrize("name", RELEASED.split())
def test_a_released_address_is_a_page_or_redirects_to_one(name, redirects):
    address = f"reference/{name}.md"
    assert (ROOT / "docs" / redirects.get(address, address)).is_file()
    assert address not in redirects or not (ROOT / "docs" / address).exists()


def test_every_benchmark_has_its_method_in_a_docstring():
    methods = quotes.docstrings(ROOT, "bench/benchmarks/*.py")
    assert [name for name in discover() if f"`{name}`" not in methods] == []
