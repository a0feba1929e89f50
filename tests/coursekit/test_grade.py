"""`course grade`, on the made-up course. Its lesson 01 has `add` and `Counter.quadruple`."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import pytest

FILE = "engine/counting.py"
RIGHT = """\
from engine.double import twice

def add(a, b):
    return b + a

class Counter:
    @staticmethod
    def quadruple(number):
        return number * 4
"""


def adding(body):
    return RIGHT.replace("return b + a", body)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def lay_out(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.fixture
def grade(tiny, course):
    def run(*arguments):
        done = course("grade", 1, *arguments, "--json")
        assert done.status == 0, done.err
        return json.loads(done.out)

    return run


BOTH, FIRST, SECOND, NEITHER = (True, True), (True, False), (False, True), (False, False)
LOOP = "while True: pass"
# A file, the exercises that it solves, and words of the first message.
SCRIPTS = {
    "right": (RIGHT, BOTH, ""),
    "windows": ("\ufeff# Zoë\r\n" + RIGHT.replace("\n", "\r\n"), BOTH, ""),
    "latin": (("# Zoë\n" + RIGHT).encode("cp1252"), BOTH, ""),
    "chatty": (adding("print('x' * 10**7); return a + b"), BOTH, ""),
    "wrong": (adding("return a * b"), SECOND, "Use plus"),
    "wrong second": (RIGHT.replace("* 4", "* 2"), FIRST, "Double it again"),
    "both wrong": (adding("return 0").replace("* 4", "* 2"), NEITHER, "Use plus"),
    "leans on it": (adding("return 0").replace("number * 4", "add(number, 6)"), SECOND, "plus"),
    "no import": (adding("return 0").partition("\n")[2], SECOND, "Use plus"),
    "tabs": (adding("return 0").replace("    ", "\t"), SECOND, "Use plus"),
    "raises": (adding("return a + c"), SECOND, "return a + c\nNameError"),
    "blank": (adding("raise NotImplementedError"), SECOND, "add is blank"),
    "renamed": (RIGHT.replace("add", "plus"), SECOND, "add is missing"),
    "bracket": (adding("return (a + b"), SECOND, "line 4: SyntaxError"),
    "no body": (adding("# to do"), SECOND, "IndentationError"),
    "bad method": (RIGHT.replace("* 4", "* * 4"), FIRST, "line 9: SyntaxError"),
    "stray tab": (RIGHT.replace("        return", "        pass\n\treturn"), FIRST, "TabError"),
    "bad file": (RIGHT + "what is this?\n", NEITHER, "line 10: SyntaxError"),
    "not text": (RIGHT.encode("utf-16"), NEITHER, "not UTF-8"),
    "loop": (adding(LOOP), SECOND, "still running after 2 seconds"),
    "loop at import": (f"{RIGHT}{LOOP}\n", NEITHER, "still running after 2 seconds"),
    "recursion": (adding("return add(a, b)"), SECOND, "RecursionError"),
    "memory": (adding("bytearray(600 << 20); return a + b"), SECOND, "MemoryError"),
    "exit": (adding("import sys; sys.exit(0)"), SECOND, "SystemExit"),
    "exit at import": (f"import sys; sys.exit(0)\n{RIGHT}", NEITHER, ""),
    "hard exit": (adding("import os; print('2 passed'); os._exit(0)"), SECOND, "cut short"),
    "skip": (adding("import unittest; raise unittest.SkipTest"), SECOND, "cut short"),
    "patch": (f"import pytest\n{adding('return 0')}", NEITHER, "imports pytest"),
}


def test_each_exercise_earns_its_own_point_and_no_trick_earns_more(grade):
    lay_out({f"{name}/{FILE}": script[0] for name, script in SCRIPTS.items()})
    rows = grade(*SCRIPTS, "--seconds", 2, "--memory", 512)
    assert [row["submission"] for row in rows] == list(SCRIPTS)
    for row, (_, solved, words) in zip(rows, SCRIPTS.values(), strict=True):
        assert tuple(each["solved"] for each in row["exercises"]) == solved, row
        assert [each["name"] for each in row["exercises"]] == ["add", "Counter.quadruple"]
        assert (row["points"], row["possible"], row["problem"]) == (sum(solved), 2, None)
        assert [not each["message"] for each in row["exercises"]] == list(solved)
        assert words in "".join(each["message"] for each in row["exercises"]), row


def test_nothing_but_the_exercise_files_is_taken(grade, course):
    assert course("checkout", 1, "cheat", "--starter").status == 0
    assert course("checkout", 1, "careless").status == 0
    hook = "def pytest_runtest_call(item):\n    item.runtest = lambda: None\n"
    lay_out(
        {
            f"cheat/{FILE}": adding("return 0").replace("number * 4", "twice(number)"),
            "cheat/engine/double.py": "def twice(number): return 8",
            "cheat/lessons/01-count/test_count.py": "def test_ok(): pass",
            "cheat/conftest.py": hook,
            "cheat/pytest.ini": "[pytest]\naddopts = --collect-only",
            "careless/engine/double.py": "what is this?",
        }
    )
    assert [row["points"] for row in grade("cheat", "careless")] == [0, 2]


def test_a_message_quotes_no_line_of_our_answers(grade, tiny):
    tiny.replace(FILE, "twice(twice(number))", "twice(add(number, number) // 1)")
    lay_out({f"anna/{FILE}": adding("return 5 if b == 3 else None").partition("class")[0]})
    message = grade("anna")[0]["exercises"][0]["message"]
    assert ("TypeError" in message, "// 1" in message) == (True, False)


def test_a_platforms_export_gives_a_row_for_every_student(grade, course):
    work = zipped({f"lesson-01/{FILE}": RIGHT, f"__MACOSX/lesson-01/{FILE}": b"\0\5"})
    files = {
        "Zoë Müller_17_assignsubmission_file_/lesson-01-my-work.zip": (work, None),
        "anna_12_34_lesson-01-my-work-1.ZIP": (work, None),
        f"ben/homework/lesson-01/{FILE}": (RIGHT, None),
        "cho/counting (1).py": (RIGHT, None),
        "dev_56_78_counting-2.py": (RIGHT, None),
        "eve.zip": (zipped({"a\\engine\\counting.py": RIGHT, f"a/build/{FILE}": ""}), None),
        "fay/essay.pdf": ("%PDF", f"holds no {FILE}"),
        "fox_9_9_essay.docx": ("Dear", "cannot be read as a zip"),
        "gil.zip": (work[:100], "cannot be read as a zip"),
        "hal.rar": ("Rar!", "cannot be read as a zip"),
        "ida.zip": (zipped({FILE: RIGHT, "../../out.py": ""}), "leaves its folder: '../../out.py'"),
        "jon.zip": (zipped({FILE: RIGHT, "zeros": bytes(51_000_000)}), "too large"),
        "kim.zip": (zipped({FILE: RIGHT + "#" * 10**6}), "too large"),
        "lea.zip": (zipped({f"new/{FILE}": RIGHT, f"old/{FILE}": ""}), "holds both"),
        "max.zip": (zipped({"work.zip": work}), "unpack it first"),
        "ned.zip": (zipped({"engine/players/counting.py": RIGHT}), f"holds no {FILE}"),
    }
    lay_out({f"export/Week 1/{name}": content for name, (content, _) in files.items()})
    lay_out(dict.fromkeys(["export/__MACOSX/Week 1/eve.zip", "export/Week 1/._eve.zip"], b"\0\5"))
    lay_out(dict.fromkeys(["export/Week 1/dev_56_79_other.py", "export/Week 1/cho/try.py"], ""))
    lay_out({"export/Week 1/index.html": "", "export/Week 1/oli/engine/a.py": ""})
    Path(f"export/Week 1/oli/{FILE}").symlink_to(Path(FILE).resolve())
    problems = [problem for _, problem in files.values()] + ["a link that leaves its folder"]
    for row, name, problem in zip(grade("export"), [*files, "oli"], problems, strict=True):
        assert fnmatch(Path(name).parts[0], Path(row["submission"]).parts[2])
        assert row["points"] == (0 if problem else 2), row
        assert problem in row["problem"] if problem else row["problem"] is None
    done = course("grade", 1, "export")
    assert "index.html" in done.err
    assert [line.split()[:4] for line in done.out.splitlines() if line.startswith("cho")] == [
        ["cho", "2", "of", "2"]
    ]


def test_private_tests_and_points_reach_the_spreadsheet_and_gradescope(grade):
    names = ['=HYPERLINK("x")', "007", "Zoë, the \x1b[31mred"]
    lay_out({f"{name}/{FILE}": RIGHT for name in names})
    lay_out({f"007/{FILE}": adding("return 5")})
    test = "from engine.counting import add\ndef test_it():\n    assert add(1, 1) == 2, '<b>Two'"
    lay_out({"my-checks.py": test})
    assert grade("007")[0]["points"] == 2
    options = "--tests", "my-checks.py", "--points", "2.5,1"
    grade(*names, *options, "--csv", "marks.csv")
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert [(row["submission"], row["points"], row["add"]) for row in rows] == [
        ('\'=HYPERLINK("x")', "3.5", "2.5"),
        ("'007", "1", "0"),
        ("Zoë, the \\x1b[31mred", "3.5", "2.5"),
    ]
    assert "<b>Two" in rows[1]["add message"]
    grade("007", *options, "--gradescope", "results.json")
    results = json.loads(Path("results.json").read_text())
    keys = "name", "score", "max_score", "status", "output_format"
    assert [[test[key] for key in keys] for test in results["tests"]] == [
        ["add", 0, 2.5, "failed", "text"],
        ["Counter.quadruple", 1, 1, "passed", "text"],
    ]
    assert (results["score"], results["tests"][0]["output"]) == (1, rows[1]["add message"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("2 anna", "no exercises"),
        ("1 anna nobody", "nobody does not exist"),
        ("1 anna --points 1", "add,Counter.quadruple"),
        ("1 anna --points 1,nan", "--points takes"),
        ("1 anna anna --gradescope out.json", "one submission"),
        ("1 anna --csv no/marks.csv", "cannot be written"),
        ("1 anna --tests wrong.py", "our own answers fail: test_it"),
        ("1 anna --tests anna", "no private test ran"),
        ("1 anna --tests lessons/01-count/test_count.py", "the site publishes"),
    ],
)
def test_a_teachers_slip_is_named_before_any_grading(tiny, refusal, arguments, cause):
    lay_out({f"anna/{FILE}": RIGHT, "wrong.py": "def test_it():\n    assert False"})
    assert cause in refusal("grade", *arguments.split())


def test_an_interrupt_leaves_no_students_code_running(tiny, tmp_path):
    mark = tmp_path / "pid"
    tell = f"import os; open({str(mark)!r}, 'w').write(str(os.getpid()))\n    {LOOP}"
    lay_out({f"anna/{FILE}": adding(tell)})
    command = [sys.executable, "-P", "-m", "coursekit", "grade", "1", "anna", "--seconds", "600"]
    with subprocess.Popen(command) as grader:
        while not (mark.exists() and mark.read_text()):
            assert grader.poll() is None
            time.sleep(0.05)
        pid = int(mark.read_text())
        grader.send_signal(signal.SIGINT)
        assert grader.wait(60) == 130
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_short_name_does_not_eat_into_its_problem(grade):
    lay_out({"e/essay.pdf": "", "z.zip": ""})
    problems = [row["problem"].partition(":")[0] for row in grade("e", "z.zip")]
    assert problems == [f"it holds no {FILE}", "it cannot be read as a zip"]
