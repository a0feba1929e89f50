"""The published ladder, against the engine's players and the games on record."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bench.figures import matches, twins
from bench.ladder.records import players, quoted
from bench.ladder.report import player_name, report
from bench.ladder.roster import game_names, rated_as, roster
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from engine import catalog

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow
COURSE = Course.load(ROOT)
LADDER = json.loads((ROOT / "docs/data/ladder.json").read_bytes())
STALE = "the ladder is out of date: run `make ladder`"


def lessons_matches(game):
    return [record for _, record in quoted(COURSE, game, LADDER["measured with"]["searches"].get)]


@pytest.mark.parametrize("game", game_names(COURSE))
def test_every_player_is_rated_from_the_games_on_record_with_one_match_to_a_pairing(game):
    assert game in LADDER, STALE
    missing = {player_name(kind.name) for kind in catalog.player_types(game)}
    missing -= {bar["group"] for bar in LADDER[game]["chart"]}
    assert not missing, STALE

    shared = lessons_matches(game)
    records = shared + [record for record in LADDER["played"] if record["game"] == game]
    pairings = [frozenset(rated_as(game, text) for text in players(each)) for each in records]
    assert len(set(pairings)) == len(pairings), STALE
    opponents = roster(COURSE, game, [text for each in shared for text in players(each)])
    assert {each.rated_as for each in opponents} <= set().union(*pairings), STALE
    assert report(opponents, records) == LADDER[game], STALE


def test_the_lesson_that_adds_a_player_quotes_its_rating():
    for game in game_names(COURSE):
        for row in LADDER[game]["table"]:
            name, page = re.fullmatch(r"\[(.+)\]\(\.\./(.+)\)", row["Opponent"]).groups()
            text = (ROOT / "docs" / page).read_text(encoding="utf-8")
            assert "play/ladder.md" in text, f"{page} should give {name}'s rating"


def test_the_engines_own_command_plays_a_recorded_match_the_same_way():
    othello = [each for each in LADDER["played"] if each["game"] == "othello"]
    record = next(each for each in othello if "random" in players(each))
    results = record["results"][:10]
    command = [sys.executable, "-m", "engine", "match", record["game"], *players(record), "--json"]
    terms = ["--games", "10", "--seed", str(record["seed"])]
    tally = json.loads(subprocess.check_output([*command, *terms], cwd=ROOT))
    assert [tally["wins"], tally["draws"], tally["losses"]] == [*map(results.count, "WDL")]


def test_a_match_resumes_and_plays_again_only_when_a_player_has_changed(tmp_path, monkeypatch):
    played, pairs = [], matches.play_pairs
    monkeypatch.delenv("JOBS", raising=False)
    monkeypatch.setattr(matches, "KEPT", tmp_path)
    monkeypatch.setattr(matches, "play_pairs", lambda *it: played.extend(it[-1]) or pairs(*it))
    matches.play("othello", "hash", "random", 4)
    (file,) = tmp_path.iterdir()
    file.write_text(file.read_text()[:-9])
    resumed = matches.play("othello", "hash", "random", 6)
    assert played == [0, 1, 1, 2]

    monkeypatch.setattr(matches, "signature", lambda search: "another")
    assert matches.play("othello", "hash", "random", 6) == resumed
    assert played[4:] == [0, 1, 2]


def test_a_twin_that_plays_differently_is_refused(monkeypatch):
    twins.confirm("othello", "classic:depth=2")
    monkeypatch.setattr(twins, "twin", lambda game, text: "alphabeta:depth=1")
    with pytest.raises(CourseError, match="minimax:depth=1 no longer plays as its twin"):
        twins.confirm("othello", "minimax:depth=1")
