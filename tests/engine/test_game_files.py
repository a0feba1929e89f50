import json
import random

import pytest

from engine import catalog, files, saved
from engine.errors import InputError
from engine.formats import games
from engine.formats.record import Record

GAMES = ["chess", "othello", "filler", "tree"]
BOARD = catalog.new_game("othello", moves=["f5"]).position()
ROWS = [BOARD[start : start + 8] for start in range(0, 64, 8)]
# Black takes c1, White must pass, and Black takes c3 and every disc.
CORNER = "XO" + "-" * 14 + "XO" + "-" * 46 + " X"
GGS = catalog.new_game("othello").position().replace("X", "*")
DEAL = catalog.new_game("filler", seed=4).position()


def read(text, name, number=1):
    return games.read(text.encode(), name, number)


def moves_of(game):
    return " ".join(map(game.move_text, game.history()))


def random_game(name, seed):
    """Some moves of a game, or all of them, from its usual start or a later position."""
    rng, game = random.Random(seed), catalog.new_game(name, seed=seed)
    for plies in (rng.choice([0, 1]), rng.choice([0, 1, 9, 130, 130])):
        game = catalog.new_game(name, game.position())
        while game.ply < plies and not game.is_over():
            game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize(
    "text",
    [
        "f5d6c3d3",
        "F5d6C3d3\n",
        "f5 d6\nc3 d3",
        "f5d6\nc3d3",
        "F5, D6, C3, D3",
        "f5-d6\u2013c3-d3",
        "1. f5 d6 2. c3 d3 *",
        "1.F5 2.D6 3.C3! 4.D3",
        "1.f5d62.c3d3",
        "f5d6 +2 c3d3 -0.5",
        "The Tiger\n----------------\n\nf5d6c3d3 40-24",
        f"{GGS} F5D6C3D3",
        f"8 {GGS} 1. f5 d6 2. c3 d3",
        f"(;GM[Othello]BO[8 {GGS}]B[F5//1.2]W[d6/-0.50]\nB[c3] W[D3/1/2];)",
        '[Black "A"]\n[Result "24-40"]\n1. F5 D6\n2. C3 {then} D3\n',
    ],
)
def test_an_othello_transcript_is_read_however_it_is_written(text):
    assert moves_of(read(text, "othello").game) == "f5 d6 c3 d3"


@pytest.mark.parametrize(
    "moves", ["c1c3", "c1 pass c3", "C1PAC3", "c1--c3", "c1 PS c3", "1. c1 -- 2. c3 -- 3. -- 64-0"]
)
def test_a_pass_may_be_written_or_left_out(moves):
    assert moves_of(read(f"{CORNER}\n{moves}", "othello").game) == "c1 pass c3"


@pytest.mark.parametrize(
    "text",
    [
        BOARD.lower(),
        BOARD.replace(" ", ""),
        BOARD.replace(" ", "\n"),
        BOARD.replace("-", ".").replace("X", "*"),
        f"% a suite\n{BOARD}; D6:+0; F4:-8;",
        "\n".join([*ROWS, "White to move"]),
        "/".join(ROWS) + " w",
        BOARD.replace("-", "\u2013"),
        "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1",
        "\n".join(
            ["|  1: F5/0.00", "|ann (1720.0 *) 05:00", "|", "|   A B C D E F G H"]
            + [f"| {n} {' '.join(row)} {n} ".replace("X", "*") for n, row in enumerate(ROWS, 1)]
            + ["|   A B C D E F G H", "|", "|O to move"]
        ),
        "  A B C D E F G H\n"
        + "".join(
            f"{n} {' '.join(row)} {n}{'  O to move' * (n == 2)}\n" for n, row in enumerate(ROWS, 1)
        ),
        "\n".join([*map(" ".join, ROWS), "O"]),
    ],
)
def test_an_othello_board_is_read_however_it_is_written(text):
    assert read(text, "othello").game.start == BOARD


def test_each_line_of_an_obf_file_is_a_board_however_it_begins():
    rng = random.Random(0)
    boards = ["".join(rng.choices("XO--", k=64)) + rng.choice([" X", " O"]) for _ in range(40)]
    text = "".join(board + rng.choice(["\n", ";\n", "; A1:+2;\nWhite wins\n"]) for board in boards)
    assert [read(text, "othello", n).game.start for n in range(1, 41)] == boards


def as_ggf(game, facts="", passes=True):
    first = "XO".index(game.start[-1])
    moves = "".join(
        f"{'BW'[(first + ply) % 2]}[{move.replace('pass', 'PA')}//0.1]"
        for ply, move in enumerate(moves_of(game).split())
        if passes or move != "pass"
    )
    return f"(;GM[Othello]{facts}BO[8 {game.start.replace('X', '*')}]{moves};)"


def test_a_file_of_ggf_gives_each_game_and_a_damaged_one_spares_the_rest():
    played = [random_game("othello", seed) for seed in range(12)]
    played += [catalog.new_game("othello", CORNER, ["c1", "c3"])] * 2
    records = [as_ggf(game, passes=n % 2) for n, game in enumerate(played)]
    text = "1 (;GM[Othello]PB[cut\n" + "".join(
        f"2 {a}{b}\n" for a, b in zip(records[::2], records[1::2], strict=True)
    )
    assert len(list(games.entries(text.encode(), "othello"))) == 15
    for number, game in enumerate(played, start=2):
        assert read(text, "othello", number).game.position() == game.position()


@pytest.mark.parametrize(
    ("facts", "headers"),
    [
        (r"PB[A \] B]PW[C;)]RE[?]", {"Black": "A ] B", "White": "C;)"}),
        ("DT[2003.12.15_13:24:03.MST]RE[-12.000]", {"Date": "2003.12.15", "Result": "26-38"}),
        ("RE[+64.00:r]", {"Result": "1-0"}),
        ("TY[8k]RE[-1.50]", {"Margin": "-1.50"}),
    ],
)
def test_ggf_s_facts_become_headers(facts, headers):
    assert read(as_ggf(catalog.new_game("othello"), facts), "othello").headers == headers


def test_a_list_of_transcripts_has_a_game_on_each_line():
    text = "f5d6c3\nf5a1\n\nd3c5"
    assert [moves_of(read(text, "othello", n).game) for n in (1, 3)] == ["f5 d6 c3", "d3 c5"]


@pytest.mark.parametrize(
    "text", [DEAL.upper(), DEAL.replace("/", "\r\n"), DEAL.replace("/", "\n").replace(" ", "\n")]
)
def test_a_filler_board_may_be_in_either_case_on_one_line_or_seven(text):
    assert read(f"Board 4\n{text}\n", "filler").game.start == DEAL


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("othello", "f5d6a1", "move 3: 'a1' is not a legal move"),
        ("othello", "f5d6c", "move 3: 'c' is not a move"),
        ("othello", "f5d6i9c3", "move 3: 'i9'"),
        ("othello", "1. f5 d6 2. -- d3", "move 2: 'pass' is not a legal move"),
        ("othello", "f5 d6\nc3 d3\nf5 f4", "move 5: 'f5'"),
        ("othello", f"{CORNER}\nc1c3 0-64", "given as 0-64, but the game ends 1-0"),
        ("othello", '[Variant "Anti"]\n1. f5', "variant 'Anti'"),
        ("othello", f"(;GM[Othello]BO[8 {GGS}]W[f5];)", "side that is not to move"),
        ("othello", f"(;GM[Othello]BO[8 {GGS}]B[f5]", "lost its end"),
        ("othello", f"(;GM[Othello]BO[8 {GGS}]B[f5]W d6];)", "damaged at 'W d6"),
        ("othello", f"(;GM[Othello]TY[8a]BO[8 {GGS}];)", "variant 'Anti'"),
        ("othello", f"(;GM[Othello]BO[10 {'-' * 100} *];)", "size is '10'"),
        ("othello", "(;GM[Othello]B[f5];)", "no board"),
        ("othello", "(;FF[4]GM[2];B[f5])", "SGF"),
        ("othello", BOARD[:64] + "\nb3", "X or O to move"),
        ("othello", BOARD[1:], "64 squares, not 63"),
        ("othello", BOARD[:64], "X or O to move"),
        ("othello", "?" + BOARD[1:], "a1 must be"),
        ("othello", saved.save(catalog.new_game("chess")), "a game of chess, not of othello"),
        ("filler", DEAL[9:], "7 rows"),
        ("filler", DEAL[:-2], "mover"),
        ("filler", f"{DEAL}\nmauve", "move 1: 'mauve' is not a colour"),
        ("filler", "r g b", "must begin with its position"),
        ("tree", "hello", "neither a position nor a list of moves"),
        ("chess", " \n", "empty"),
        ("chess", "{only a comment}", "no game here"),
        ("chess", "PK\3\4\24\0\0\0\10", "not a text file"),
        ("chess", '{"version": 2}', "newer"),
        ("chess", '{"version": 1, "ga', "not JSON"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(name, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, name)


@pytest.mark.parametrize("name", GAMES)
def test_every_export_reads_back(name):
    for seed in range(12):
        game = random_game(name, seed)
        for form in games.exports(Record(game, {"White": "Réti"}, {0: "Hello"})):
            back = read(form.text, name)
            assert back.game.position() == game.position(), form
            if form.name not in ("Position", "FEN"):
                assert (back.game.start, moves_of(back.game)) == (game.start, moves_of(game))
            if form.name in ("PGN", "Saved game"):
                assert (back.headers["White"], back.comments) == ("Réti", {0: "Hello"})


def test_each_limit_is_exact():
    def nested(depth):
        inner = "[" * (depth - 1) + '"[\\"["' + "]" * (depth - 1)
        return saved.save(catalog.new_game("chess"))[:-1] + f', "extra": {inner}}}'

    assert read(nested(200), "chess").game.ply == 0
    assert read("1. e4 " + "(" * 200 + ")" * 200, "chess").game.ply == 1
    assert read("1. e4 {" + "x" * 19_999_992 + "}", "chess").game.ply == 1
    long_save = {"version": 1, "game": "chess", "start": "", "moves": ["e4"] * 20_001}
    for text, cause in [
        (nested(201), "nested more than 200"),
        (" " * 20_000_001, "larger than 20 MB"),
        (json.dumps(long_save), "longer than 20,000 plies"),
    ]:
        with pytest.raises(InputError, match=cause):
            read(text, "chess")


def test_a_long_game_is_refused_at_the_move_that_passes_the_limit(monkeypatch):
    monkeypatch.setattr("engine.formats.text.MAX_PLIES", 3)
    assert read("1. e4 e5 2. Nf3", "chess").game.ply == 3
    with pytest.raises(InputError, match="longer than 3 plies"):
        read("1. e4 e5 2. Nf3 Nc6 3. nonsense", "chess")


SPLINTERS = [
    *'{}()[]";%$*.-/\\ \n\r\0½…♘²٣',
    *["1-0", "0.5 - 0.5", "٣-1", "1.", "9" * 5000, '[FEN "', '[Result "', '"]', "--", "\n\n"],
]


@pytest.mark.parametrize("name", GAMES)
def test_a_damaged_file_is_read_or_refused_in_one_line(name):
    rng = random.Random(name)
    records = [Record(random_game(name, seed), {}, {1: "a note"}) for seed in range(8)]
    samples = [form.text for one in records if one.game.ply < 70 for form in games.exports(one)]
    samples.append(samples[1].strip() + ' bm e4; id "x"; hmvc 1;\n')
    outcomes = set()
    for _ in range(1200):
        data = bytearray(rng.choice(samples).encode(rng.choice(["utf-8"] * 9 + ["utf-16"])))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            piece = rng.choice([rng.choice(SPLINTERS), rng.choice(samples), ""]).encode()
            data[at : at + rng.choice([0, 0, 1, 3, 40, 999])] = rng.choice(
                [piece, piece, rng.randbytes(1)]
            )
        try:
            record = games.read(bytes(data), name, rng.choice([1, 1, 1, 2]))
        except InputError as error:
            assert len(str(error).splitlines()) == 1 and len(str(error)) < 300, data
            outcomes.add("refused")
        else:
            again = read(games.exports(record)[0].text, name)
            assert again.game.position() == record.game.position(), data
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_a_saved_pgn_may_be_saved_over_whatever_the_order_of_its_headers(tmp_path):
    game, path = catalog.new_game("othello", BOARD, ["d6"]), tmp_path / "game.pgn"
    lines = files.text_for(path, game).splitlines(keepends=True)
    path.write_text("".join(lines[:7] + lines[9:6:-1] + lines[10:]))
    files.check_replaceable(path, game)
    path.write_text("".join(['[ECO "?"]\n', *lines]))
    with pytest.raises(InputError, match="would overwrite"):
        files.check_replaceable(path, game)


def shown(engine, *arguments):
    return json.loads(engine("show", *arguments, "--json").stdout)["position"]


def test_the_command_line_takes_the_same_forms(engine, tmp_path):
    (tmp_path / "two.pgn").write_text('[Event "a"]\n1. e5 *\n[Event "b"]\n1. d4 *', "utf-16")
    refused = engine("show", "chess", "--file", "two.pgn")
    message = "error: two.pgn: move 1: 'e5' is not legal for White\n"
    assert (refused.returncode, refused.stderr) == (2, message)
    fen = catalog.new_game("chess", moves=["d4", "d5"]).position()
    assert shown(engine, "chess", "--file", "two.pgn", "--game", 2, "--moves", "1... d5") == fen
    assert shown(engine, "chess", "--position", fen[:-3] + 'bm c4; fmvn 2; id "x";') == fen
    expected = catalog.new_game("othello", moves=["f5", "d6", "c3"]).position()
    assert shown(engine, "othello", "--position", f"{BOARD}; D6:+0;", "--moves", "d6C3") == expected


def test_play_saves_what_the_extension_says_and_never_over_more_than_that(engine, tmp_path):
    play = ("play", "chess", "--player", "hash", "--save", "game.pgn")
    for move in ("e4", "Bc4"):
        engine(*play, stdin=move)
    written = (tmp_path / "game.pgn").read_text()
    assert written.endswith('[Result "*"]\n\n1. e4 e5 2. Bc4 Nc6 *\n\n')
    annotated = written.replace("Bc4", "Bc4 {my notes}")
    (tmp_path / "game.pgn").write_text(annotated)
    assert "save to a new file" in engine(*play, stdin="d3").stderr
    assert (tmp_path / "game.pgn").read_text() == annotated
