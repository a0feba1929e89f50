import io
import random

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import catalog
from engine.errors import InputError
from engine.formats import games
from engine.formats.record import Record

OPENING = "e4 e5 Nf3 Nc6"
CASTLES = "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O"
PASSANT = "e4 a6 e5 d5 exd6"
ENDING = "8/1P6/8/8/8/8/7p/k3K3 w - - 0 1"
START = chess.STARTING_FEN
GOOD = '[Event "Good"]\n\n1. e4 {fine} e5 2. Nf3 Nc6 *\n\n'


def read(text, number=1):
    return games.read(text if isinstance(text, bytes) else text.encode(), "chess", number)


def after(moves, start=START):
    board = chess.Board(start)
    for move in moves.split():
        board.push_san(move)
    return board.fen()


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("e4 e5 Nf3 Nc6", OPENING),
        ("```pgn\ne4 e5 Nf3 Nc6\n```", OPENING),
        (f"1. e4 e5 {{like\n{ENDING}\n}} 2. Nf3 Nc6", OPENING),
        ("e2e4, e7e5, g1f3, b8c6", OPENING),
        ("1.e2-e4 e7-e5 2.Ng1-f3 Nb8-c6", OPENING),
        ("1 e4 e5 2 Nf3 Nc6 1/2", OPENING),
        ("1. e4 1... e5 2. Nf3 2. ... Nc6 ½-½", OPENING),
        ("1.e4 1…e5 2.♘f3 ♞c6 1\u20130", OPENING),
        ("1.\xa0e4\xa0e5\u200b 2.\u202fNf3 Nc6\x1a", OPENING),
        ("1. e4! $1 e5?!$6 += 2. Nf3 TN ± Nc6 +/- ∞", OPENING),
        ("1. e4 (1. d4 -- (1... Z0 {)}) 2. c4 1-0) e5 2. Nf3 Nc6", OPENING),
        ('{Hello} 1. e4 {a ( ; { [Event "x"] 1-0} e5 ; } 0-1 (\n% 2. d4\n2. Nf3 Nc6', OPENING),
        ('[Event "?"]\n1. e4 {see\n\n[Event "y"]\n} e5 2. Nf3 Nc6', OPENING),
        ("My best game\n==========\n\n1. e4 e5\n2. Nf3 Nc6 1-0\n\nSent from my phone", OPENING),
        ('Hi :-( {\n1. A game, 1-0\n% [FEN "x"]\n[Event "?"]\n\n1. e4 e5 2. Nf3 Nc6', OPENING),
        ('[pgn][Event "?"][Site "?"] 1. e4 e5 2. Nf3 Nc6 *[/pgn]', OPENING),
        ('[Event "?"]\r\r[Variant "Standard"]\r\r1. e4 e5\r\r2. Nf3 Nc6\r', OPENING),
        ('[SetUp "0"]\n[FEN ""]\n1. e4 e5 2. Nf3 Nc6 * {after the end}', OPENING),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4.0-0 0-0 0-1", CASTLES),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O\u2013O 0\u20110", CASTLES),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p.", PASSANT),
        ("1. e4 a6 2. e5 d5 3. e\xd7d6e.p.!", PASSANT),
        ("1. f3 e5 2. g4 Qh4#0-1", "f3 e5 g4 Qh4"),
        ("1. e4 e5 2. Nf3 Nc61/2-1/2", OPENING),
        ("1. e4 e5 2. Nf3 Nc6*", OPENING),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-01-0", CASTLES),
        ("0. e4 e5 1. Nf3 1... Nc6", OPENING),
        ("1. e4 {or 1. c4 " + "{" * 30 + "} e5 ;so; it; goes\n2. Nf3 ; d4\nNc6", OPENING),
        ("1. e4 (the best by test, they say) e5\n# 2. d4 (\n2. Nf3 Nc6", OPENING),
        ('1. e4 is best by test\n[Event "?"]\n1. e4 e5 2. Nf3 Nc6', OPENING),
        ("Why I play e4 so often\n1. e4 e5 2. Nf3 Nc6", OPENING),
        ('[Result "0-0"]\n\n0-0 {Neither came}', ""),
        ('[Result "0-0"]\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0 0-0', CASTLES),
        ('[Result "1/2-0"]\n1. e4 e5 2. Nf3 Nc6 1/2-0', OPENING),
        ('[Result "+/-"]\n\n+/-', ""),
        ('[Result "1-0"] 1. e4 f6 2. d4 g5 3. Qh5++ 1-0', "e4 f6 d4 g5 Qh5"),
    ],
)
def test_moves_are_read_however_they_are_written(text, moves):
    assert read(text).game.position() == after(moves)


@pytest.mark.parametrize(
    "text",
    [
        f'[SetUp "1"]\n[FEN "{ENDING}"]\n\n1. b8=N h1=Q+',
        f'[Variant "From Position"]\n[Fen "{ENDING}"]\n\n57. b8(N) h1/Q+',
        f'[Event "?"]\n{{between}}\n[FEN "{ENDING[:-4]}"]\nb8N h1q',
        f'[ \t FEN\n  "{ENDING}"\n]\n[Event "?"]\n0. b8=N h1=Q',
        f'[Time-Control "?"]\n{{a {{ b}}\n[FEN"{ENDING}"] b8=N h1=Q',
        f"{ENDING} 1. b8=N h1=Q",
        f"position fen {ENDING} moves b7b8n h2h1q",
        f"#1 {ENDING}\nWhite cannot win\n1. b8=N h1=Q",
        f"A study\nFEN: {ENDING}\n1. b8=♘ h1=♛",
        f"White to play, from move 57 - {ENDING}\nb8=N h1=Q",
    ],
)
def test_a_game_may_start_from_a_position(text):
    game = read(text).game
    assert (game.start, game.position()) == (ENDING, after("b8=N h1=Q", ENDING))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_names_survive_every_encoding(encoding):
    record = read('[White "Müller, Šárka"]\r\n\r\n1. e4 {“€”} *\r\n'.encode(encoding))
    assert (record.headers, record.comments) == ({"White": "Müller, Šárka"}, {1: "“€”"})


def test_files_in_different_encodings_may_have_been_joined():
    text = '[White "Réti"]\n1. Nf3 *\n'
    joined = text.encode("latin-1") + text.encode("utf-8-sig")
    assert [read(joined, number).headers["White"] for number in (1, 2)] == ["Réti", "Réti"]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        (r'"a \"b\"] \\"', 'a "b"] \\'),
        ('"Robert "Bobby" F"', 'Robert "Bobby" F'),
        ('"C:\\"', "C:\\"),
        ("“<b>{x</b>”", "<b>{x</b>"),
    ],
)
def test_a_header_keeps_its_text(written, value):
    assert read(f"[White {written}]\n1. e4").headers == {"White": value}


def test_comments_are_kept_by_ply_without_clocks_or_those_of_variations():
    text = "{First} 1. e4 {[%clk 0:03:00]} e5 { So\nit } ({no} 1... c5) {goes [%eval 0.2]} 1-0"
    assert read(text)[1:] == ({"Result": "1-0"}, {0: "First", 2: "So it goes"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 2. Nf3 Nf3", "move 2: 'Nf3' is not legal for Black"),
        ("e4 e5 Nf3 Nc6 Sb5", "move 3: 'Sb5' is not a chess move"),
        ("1. Nf3 e5 2. d3 d5 3. Nd2", "move 3: 'Nd2' is ambiguous"),
        ("1. e4 -- 2. d4", "move 1: -- is a null move"),
        ("1. e4 e5 2. N", "move 2: .N. is not a chess move"),
        ("1. e4 {cut short e5 2. Nf3 *", "move 1: the comment .* is never closed"),
        ("1. e4 {cut short e5 2. Nf3 {whole} Nc6 3. Bb5 *", "'cut short .* may have lost its }"),
        ("1. e4 e5; 2. Nf3 Nc6", "put spaces between moves"),
        ('[White Tal]\n[Black "B"]\n1. e4', "the header .* is not written"),
        (f'FEN "{ENDING}"]\n[Black "B"]\n1. Kd2', "the header .* is not written"),
        ("1. e4 cut} e5", "'cut' is not a chess move"),
        ("1. e4 } e5", "never opened"),
        ("1. e4 (1. d4 e5 *", "variation is never closed"),
        ("1. e4 ) e5", "never opened"),
        ("e4; e5; Nf3", "put spaces between moves"),
        ("1. e4 e5 3. Bc4 Bc5", "move 2: it is numbered 3"),
        ("12. Nf3 Nc6", "move 1: it is numbered 12"),
        ("1. e4 e5 1. d4 d5", "two games"),
        ("1. e4 e5 1-0 2. Nf3", "moves follow the result"),
        ('[Result "0-1"]\n1. e4 1-0', "Result header is 0-1, but the moves end with 1-0"),
        ("1. f3 e5 2. g4 Qh4# 1-0", r"ends 0-1 \(checkmate\)"),
        ('[SetUp "1"]\n1. e4', "no FEN header"),
        ('[FEN "8/8/8/8/8/8/8/8 w - -"]', "the FEN header: White must have one king"),
        (f"[FEN {ENDING}]\n1. e4", "the header .* is not written"),
        (f'[White "A] [FEN "{ENDING}"]\n1. e4', "the header .* is not written"),
        (f'[FEN "{ENDING}"]\n[FEN "{START}"]\n1. e4', "given twice"),
        ('[Variant "Atomic"]\n1. e4', "variant 'Atomic'"),
        ('[variant "Chess960"]\n1. e4', "variant 'Chess960'"),
        (f'[FEN "{START.replace("KQkq", "HAha")}"]', "Chess960"),
        (f'[FEN "{START.replace(" w", "[] w")}"]', "Crazyhouse"),
        (f'[FEN "{START} +0+0"]', "Three-check"),
        ("1. e4 " + "(" * 201 + ")" * 201, "nested more than 200"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause_and_spares_its_neighbours(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
    among_others = f'{GOOD}[Event "Bad"]\n{text}\n\n{GOOD}'
    with pytest.raises(InputError, match=f"^game 2: .*{cause}"):
        read(among_others, 2)
    assert [read(among_others, n).game.position() for n in (1, 3)] == [after(OPENING)] * 2


@pytest.mark.parametrize(
    "text",
    [
        '[Event "a"]\n1. e4 1-0\n[Event "b"]\n*\n[Event "c"]\n1. d4 d5',
        '[Event "a"]\n1. e4\n[Event "b"]\n[Event "c"]\n1. d4 d5',
        '1. e4 1-0\n\nNext:\n[White "b"]\n\n[White "c"] 1. d4 d5 *',
        '{First} 1. e4 *\n[Event "b"] *\n[Event "c"] 1. d4 d5',
        '[Event "a"] 1. e4 * [Event "b"] * 1. d4 d5 *',
    ],
)
def test_games_are_told_apart_without_blank_lines_or_results(text):
    assert len(list(games.entries(text.encode(), "chess"))) == 3
    assert [read(text, number).game.ply for number in (1, 2, 3)] == [1, 0, 2]
    with pytest.raises(InputError, match="holds 3 games, so it has no game 4"):
        read(text, 4)


def test_each_line_of_fen_or_epd_is_a_game():
    fields = ENDING.removesuffix(" 0 1")
    lines = [
        fields,
        f'"{fields} 3 9"',
        f'{fields} bm b8=Q; id "a;b"; hmvc 3; fmvn 9;',
        f"{fields} 3 9 ;D1 9 ;D2 50",
        f"{fields} bm b8=Q",
        f"{fields} x 9",
        fields[2:],
        fields,
    ]
    text = "My suite\n" + "\n\n# next\n".join(lines)
    later = f"{fields} 3 9"
    starts = [read(text, number).game.start for number in (1, 2, 3, 4, 5, 8)]
    assert starts == [ENDING, later, later, later, ENDING, ENDING]
    assert read(text, 3).headers["id"] == "a;b"
    for number, cause in ((6, "halfmove clock"), (7, "8 ranks")):
        with pytest.raises(InputError, match=cause):
            read(text, number)


def outcomes(text):
    """Each game's number of plies, or None if it is refused."""
    found = []
    for number, _ in enumerate(games.entries(text.encode(), "chess"), start=1):
        try:
            found.append(read(text, number).game.ply)
        except InputError:
            found.append(None)
    return found


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        (f"{ENDING}\n{GOOD}", [0, 4]),
        (f"{GOOD}{ENDING}\nb8=Q\n{GOOD}", [4, 1, 4]),
        (f"d4 d5 c4\n\n{GOOD}", [3, 4]),
        (f"{GOOD}And then\n1. d4\n\n{GOOD}", [4, 1, 4]),
        (f"{GOOD}And then\n17. Nf3 Nc6\n\n{GOOD}", [4, None, 4]),
        (f"1. Sf3 Sc6\n\n{GOOD}", [None, 4]),
        (f"d4 d5\n{ENDING}", [2, 0]),
        (f"8/8/k3K3 w - - 0 1\n{ENDING}", [None, 0]),
        (f"{ENDING}\n1. Kd9\n{ENDING}", [None, 0]),
        (f"{ENDING}\nThe best move is b8=Q\n{ENDING}", [None, 0]),
        (f"{ENDING}\n1. b8=Q (1. b8=R\n{ENDING}", [None, 0]),
        (f"{ENDING}\n\nSolution: b8=Q\n\nNext\n{ENDING}", [None, 0]),
        ("The game began with e4 e5\nNf3 Nc6", [None]),
        ("Game 1\n1. e4 e5\n\nGame 2\n1. d4\n\n1. c4 c5 2. g3", [2, 1, 3]),
    ],
)
def test_what_could_be_a_game_is_read_or_refused_but_never_skipped(text, plies):
    assert outcomes(text) == plies


TITLES = ["Anna vs Ben, Town, 1990", "Cara - Dan (1-0", "3. Easy; or is it?", "Mate", "Rd 2, 12:30"]


@pytest.mark.parametrize("seed", range(10))
def test_a_list_of_titled_puzzles_gives_each_with_its_title(seed):
    rng, board, text, expected = random.Random(seed), chess.Board(), "", []
    for _ in range(5):
        start, title = chess.Board(board.fen()), rng.choice(TITLES)
        board = start.copy()
        for _ in range(rng.randrange(4)):
            board.push(rng.choice(list(board.legal_moves)))
        moves = start.variation_san(board.move_stack)
        text += title + rng.choice(["\n", "\n=====\n", "\n\n"]) + start.fen() + rng.choice(" \n")
        text += moves + rng.choice(["\n", "\n\n\n", "\n***\n", "\n% 1. e4\n"])
        expected.append((title, board.fen()))
    records = [read(text, number) for number in range(1, 6)]
    assert [(one.headers["Event"], one.game.position()) for one in records] == expected


@pytest.mark.parametrize("seed", range(10))
def test_neither_the_space_between_tokens_nor_what_comments_hold_changes_a_game(seed):
    rng, board = random.Random(seed), chess.Board(ENDING)
    tokens = ["[", "FEN", f'"{ENDING}"', "]", "[", "White", '"{A;"', "]"]
    while not board.is_game_over() and board.ply() < 30:
        note = "".join(rng.choices(["{", ";", "(", ")", " 2. e4", "1-0", '"', "[", "%"], k=5))
        move = rng.choice(list(board.legal_moves))
        tokens += [f"{board.fullmove_number}.", board.san(move)]
        tokens.append(rng.choice(["", "$3", f"{{{note}}}", f"; so {note}}}\n"]))
        board.push(move)
    text = "".join(token + rng.choice([" ", "\t ", "\n", "\r\n  "]) for token in tokens) + "*\n"
    assert read(text + GOOD).game.position() == board.fen()
    assert outcomes(text + GOOD) == [board.ply(), 4]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ('[Result "*"]\n' + "Nf3 Nf6 Ng1 Ng8 " * 2, "*"),
        ("Nf3 Nf6 Ng1 Ng8 " * 2 + "*", "*"),
        ("Nf3 Nf6 Ng1 Ng8 " * 2, "1/2-1/2"),
        ('[Result "*"]\nf3 e5 g4 Qh4 *', "0-1"),
        ('[Result "0-0"]\n0-0', "*"),
    ],
)
def test_a_game_that_was_left_unfinished_is_exported_so(text, result):
    written = games.exports(read(text))[0].text
    assert chess.pgn.read_game(io.StringIO(written)).headers["Result"] == result
    assert written.split()[-1] == result


def random_game(seed):
    """A game by python-chess, with variations and comments, perhaps from a later position."""
    rng, board = random.Random(seed), chess.Board()
    for _ in range(rng.choice([0, 0, 7, 30])):
        board.push(rng.choice(list(board.legal_moves) or [chess.Move.null()]))
    game = node = chess.pgn.Game.from_board(chess.Board(board.fen()))
    while (moves := list(board.legal_moves)) and rng.random() < 0.985:
        board.push(move := rng.choice(moves))
        parent, node = node, node.add_variation(move, nags=rng.sample(range(9), rng.randrange(2)))
        if rng.random() < 0.1:
            node.comments = [rng.choice(["1-0 (at last)", "é; 2. e4", "x " * 60 + "y"])]
            parent.add_variation(rng.choice(moves), comment="aside")
    game.headers["Result"] = board.result()
    return game


def main_line(game):
    return [(node.move, " ".join(node.comments).split()) for node in game.mainline()]


@pytest.mark.parametrize("seed", range(20))
def test_a_game_goes_from_python_chess_to_us_and_back_unchanged(seed):
    theirs = random_game(seed)
    record = read(theirs.accept(chess.pgn.StringExporter(columns=[None, 40][seed % 2])))
    assert record.game.position() == theirs.end().board().fen()
    written = games.exports(record)[0].text
    back = chess.pgn.read_game(io.StringIO(written))
    assert (back.errors, dict(back.headers)) == ([], dict(theirs.headers))
    assert main_line(back) == main_line(theirs)
    assert max(map(len, written.partition("\n\n")[2].splitlines())) < 80


def test_pgn_has_the_seven_tags_and_numbers_black_s_first_move():
    start = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 12"
    game = catalog.new_game("chess", start, ["Kd7", "e4", "Ke6"])
    headers = {"UTCDate": "?", "ECO": "A00"}
    headers |= {"White": 'A "B"', "Result": "½-½", "PlyCount": "9", "no name": "x"}
    assert games.exports(Record(game, headers, {2: "Why}"}))[0].text == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "A \\"B\\""]\n'
        f'[Black "?"]\n[Result "1/2-1/2"]\n[ECO "A00"]\n[FEN "{start}"]\n[SetUp "1"]\n'
        '[UTCDate "?"]\n\n'
        "12... Kd7 13. e4 {Why)} 13... Ke6 1/2-1/2\n\n"
    )


@settings(max_examples=150)
@given(st.text('ab1.-0*"“”\\[]{}();% \n\0é', max_size=120))
def test_no_name_or_comment_can_break_out_of_its_place(text):
    game = catalog.new_game("chess", moves=OPENING.split())
    written = games.exports(Record(game, {"White": text, "Result": text}, {1: text}))[0].text
    record, theirs = read(written), chess.pgn.read_game(io.StringIO(written))
    assert record.game.position() == theirs.end().board().fen() == game.position()
    assert record.headers["White"].split() == text.replace("\0", " ").split()
