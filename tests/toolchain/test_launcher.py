"""`course launcher`, with python-chess as the chess program."""

import subprocess

import chess
import chess.engine
import pytest

from coursekit.build.cache import write_files
from tests.released import frozen
from tests.support.shipping import BOOK, SPEC, refusal, succeeds, workspace_with_a_player

pytestmark = pytest.mark.slow
NAME = "Zoë's $HOME `bot`"


def reply(launcher, *moves):
    board = chess.Board()
    for move in moves:
        board.push_san(move)
    with chess.engine.SimpleEngine.popen_uci([launcher], timeout=300, cwd="/", env={}) as client:
        return client.id["name"], client.play(board, chess.engine.Limit(time=5)).move.uci()


def test_a_launcher_plays_the_workspaces_player_from_anywhere(tmp_path):
    work = workspace_with_a_player(tmp_path / "l'été d'un $bot")
    launcher = tmp_path / "mes échecs" / "my bot"
    assert "nobody" in refusal(work, "launcher", launcher, "--player", "nobody")
    assert not launcher.parent.exists()
    assert "not a launcher" in refusal(work, "launcher", "README.md")
    succeeds(work, "launcher", launcher)
    succeeds(work, "launcher", launcher, "--player", SPEC, "--name", NAME)
    assert reply(launcher, "e4") == (NAME, "h7h5")

    (work / BOOK).write_text("g7g5")
    script = "position startpos moves e2e4\ngo\n"
    done = subprocess.run([launcher], input=script, env={}, capture_output=True, text=True)
    *reports, last = done.stdout.splitlines()
    assert ([line.split()[0] for line in reports], last) == (["info"], "bestmove g7g5")
    assert "thinking about" in done.stderr

    work.rename(tmp_path / "elsewhere")
    done = subprocess.run([launcher], env={}, capture_output=True, encoding="utf-8")
    assert (done.returncode, f"no longer at {work}" in done.stderr) == (2, True)


def test_a_workspace_of_the_release_gets_its_player_too(tmp_path):
    work, launcher = tmp_path / "work", tmp_path / "bot"
    given = frozen.files("given", 12)
    write_files(work, given | frozen.files("own", 12))
    succeeds(work, "launcher", launcher, "--player", "mine:depth=2", "--name", "Old")
    assert reply(launcher, "e4", "d5", "Qg4") == ("Old", "c8g4")

    session = "engine/uci/session.py"
    (work / session).write_bytes(given[session] + b"# Mine\n")
    assert "course checkout 12" in refusal(work, "launcher", launcher, "--player", "mine")
