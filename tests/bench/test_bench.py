import json

import pytest

from bench import __main__ as command
from bench.benchmarks.perft_suite import read_suite
from bench.registry import Benchmark, Figure, discover
from coursekit.model.errors import CourseError


@pytest.fixture
def results(tmp_path, monkeypatch):
    quick = Benchmark("quick", lambda: {"x": 30}, [Figure("x", "Speed", at_least=30)])
    long = Benchmark("long", lambda: {"x": 7}, [Figure("x", "Size", at_most=6)], default=False)
    monkeypatch.setattr(command, "discover", lambda: {"quick": quick, "long": long})
    monkeypatch.setattr(command, "RESULTS", tmp_path / "results.json")
    return lambda: json.loads(command.RESULTS.read_text())


def test_a_plain_run_takes_the_default_benchmarks_only(results, capsys):
    assert command.main("", "") == 0
    assert results()["values"] == {"quick": {"x": 30}}
    assert "at least 30" in capsys.readouterr().out


def test_a_missed_target_is_recorded_beside_earlier_results_and_fails_the_run(results):
    command.main("quick", "")
    assert command.main("long", "") == 1
    command.main("long", "")
    verdicts = [(row["Benchmark"], row["Result"]) for row in results()["targets"]]
    assert verdicts == [("long", "missed"), ("quick", "met")]


@pytest.mark.parametrize(
    ("only", "data", "message"),
    [
        ("perft,prft", "", "no benchmark 'prft': ONLY takes .*perft-suite"),
        ("perft-suite", "", "needs DATA=folder"),
        ("perft-suite", "nowhere", "nowhere/chess/perft.epd, which does not exist"),
    ],
)
def test_a_bad_request_is_refused_before_anything_runs(only, data, message, capsys):
    with pytest.raises(CourseError, match=message):
        command.main(only, data)
    assert capsys.readouterr() == ("", "")


def test_the_default_run_needs_no_outside_files():
    assert {b.data for b in discover().values() if b.default} == {()}


def test_a_perft_suite_is_read_up_to_fifty_million_and_a_bad_line_is_named(tmp_path):
    suite = tmp_path / "perft.epd"
    suite.write_bytes(b"\xef\xbb\xbfFEN ;D1 20 ;D6 50000000; D7 50000001;\r\n\r\n")
    assert list(read_suite(suite)) == [("FEN", {"1": 20, "6": 50_000_000})]
    suite.write_text("FEN ;D1 20\nFEN ;D1 twenty\n")
    with pytest.raises(CourseError, match=r"perft\.epd:2:"):
        list(read_suite(suite))
