"""Reads what the released commit, 20530bb, wrote. Never edit these files or make them again.

given.txt          `course checkout` of lessons 09, 12 and 16, less the earlier lessons' tests and
                   the Othello weights; and each lesson's files that hold an exercise
answers.txt        the body of each function in `answers/other.py`, to stand for a reader's
own.txt            a reader's two players, which ran in those workspaces, and a used hint
games.json         random games, as `engine.saved` and `engine.formats` wrote them
weights.json       files of weights (Othello's is made up, to be small), and the scores they gave
browser.json       the storage and the addresses after a visit to the built site, and what it showed
api.txt            each name on the API page, with its parameters
connect-four.json  the SHA-256 of each of the guide's files
"""

import json
import re
from pathlib import Path

from coursekit.model.source import Source

FOLDER = Path(__file__).parent


def text(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def data(name):
    return json.loads(text(f"{name}.json"))


def files(name, lesson):
    """The sections of NAME.txt that belong to a lesson. Each starts `==> LESSONS PATH`."""
    _, *parts = re.split(r"(?m)^==> ([\d ]+) (\S+)\n", text(f"{name}.txt"))
    sections = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return {path: body.encode() for lessons, path, body in sections if f"{lesson:02}" in lessons}


def answered(engine, lessons):
    """The files of `engine` that hold these lessons' exercises, with the reader's answers in."""
    written = {}
    for lesson in lessons:
        for exercise, body in files("answers", lesson).items():
            path, function = exercise.split(":")
            source = Source(path, written.get(path) or engine[path])
            written[path] = source.with_body(function, body.decode().rstrip())
    return written
