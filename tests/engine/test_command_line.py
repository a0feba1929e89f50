import json

import chess
import pytest

MATED = ["--moves", "f3 e5 g4 Qh4"]


def test_show_prints_the_state_as_json(engine):
    board = chess.Board()
    board.push_san("e4")
    assert json.loads(engine("show", "chess", "--moves", "e4", "--json").stdout) == {
        "position": board.fen(),
        "turn": 1,
        "legal_moves": sorted(move.uci() for move in board.legal_moves),
        "result": None,
        "reason": None,
    }
    ended = json.loads(engine("show", "chess", *MATED, "--json").stdout)
    assert (ended["result"], ended["reason"], ended["legal_moves"]) == ("0-1", "checkmate", [])


def test_perft_prints_the_count_alone_on_the_last_line(engine):
    lines = engine("perft", "chess", 2, "--divide").stdout.splitlines()
    assert (lines[0], lines[-1], len(lines)) == ("a2a3 20", "400", 21)


def test_best_finds_a_mate_and_says_what_it_cost(engine):
    answer = json.loads(
        engine("best", "chess", "--moves", "f3 e5 g4", "--depth", 2, "--json").stdout
    )
    assert list(answer) == ["move", "score", "depth", "nodes", "time_ms", "nps", "pv", "exact"]
    assert (answer["move"], answer["pv"], answer["exact"]) == ("d8h4", ["d8h4"], True)


def test_a_match_repeats_with_its_seed_and_takes_settings_for_each_player(engine):
    arguments = ("match", "chess", "minimax:depth=1", "first", "--games", 4, "--seed", 3, "--json")
    result = json.loads(engine(*arguments).stdout)
    assert result == json.loads(engine(*arguments).stdout)
    assert result["wins"] + result["draws"] + result["losses"] == 4
    assert result["score"] > 0.5


def test_play_survives_a_bad_move_undoes_and_ends_with_the_result(engine):
    played = engine(
        "play", "chess", "--player", "hash", stdin="undo\ne5\nd4\nundo\ne4\nBc4\nQf3\nQxf7\n"
    )
    assert "no move of yours to undo" in played.stdout
    assert "'e5' is not legal for White" in played.stdout
    assert played.stdout.endswith("Game over: 1-0 (checkmate)\n")


def test_the_computer_opens_when_you_take_black(engine):
    assert "hash plays b4" in engine("play", "chess", "--player", "hash", "--side", "black").stdout


def test_a_game_is_resumed_from_its_save(engine):
    for move in ("e4", "Bc4"):
        engine("play", "chess", "--player", "hash", "--save", "game.json", stdin=move)
    expected = engine("show", "chess", "--moves", "e4 e5 Bc4 Nc6").stdout
    assert engine("show", "chess", "--file", "game.json").stdout == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_is_read_however_an_editor_encoded_it(engine, tmp_path, encoding):
    save = {"version": 1, "game": "chess", "start": chess.STARTING_FEN, "moves": ["e2e4"]}
    (tmp_path / "game.json").write_text(json.dumps(save, indent=1), encoding, newline="\r\n")
    assert "Black to move" in engine("show", "chess", "--file", "game.json").stdout


def test_play_never_saves_over_a_file_that_is_not_a_game(engine, tmp_path):
    (tmp_path / "notes.txt").write_text("my notes")
    assert engine("play", "chess", "--save", "notes.txt", stdin="e4").returncode == 2
    assert (tmp_path / "notes.txt").read_text() == "my notes"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["show", "darts"], "no game called 'darts'"),
        (["show", "chess", "--position", "8/8/8/8/8/8/8/8 w - -"], "king"),
        (["show", "chess", "--position", ""], "0 fields"),
        (["show", "chess", "--moves", "e4 e4"], "move 2: 'e4' is not legal for Black"),
        (["show", "chess", "--moves", "1. e4 12"], "move 2: '12' is not a chess move"),
        (["show", "chess", "--file", "absent.json"], "cannot read absent.json"),
        (["show", "tree", "--position", "[" * 5000], "nested lists"),
        (["perft", "chess", "-1"], "depth"),
        (["perft", "chess", "deep"], "invalid int"),
        (["best", "chess", "--player", "nobody"], "choose from first"),
        (["best", "chess", "--depth", "0"], "depth"),
        (["best", "chess", "--time-ms", "nan"], "time"),
        (["best", "chess", "--evaluation", "vibes"], "no chess evaluation"),
        (["best", "chess", *MATED], "game is over"),
        (["match", "chess", "first", "hash", "--games", "3"], "even number"),
        (["match", "chess", "first:speed=2", "hash"], "speed=2"),
        (["play", "chess", "--side", "green"], "no side called"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(engine, arguments, cause):
    refused = engine(*arguments)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
    assert cause in refused.stderr
