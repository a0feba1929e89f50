"""A made-up course of three lessons, small enough to check by eye, and ways to drive it."""

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

from coursekit.cli import main

COUNTING = '''\
"""Sums."""

from engine.double import twice

# Where counting starts.
FIRST = 1


def add(a, b):
    """Return the sum."""
    # The secret is the plus sign.
    return a + b


class Counter:
    @staticmethod
    def quadruple(
        number,
    ):
        return twice(twice(number))
'''
MAIN = """\
import json, os, sys
from engine import double

if "--fail" in sys.argv:
    print("no such thing", file=sys.stderr)
    sys.exit(2)
if "--facts" in sys.argv:
    compiled = not double.__file__.endswith(".py")
    print(json.dumps([sys.argv[1:], sys.stdin.read(), os.getcwd(), compiled]))
print("twice 21 is", double.twice(21))
"""
CATALOG = """\
class Taker:
    name = "taker"

def game_names():
    return ["nim"]

def player_types(game):
    return [Taker]
"""
MKDOCS = """\
site_name: Tiny
strict: true
validation: {anchors: warn}
plugins: [course]
markdown_extensions:
  [admonition, tables, pymdownx.details, pymdownx.superfences, pymdownx.tabbed]
nav:
  - Home: index.md
  - Lessons: lessons/
"""


def manifest(title, files, exercises=(), extra=""):
    text = f'title = "{title}"\nsummary = "All about {title}."\n'
    for file in files:
        text += f'[[files]]\npath = "engine/{file}"\npurpose = "Holds {file}"\n'
    for file, function in exercises:
        text += f'[[exercises]]\nfile = "engine/{file}"\nfunction = "{function}"\n'
        text += 'task = "Write it."\nhints = ["Think.", "Think *harder*."]\n'
    return text + extra


def wrong(function, mistake, old, new, says):
    return f'[[{function}]]\nmistake = "{mistake}"\nold = "{old}"\nnew = "{new}"\nsays = "{says}"\n'


TINY = {
    "engine/__init__.py": "",
    "engine/__main__.py": MAIN,
    "engine/catalog.py": CATALOG,
    "engine/double.py": "def twice(number):\n    return number * 2\n",
    "engine/double.pxd": "cpdef long twice(long number)\n",
    "engine/counting.py": COUNTING,
    "engine/greeting.py": 'WORD = "hello"\n',
    "lessons/support/__init__.py": "",
    "lessons/support/numbers.py": "SEVEN = 7\n",
    "lessons/00-double/lesson.toml": manifest(
        "Doubling",
        ["__init__.py", "__main__.py", "catalog.py", "double.py", "greeting.py"],
        [("double.py", "twice")],
        '[[boards]]\ngame = "nim"\nopponents = ["taker"]\n',
    ),
    "lessons/00-double/engine/greeting.py": 'WORD = "hi"\n',
    "lessons/00-double/test_double.py": (
        "from engine.double import twice\nfrom lessons.support.numbers import SEVEN\n"
        "def test_double():\n    assert twice(SEVEN) == 14, 'Not a square'\n"
    ),
    "lessons/00-double/answers/wrong.toml": wrong("twice", "a power", "*", "**", "Not a square"),
    "lessons/00-double/answers/other.py": "def twice(number):\n    return number + number\n",
    "lessons/01-count/lesson.toml": manifest(
        "Counting", ["counting.py"], [("counting.py", "add"), ("counting.py", "Counter.quadruple")]
    ),
    "lessons/01-count/test_count.py": (
        "from engine.counting import Counter, add\n"
        "def test_add():\n    assert add(2, 3) == 5, 'Use plus'\n"
        "def test_quadruple():\n    assert Counter.quadruple(2) == 8, 'Double it again'\n"
    ),
    "lessons/01-count/answers/wrong.toml": (
        wrong("add", "a product", "return a", "return b * a", "Use plus")
        + wrong("Counter.quadruple", "one doubling", "twice(number)", "number", "Double it again")
    ),
    "lessons/01-count/answers/other.py": (
        "def add(a, b):\n    return sum([a, b])\n"
        "class Counter:\n    def quadruple(number):\n        return number << 2\n"
    ),
    "lessons/02-greet/lesson.toml": manifest("Greeting", ["greeting.py"]),
    "lessons/02-greet/test_greet.py": (
        "from engine.greeting import WORD\ndef test_word():\n    assert WORD == 'hello'\n"
    ),
    "mkdocs.yml": MKDOCS,
    "docs/index.md": "# Home\n\n@@ lessons\n",
    "docs/lessons/00-double.md": "# Doubling\n",
    "docs/lessons/01-count.md": "# Counting\n\n@@ snippet engine/counting.py add\n",
    "docs/lessons/02-greet.md": "# Greeting\n",
    "docs/data/speed.json": '{"runs": [{"Name": "a|b", "Nodes a second": 12345, "x": 0.256}]}',
}


@dataclass
class Folder:
    root: Path

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def replace(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """The made-up course, as the current folder."""
    folder = Folder(tmp_path / "tiny cöurse")
    for name, text in TINY.items():
        folder.write(name, text)
    monkeypatch.chdir(folder.root)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return folder


@pytest.fixture
def course(capfd):
    """Runs the `course` command in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capfd.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def workspace(tiny, course, monkeypatch):
    """The starter of lesson 01, as the current folder."""
    folder = tiny.root / "my work"
    assert course("checkout", 1, folder, "--starter").status == 0
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def refusal(course):
    """Runs a command that must be refused, and returns its one line of error."""

    def run(*arguments):
        done = course(*arguments)
        assert (done.status, done.err.count("\n")) == (2, 1), done
        return done.err

    return run


@pytest.fixture
def course_process():
    """Runs the `course` command as a process of its own."""

    def run(*arguments, cwd=None, stdin=""):
        command = [sys.executable, "-P", "-m", "coursekit", *map(str, arguments)]
        return subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, text=True)

    return run


@pytest.fixture
def git():
    def run(folder, *arguments):
        return subprocess.check_output(["git", *arguments], cwd=folder, text=True).strip()

    return run
