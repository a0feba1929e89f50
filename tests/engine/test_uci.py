import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

import chess
import chess.engine
import pytest
from chess.engine import Limit, Mate
from hypothesis import given
from hypothesis import strategies as st

from engine.uci.clock import budget_ms
from engine.uci.go import read_go

COMMAND = [sys.executable, "-m", "engine", "uci"]
MATE_IN_TWO = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
MATED_IN_ONE = "kbK5/pp6/RP6/8/8/8/8/8 b - - 1 1"
CHECKMATE = "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"
QUEENS = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1"
STALEMATE = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"


@pytest.fixture
def client(compiled_root):
    with chess.engine.SimpleEngine.popen_uci(COMMAND, timeout=120, cwd=compiled_root) as engine:
        yield engine


@pytest.fixture
def script(engine, compiled_root):
    """Pipe lines into the engine, and return its lines."""

    def run(*lines, end="\n"):
        done = engine("uci", stdin=end.join(lines), root=compiled_root)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    return run


@contextmanager
def conversation(root):
    """Yield a function that sends a line, and returns the replies up to a given word."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(COMMAND, cwd=root, text=True, **pipes) as process:

        def say(line, until):
            print(line, file=process.stdin, flush=True)
            replies = []
            for reply in process.stdout:
                replies.append(reply.strip())
                if until in reply:
                    return replies
            pytest.fail(f"the engine ended without saying {until}: {replies}")

        try:
            yield say, process
        finally:
            process.kill()


def best_moves(lines):
    return [line.split()[1] for line in lines if line.startswith("bestmove")]


def complaints(lines):
    return "\n".join(line for line in lines if line.startswith("info string"))


def legal(*moves):
    board = chess.Board()
    for move in moves:
        board.push_uci(move)
    return {move.uci() for move in board.legal_moves}


@pytest.mark.parametrize(
    "limit",
    [
        Limit(depth=3),
        Limit(nodes=2000),
        Limit(time=0.002),
        Limit(white_clock=0.8, black_clock=0.01, white_inc=0.001, remaining_moves=20),
    ],
    ids=["depth", "nodes", "movetime", "clock"],
)
def test_a_client_plays_a_whole_game_and_every_line_is_legal(client, limit):
    board = chess.Board()
    while not board.is_game_over():
        played = client.play(board, limit, info=chess.engine.INFO_ALL)
        # python-chess leaves out a line that it cannot play.
        assert played.info["pv"][0] == played.move
        assert {"depth", "score", "nodes", "nps", "time"} <= played.info.keys()
        board.push(played.move)
    assert board.is_valid()


def test_depth_and_nodes_limit_the_search(client):
    with client.analysis(chess.Board(), Limit(depth=5)) as analysis:
        assert [info["depth"] for info in analysis] == [1, 2, 3, 4, 5, 5]
    assert 15_000 < client.analyse(chess.Board(), Limit(nodes=20_000))["nodes"] < 25_000


def test_a_new_game_forgets_the_table_and_a_new_position_does_not(client):
    nodes = [client.analyse(chess.Board(), Limit(depth=7), game=n)["nodes"] for n in (1, 1, 2)]
    assert nodes[1] < nodes[0] == nodes[2]


def test_the_hash_option_changes_the_table(client):
    assert (client.options["Hash"].min, client.options["Hash"].max) == (1, 1024)
    nodes = set()
    for size in (1, 64):
        client.configure({"Hash": size})
        nodes.add(client.analyse(chess.Board(), Limit(depth=12), game=size)["nodes"])
    assert len(nodes) == 2


def test_mates_are_counted_in_moves_for_the_mover(client):
    found = client.analyse(chess.Board(MATE_IN_TWO), Limit(mate=2))
    assert (found["score"].relative, found["pv"][0].uci()) == (Mate(2), "a1a6")
    assert client.analyse(chess.Board(MATED_IN_ONE), Limit(depth=6))["score"].relative == Mate(-1)


def test_a_search_for_a_mate_that_is_not_there_ends(client):
    assert not client.analyse(chess.Board(), Limit(mate=1))["score"].is_mate()


def test_searchmoves_restricts_one_search_only(client):
    board, poor = chess.Board(MATE_IN_TWO), chess.Move.from_uci("a1h1")
    assert client.play(board, Limit(depth=6), root_moves=[poor]).move == poor
    assert client.play(board, Limit(depth=12)).move.uci() == "a1a6"


def test_a_long_search_answers_isready_and_obeys_stop_and_quit(compiled_root):
    with conversation(compiled_root) as (say, process):
        say("go infinite", until="info depth 6")
        assert not best_moves(say("isready", until="readyok"))
        assert best_moves(say("stop", until="bestmove"))[0] in legal()
        say("go depth 64", until="info depth 6")
        say("quit", until="bestmove")
        assert process.wait(timeout=60) == 0


@pytest.mark.parametrize("lines", [1, 3])
def test_limits_and_stop_hold_within_the_first_ply(script, lines):
    setup = f"setoption name MultiPV value {lines}", f"position fen {QUEENS}"
    for go in (["go nodes 700"], ["go movetime 1"], ["go infinite", "joho stop", "go nodes 1"]):
        replies = script(*setup, *go)
        searched = [line for line in replies if line.startswith("info depth")]
        assert all(line.startswith("info depth 0 ") for line in searched)
        assert int(re.search(r"nodes (\d+)", searched[0])[1]) < 1_000_000
        assert chess.Move.from_uci(best_moves(replies)[0]) in chess.Board(QUEENS).legal_moves


def test_a_command_after_unknown_words_is_heard_during_a_search(compiled_root):
    with conversation(compiled_root) as (say, process):
        say("go infinite", until="info depth 3")
        assert not best_moves(say("joho isready", until="readyok"))
        assert best_moves(say("joho hoho stop", until="bestmove"))[0] in legal()
        say("go infinite\njoho quit", until="bestmove")
        assert process.wait(timeout=60) == 0


def test_multipv_gives_whole_sets_of_different_legal_lines_best_first(client):
    with client.analysis(chess.Board(), Limit(nodes=20_000), multipv=3) as analysis:
        infos = list(analysis)
    assert len(infos) > 9
    for at in range(0, len(infos), 3):
        lines = infos[at : at + 3]
        assert [line["multipv"] for line in lines] == [1, 2, 3]
        assert len({line["pv"][0] for line in lines}) == 3
        assert len({line["depth"] for line in lines}) == 1
        scores = [line["score"].relative for line in lines]
        assert scores == sorted(scores, reverse=True)
    assert analysis.wait().move == lines[0]["pv"][0] and lines[0]["nodes"] == 20_000

    board = chess.Board(MATED_IN_ONE)
    lines = client.analyse(board, Limit(depth=6), multipv=50)
    assert {line["pv"][0] for line in lines} == set(board.legal_moves)
    assert {line["score"].relative for line in lines} == {Mate(-1)}
    two = list(board.legal_moves)[:2]
    lines = client.analyse(board, Limit(depth=2), multipv=3, root_moves=two)
    assert {line["pv"][0] for line in lines} == set(two)


def test_a_bots_usual_settings_are_accepted(client):
    usual = {"Move Overhead": 100, "Threads": 4, "Hash": 256}
    client.configure(usual | {"SyzygyPath": "./syzygy/", "UCI_ShowWDL": True})
    board = chess.Board()
    for _ in range(4):
        board.push(client.play(board, Limit(white_clock=1, black_clock=1), ponder=True).move)
    assert board.is_valid()


def test_bench_prints_totals_that_a_testing_framework_can_read(script, engine, compiled_root):
    for lines in (script("bench"), engine("uci", "bench", root=compiled_root).stdout.splitlines()):
        nodes = re.fullmatch(r"(\d+) nodes [1-9]\d* nps", lines[-2])[1]
        assert lines[-1] == f"Signature: {nodes}"


@pytest.mark.parametrize("position", [MATE_IN_TWO, CHECKMATE])
def test_an_infinite_search_that_has_ended_still_waits_for_stop(compiled_root, position):
    with conversation(compiled_root) as (say, _):
        replies = say(f"position fen {position}\ngo infinite", until="score mate")
        for _ in range(20):
            replies += say("isready", until="readyok")
        assert not best_moves(replies)
        assert best_moves(say("stop", until="bestmove")) == [
            "0000" if position == CHECKMATE else "a1a6"
        ]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_piped_script_gets_every_search_in_full_and_in_order(script, end):
    lines = script(
        "uci", "", "go depth 8", "position startpos  moves\te2e4", "go depth 9", "stop", end=end
    )
    assert "uciok" in lines
    assert len(best_moves(lines)) == 2
    lines = script("go depth 8", "position startpos moves e2e4", "go depth 9", end=end)
    first, second = best_moves(lines)
    assert first in legal() and second in legal("e2e4")
    assert lines[-2].startswith("info depth 9 ")


def test_the_end_of_input_stops_an_infinite_search(script):
    assert len(best_moves(script("go depth 7", "go infinite"))) == 2


def test_a_stray_stop_does_not_cut_the_next_search_short(script):
    assert script("stop", "go infinite", "stop", "stop", "go depth 9")[-2].startswith(
        "info depth 9 "
    )


@pytest.mark.parametrize(("position", "score"), [(CHECKMATE, "mate 0"), (STALEMATE, "cp 0")])
def test_with_no_legal_move_the_best_move_is_null(script, position, score):
    lines = script(f"position fen {position}", "go depth 3")
    assert lines == [f"info depth 0 score {score}", "bestmove 0000"]


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (chess.STARTING_FEN, "g1f3 g8f6 f3g1 f6g8 " * 3),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 120 90", "a1a2"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1", ""),
    ],
)
def test_play_goes_on_through_a_draw(script, start, moves):
    board = chess.Board(start)
    for move in moves.split():
        board.push_uci(move)
    [move] = best_moves(script(f"position fen {start} moves {moves}", "go depth 4"))
    assert chess.Move.from_uci(move) in board.legal_moves


@pytest.mark.parametrize(
    "bad",
    [
        "",
        "fen",
        "fen 8/8/8/8/8/8/8/8 w - - 0 1",
        "startpos e2e4",
        "startpos moves e2e4 e7e5 e1e3",
        "startpos moves é",
    ],
)
def test_a_bad_position_is_reported_and_not_searched_and_the_next_one_is(script, bad):
    good = "position startpos moves e2e4"
    lines = script(good, f"position {bad}", "go depth 2", good, "go depth 2")
    assert "bad position" in lines[0]
    assert best_moves(lines)[0] == "0000"
    assert best_moves(lines)[1] in legal("e2e4")


def test_a_client_may_take_moves_back(script):
    lines = script(
        "position startpos moves e2e4 e7e5", "position startpos moves e2e4", "go depth 2"
    )
    assert best_moves(lines)[0] in legal("e2e4")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("xyzzy", "unknown command 'xyzzy'"),
        ("setoption name Hash value 0", "Hash must be from 1 to 1024"),
        ("setoption name hash", "Hash must be from 1 to 1024"),
        ("setoption name Contempt value 2", "no option called 'contempt'"),
        ("setoption name Threads value 2", "Threads has no effect: the search runs on one thread"),
        ("setoption name MultiPV value 0", "MultiPV must be from 1 to 256"),
        ("go depth x nodes 9", "depth takes a whole number"),
        ("go depth 1 searchmoves e2e5", "searchmoves"),
    ],
)
def test_a_bad_command_is_named_and_the_engine_carries_on(script, line, cause):
    lines = script(line, "joho isready")
    assert cause in complaints(lines)
    assert lines[-1] == "readyok"


def test_limits_of_nothing_still_get_a_legal_move(script):
    limits = ["depth 0", "nodes 0", "movetime 0", "wtime -5 btime 0 movestogo 0"]
    moves = best_moves(script(*(f"go {limit}" for limit in limits)))
    assert len(moves) == len(limits) and set(moves) <= legal()


def test_the_interpreted_engine_speaks_uci_too(engine):
    assert (
        best_moves(engine("uci", stdin=f"go depth 2{os.linesep}").stdout.splitlines())[0] in legal()
    )


def test_each_side_spends_from_its_own_clock_and_movetime_caps_it():
    clocks = ["wtime", "60000", "btime", "100", "winc", "1000"]
    go = read_go(clocks, pytest.fail)
    assert go.time_ms(0, 20) > 2000 and go.time_ms(1, 20) == 0
    assert read_go([*clocks, "movetime", "50"], pytest.fail).time_ms(0, 20) == 50


@given(st.integers(1, 10**7), st.integers(0, 10**5), st.none() | st.integers(-1, 200))
def test_a_move_never_spends_the_overhead(left, increment, moves_to_go):
    assert 0 <= budget_ms(left, increment, moves_to_go, 20) <= max(0, left - 20)


@pytest.mark.parametrize("left", [1000, 10_000, 300_000])
def test_sudden_death_lasts_two_hundred_moves_that_each_lose_three_milliseconds(left):
    for _ in range(200):
        left -= budget_ms(int(left), 0, None, 20) + 3
        assert left > 0


@pytest.mark.parametrize("player", ["first", "greedy", "minimax:depth=2", "deepening:nodes=300"])
def test_any_player_plays_as_it_does_on_the_command_line(compiled_root, engine, player):
    name, _, setting = player.partition(":")
    limits = [f"--{setting}"] if setting else []
    board = chess.Board()
    for move in ("e4", "d5", "Qg4"):
        board.push_san(move)
    best = engine("best", "chess", "--moves=e4 d5 Qg4", "--player", name, *limits, "--json")
    expected = json.loads(best.stdout)
    command = [*COMMAND, "--player", player, "--name", "Zoë's\nbot"]
    with chess.engine.SimpleEngine.popen_uci(command, timeout=120, cwd=compiled_root) as client:
        assert client.id["name"] == "Zoë's bot"
        clock = Limit(white_clock=600, black_clock=600)
        played = client.play(board, clock, info=chess.engine.INFO_ALL)
    assert (played.move.uci(), played.info["nodes"]) == (expected["move"], expected["nodes"])


def test_a_player_with_no_clock_can_be_stopped_and_then_plays_on(compiled_root):
    command = [*COMMAND, "--player", "minimax:depth=30"]
    with chess.engine.SimpleEngine.popen_uci(command, timeout=60, cwd=compiled_root) as client:
        with client.analysis(chess.Board()) as analysis:
            analysis.stop()
            assert analysis.wait().move in chess.Board().legal_moves
        assert client.play(chess.Board(MATE_IN_TWO), Limit(depth=4)).move.uci() == "a1a6"
        client.analysis(chess.Board())
        client.quit()


@pytest.mark.parametrize(
    "player", ["nobody", "greedy:evaluation=nobody", "selective:without=nobody", "greedy:nobody"]
)
def test_a_bad_player_is_refused_at_the_start(engine, player):
    done = engine("uci", "--player", player)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "nobody" in done.stderr
