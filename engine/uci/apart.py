"""Runs a player that has no clock in a process of its own, since nothing else could stop it."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import engine
from engine import catalog
from engine.errors import InputError
from engine.game import Game
from engine.player import Choice, Player, Settings

GRACE_SECONDS = 0.5  # How long it still has after `stop`.
# What the player prints must not be taken for its answer.
SERVE = """\
import sys
answers, sys.stdout = sys.stdout.buffer, sys.stderr
from engine.uci.apart import serve
serve(sys.argv[1], sys.stdin.buffer, answers)
"""


class Apart(Player):
    """Stands in for the player called `name`, until it is closed."""

    process: subprocess.Popen[bytes] | None = None

    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(settings)
        self.name = name

    def prepare(self) -> None:
        if self.process is None:
            environment = os.environ | {"PYTHONPATH": str(Path(engine.__path__[0]).parent)}
            command, pipe = [sys.executable, "-P", "-c", SERVE, self.name], subprocess.PIPE
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment)
            self.ask(self.settings, None)

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def ask(self, settings: Settings, game: tuple[str, list[str]] | None) -> Choice:
        assert self.process and self.process.stdin and self.process.stdout
        try:
            pickle.dump((replace(settings, report=None, stop=None), game), self.process.stdin)
            self.process.stdin.flush()
            choice: Choice = pickle.load(self.process.stdout)
        except (EOFError, OSError):
            self.close()
            raise InputError(f"{self.name} failed: see its standard error") from None
        return choice

    def choose(self, game: Game) -> Choice:
        self.prepare()
        moves = [game.move_text(move) for move in game.history()]
        with ThreadPoolExecutor() as threads:
            answer = threads.submit(self.ask, self.settings, (game.start, moves))
            try:
                while not (self.settings.stop and self.settings.stop()):
                    if wait([answer], 0.01).done:
                        break
                return answer.result(GRACE_SECONDS)
            except TimeoutError:
                return Choice(game.legal_moves()[0])
            finally:
                if not answer.done():
                    self.close()


def serve(name: str, questions: BinaryIO, answers: BinaryIO) -> None:
    """Answer with one player, which can therefore remember things from move to move."""
    player = None
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        while True:
            settings, game = pickle.load(questions)
            player = player or catalog.new_player("chess", name, settings)
            player.settings = settings
            player.prepare()
            pickle.dump(game and player.move(catalog.new_game("chess", *game)), answers)
            answers.flush()
