"""A workspace with a player of the reader's own, whose move shows what it was given."""

import subprocess
import sys

from tests.support.driver import ROOT

PLAYER = '''\
"""Plays the move that a data file names, if it is compiled and has the right settings."""

from fractions import Fraction
from pathlib import Path

from engine import datafiles
from engine.game import Game
from engine.player import Choice, Player


class Booked(Player):
    name = "booked"
    games = ("chess",)

    def choose(self, game: Game) -> Choice:
        print("thinking about", Fraction(1, 2))
        own = self.settings
        compiled = not __file__.endswith(".py")
        wanted = Path(datafiles.FOLDER, "my book.txt").read_text().strip()
        if compiled and (own.evaluation, own.nodes, own.hash_mb) == ("material", 77, 2):
            for move in game.legal_moves():
                if game.move_text(move) == wanted:
                    return Choice(move)
        return Choice(min(game.legal_moves(), key=game.move_text))
'''
SPEC = "booked:evaluation=material,nodes=77,hash-mb=2"
BOOK = "engine/data/my book.txt"


def course(folder, *arguments):
    command = [sys.executable, "-P", "-m", "coursekit", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def succeeds(folder, *arguments):
    done = course(folder, *arguments)
    assert done.returncode == 0, done.stderr


def refusal(folder, *arguments):
    done = course(folder, *arguments)
    assert done.returncode == 2, done.stderr
    return done.stderr.splitlines()[-1]


def workspace_with_a_player(folder):
    succeeds(ROOT, "checkout", 17, folder)
    (folder / "engine/players/booked.py").write_text(PLAYER)
    (folder / BOOK).write_text("h7h5")
    return folder
