"""`course match`, on the real engine: its entrants, its forfeits, its files and its processes."""

import io
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import chess.pgn
import pytest

from coursekit.build.archive import zip_bytes
from coursekit.build.cache import write_files
from coursekit.model.course import Course
from coursekit.workspace import FURNISHINGS, history
from engine.formats import games
from tests.released import frozen

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
COURSE = Course.load(ROOT)
MATCH = [sys.executable, "-P", "-m", "coursekit", "match"]
BOT = """\
import os, subprocess, sys, time
from engine.player import Choice, Player

class Bot(Player):
    name = "bot"

    def choose(self, game):
        # What it does is chosen from outside, so that one compiled engine serves every test.
        exec(os.environ.get("BOT_DOES", ""), globals() | {"game": game})
        return Choice(PICK(game.legal_moves(), key=game.move_text))
"""
# A chess program that answers `go` by running its argument.
UCI = """\
import sys, time, chess
for line in sys.stdin:
    word, *rest = line.split()
    if word == "position":
        board = chess.Board(" ".join(rest[1:7])) if rest[0] == "fen" else chess.Board()
        for move in line.partition(" moves ")[2].split():
            board.push_uci(move)
    elif word == "go":
        move = min(move.uci() for move in board.legal_moves)
        exec(sys.argv[1])
    answers = {"uci": "id name Mock\\nuciok", "isready": "readyok"}
    print(f"bestmove {move}" if word == "go" else answers.get(word, ""), flush=True)
"""


def uci(code="pass"):
    return "uci:" + shlex.join([sys.executable, "-c", UCI, code])


def with_bot(pick):
    bot = {"engine/players/bot.py": BOT.replace("PICK", pick).encode()}
    return FURNISHINGS | COURSE.checkpoint(0) | bot


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """A workspace whose bot plays as `first` does at the tag v1, and otherwise since."""
    folder = tmp_path_factory.mktemp("match") / "my wörk"
    write_files(folder, with_bot("min"))
    author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    for command in (["init"], ["add", "--all"], [*author, "commit", "-m", "One"], ["tag", "v1"]):
        history.plain_git(folder, *command)
    write_files(folder, with_bot("max"))
    return folder


@pytest.fixture
def match(course, monkeypatch, tmp_path):
    """Plays in `folder`. Gives the JSON, with the games and what went to standard error."""

    def run(*arguments, folder=ROOT, count=2):
        monkeypatch.chdir(folder)
        pgn = tmp_path / "games.pgn"
        pgn.unlink(missing_ok=True)
        done = course("match", *arguments, "--games", count, "--pgn", pgn, "--json")
        assert done.status == 0, done.err
        data = pgn.read_bytes()
        numbers = range(1, data.count(b"[Event ") + 1)
        records = [games.read(data, arguments[0], number) for number in numbers]
        return json.loads(done.out) | {"records": records, "err": done.err, "pgn": data.decode()}

    return run


def moves(result):
    return [record.game.history() for record in result["records"]]


@pytest.mark.parametrize("game", ["chess", "othello", "filler"])
def test_it_agrees_with_the_engines_own_match_and_its_games_open_again(game, match, course_process):
    terms = [game, "selective", "selective:nodes=150,seed=3", "--nodes=300", "--seed=5"]
    own = json.loads(course_process("engine", "match", *terms, "--games=8", "--json").stdout)
    result = match(*terms, "--jobs=2", count=8)
    assert {key: result[key] for key in own} == own
    assert (result["forfeits"], result["llr"], result["sprt"]) == ([0, 0], None, None)
    assert sorted(int(it.headers["Round"]) for it in result["records"]) == [*range(1, 9)]
    points = 0
    for played, headers, comments in result["records"]:
        starter = headers["Black" if game == "othello" else "White"]
        points += played.outcome().points(int(starter != "selective"))
        assert "/" in comments[played.ply - 1]
    assert points == 8 * own["score"]


def test_a_revision_a_folder_and_a_zip_each_play_their_own_code(work, match, tmp_path):
    write_files(tmp_path / "anna@home", with_bot("min"))
    zipped = {f"ply-main/{path}": data for path, data in with_bot("min").items()}
    (tmp_path / "anna.zip").write_bytes(zip_bytes(zipped | {"__MACOSX/._x": b""}))
    old = moves(match("chess", "first", "first", folder=work))
    for where in ("v1", "HEAD:seed=1", tmp_path / "anna@home", tmp_path / "anna.zip"):
        assert moves(match("chess", f"bot@{where}", "first", folder=work)) == old
    assert moves(match("chess", "bot", "first", folder=work / "engine")) != old


def test_a_workspace_from_the_release_plays(match, tmp_path):
    given = frozen.files("given", 9)
    write_files(
        tmp_path / "old", given | frozen.answered(given, range(10)) | frozen.files("own", 9)
    )
    result = match("chess", f"mine@{tmp_path / 'old'}", "random", "--depth=2")
    assert (result["forfeits"], result["losses"]) == ([0, 0], 0)


@pytest.mark.parametrize(
    ("does", "reason"),
    [
        ("1 / 0", "bot crashed: ZeroDivisionError: division by zero (engine/players/bot.py, line"),
        ("os._exit(7)", "bot crashed: it exited with status 7"),
        ("input()", "bot crashed: EOFError"),
        ("game.play(game.legal_moves()[0])", "bot made an illegal move"),
        ("while True: print('thinking')", "bot ran out of time: no answer in 0.5 seconds"),
        ("os.fork() and os._exit(3); time.sleep(60)", "bot crashed: it exited with status 3"),
    ],
)
def test_a_fault_loses_that_game_and_the_match_goes_on(does, reason, work, match, monkeypatch):
    match("chess", "first", "first", folder=work)  # It is compiled while it behaves.
    monkeypatch.setenv("BOT_DOES", does)
    result = match("chess", "first", "bot", "--patience=0.5", "--nodes=9", folder=work)
    assert (result["wins"], result["forfeits"]) == (2, [0, 2])
    assert result["err"].count(reason) == 2
    assert [it.headers["Result"] for it in result["records"]] == ["1-0", "0-1"]
    assert all(reason in it.comments[it.game.ply] for it in result["records"])


def test_a_process_is_kept_until_it_fails_and_may_print(work, match, monkeypatch, tmp_path):
    match("chess", "first", "first", folder=work)
    log = tmp_path / "log"
    does = f"""
print('{{"fault": "no"}}', flush=True); os.write(1, b"\\xff"); first = not os.path.exists("{log}")
with open("{log}", "a") as log: print(os.getpid(), file=log)
assert not first"""
    monkeypatch.setenv("BOT_DOES", does)
    assert match("chess", "bot", "first", folder=work, count=6)["forfeits"] == [1, 0]
    assert len(set(log.read_text().split())) == 2


def test_a_uci_program_plays_and_python_chess_reads_the_games(match):
    says = "assert rest == ['nodes', '200']; print('info depth 3 score mate -2 string cp 5')"
    result = match("chess", "selective", uci(says), "--nodes=200")
    assert (result["wins"], result["forfeits"]) == (2, [0, 0])
    stream = io.StringIO(result["pgn"])
    for _ in range(2):
        game = chess.pgn.read_game(stream)
        assert (game.errors, game.end().board().is_checkmate()) == ([], True)
        assert "mated in 2/3 " in " ".join(str(game).split())


@pytest.mark.parametrize(
    ("does", "reason"),
    [("move = 'e1e8'", "illegal move: 'e1e8'"), ("time.sleep(5)", "no answer in 1.02 seconds")],
)
def test_the_referee_keeps_the_rules_and_the_time_itself(does, reason, match):
    result = match("chess", uci(does), "first", "--time-ms=10", "--jobs=2")
    assert (result["losses"], result["forfeits"], result["err"].count(reason)) == (2, [2, 0], 2)


@pytest.mark.parametrize("game", ["othello", "filler"])
def test_a_forfeited_game_opens_again_with_its_result(game, match):
    result = match(game, "minimax:depth=30", "first", "--patience=0.3", "--jobs=2")
    assert {it.headers["Round"]: it.headers["Result"] for it in result["records"]} == {
        "1": "0-1",
        "2": "1-0",
    }


def test_a_sequential_test_stops_at_the_same_pair_with_any_jobs(match):
    terms = ["filler", "greedy", "random", "--sprt=0,100"]
    one, two = match(*terms, count=400), match(*terms, "--jobs=3", count=400)
    assert (one["sprt"], one["games"] % 2, one["llr"] > 2.94) == ("H1", 0, True)
    assert len(one["records"]) == one["games"] < 400
    assert (moves(one), one["llr"]) == (moves(two), two["llr"])
    assert match("filler", "random", "greedy", "--sprt", "-5,100", count=400)["sprt"] == "H0"
    assert match(*terms, count=4)["sprt"] is None


@pytest.mark.parametrize(
    ("game", "text", "starts"),
    [
        ("chess", '[Event "a"]\n\n1. e4 e5 *\n\n[Event "b"]\n\n1. d4 *\n', ["e2e4 e7e5", "d2d4"]),
        ("chess", "4k3/8/8/8/8/8/8/R3K3 w - -\n4k3/8/8/8/8/8/8/Q3K3 b - -\n", ["a1a2", "e8d7"]),
        ("othello", "f5d6c4d3c2b3b4b5\nf5f4g3g6f3g4e3e2\n", ["f5 d6 c4 d3 c2", "f5 f4 g3 g6"]),
    ],
)
def test_openings_come_from_a_file_in_order_and_go_round(game, text, starts, match, tmp_path):
    (tmp_path / "book").write_text(text)
    result = match(game, "first", "first", "--openings", tmp_path / "book", count=6)
    lines = [" ".join(map(it.game.move_text, it.game.history())) for it in result["records"]]
    wanted = [starts[pair] for pair in (0, 0, 1, 1, 0, 0)]
    assert [line[: len(start)] for line, start in zip(lines, wanted, strict=True)] == wanted
    assert "after game 4 they repeat" in result["err"]


def test_games_are_added_after_those_that_a_file_holds(course, tmp_path):
    pgn, mine = tmp_path / "games.pgn", '[Event "Mine"]\n\n1. e4 *'
    pgn.write_text(mine)
    assert course("match", "chess", "first", "random", "--games=2", "--pgn", pgn).status == 0
    assert pgn.read_text().startswith(mine)
    found = [entry.headers["Event"] for entry in games.entries(pgn.read_bytes(), "chess")]
    assert found == ["Mine", "course match", "course match"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("go first first", "there is no game called 'go'"),
        ("chess frist first", "there is no chess player called 'frist'"),
        ("chess greedy:evaluation=x first", "there is no chess evaluation called 'x'"),
        ("chess first:deep=1 first", "cannot read 'deep=1'"),
        ("chess first@ first", "is not an entrant"),
        ("chess first@nowhere first", "nowhere is not a folder or a zip"),
        ("chess first@. first", "holds no engine/__init__.py"),
        ("chess first@notes.txt first", "cannot be read as a zip"),
        ("chess first@leaves.zip first", "leaves its folder: 'engine/../../out.py'"),
        ("chess uci:./nothing first", "no such program"),
        ("othello uci:git first", "UCI is for chess"),
        ("chess first first --games=3", "an even number"),
        ("chess first first --nodes=0", "must be a positive number"),
        ("chess first first --sprt=5,0", "the lower first"),
        ("chess first first --sprt=nan,1", "the lower first"),
        ("chess first first --openings=notes.txt", "notes.txt: opening 1: the game is over"),
        ("chess first first --openings=nothing", "cannot read nothing"),
        ("chess first first --pgn=notes.txt", "something other than PGN"),
        ("chess first first --pgn=no/where.pgn", "No such file"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, says, refusal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("f3 e5 g4 Qh4")
    leaves = {"engine/__init__.py": b"", "engine/../../out.py": b""}
    Path("leaves.zip").write_bytes(zip_bytes(leaves))
    assert says in refusal("match", *arguments.split())


def test_the_referee_has_the_courses_engine_compiled_even_beside_a_readers(work):
    code = """
import sys
from coursekit.cli import main
main(["match", "chess", "first", "first", "--games=2"])
print(sys.modules["engine.chess.game"].__file__)"""
    said = subprocess.check_output([sys.executable, "-c", code], cwd=work, text=True)
    assert not said.strip().endswith(".py")


def is_running(pid):
    listed = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True)
    return listed.stdout.strip()[:1] not in ("", "Z")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_match_keeps_its_games_and_leaves_no_process(stop, tmp_path):
    pgn, log = tmp_path / "games.pgn", tmp_path / "log"
    does = f"""
import os, subprocess
if "Result" in open({str(pgn)!r}).read():
    sleep = [sys.executable, "-c", "import time; time.sleep(100)"]
    pids = [subprocess.Popen(sleep, start_new_session=new).pid for new in (False, True)]
    print(os.getpid(), os.getppid(), *pids, file=open({str(log)!r}, "w"), flush=True)
    time.sleep(100)"""
    command = [*MATCH, "chess", uci(does), "random", "--pgn", pgn, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            wait_until(lambda: log.exists() and log.read_text().endswith("\n"))
        finally:
            os.killpg(process.pid, stop)
        out, _ = process.communicate(timeout=20)
    wait_until(lambda: not any(map(is_running, log.read_text().split())))
    assert games.read(pgn.read_bytes(), "chess").game.is_over()
    if stop != signal.SIGKILL:
        assert (process.returncode, json.loads(out)["forfeits"]) == (130, [0, 0])
        assert json.loads(out)["games"] == pgn.read_text().count("[Event ")


def test_what_a_bot_starts_while_it_is_being_compiled_ends_too(tmp_path):
    log = tmp_path / "log"
    does = f"""
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
print(os.getpid(), child.pid, file=open({str(log)!r}, "w"), flush=True)
time.sleep(100)"""
    # The comment makes it an engine that no cache has seen.
    write_files(tmp_path / "new", with_bot(f"  # {time.time()}\n min"))
    command = [*MATCH, "chess", f"bot@{tmp_path / 'new'}", "first"]
    with subprocess.Popen(command, env=os.environ | {"BOT_DOES": does}) as process:
        try:
            wait_until(lambda: log.exists() and log.read_text().endswith("\n"))
        finally:
            process.kill()
    wait_until(lambda: not any(map(is_running, log.read_text().split())))
