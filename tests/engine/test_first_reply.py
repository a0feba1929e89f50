"""A page's first search finds everything loaded by the time that its clock starts."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRST_SEARCH = """
import sys
from bridge import pool

question = {"game": sys.argv[1], "time_ms": 50}
plan = pool.plan(question, None, int(sys.argv[2]), 1)
loading = ("import", "open", "os.listdir")
sys.addaudithook(lambda event, about: event in loading and print(event, about[0]))
if plan["inRounds"]:
    pool.begin(50)
    verdicts = pool.judge([(plan["order"][0], 0)], 1, None)["verdicts"]
    pool.goes_deeper([verdicts[0]["raw"]])
    best = pool.merge([[verdicts[0]["raw"]]])
else:
    best = pool.search(plan["shares"][0])
print("searched" if best["nodes"] else "idle")
"""


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("game", ["chess", "othello", "filler"])
def test_nothing_is_loaded_on_the_clock(game, workers):
    path = os.pathsep.join([str(ROOT), str(ROOT / "site_assets/python")])
    command = [sys.executable, "-c", FIRST_SEARCH, game, workers]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert done.stdout.decode().split() == ["searched"], done.stderr.decode()
