import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from training import tables

ROOT = Path(__file__).parents[2]
SMALL_RUN = """
import functools, hashlib, sys
from training import othello, parallel

cores, seed = map(int, sys.argv[1:])
parallel.Pool = functools.partial(parallel.Pool, cores)
othello.BATCH = 5
weights = othello.learn(seed, [othello.Round(15, 1, 1, 3), othello.Round(15, 1, 2, 3)])
print(hashlib.sha256(weights).hexdigest())
"""


def test_the_table_fit_agrees_with_solving_its_equations_outright():
    numbers, size = np.random.default_rng(0), 7
    stages = [
        tables.Samples(
            np.array(shares), numbers.integers(size, size=(60, 3)), numbers.normal(0, 9, 60)
        )
        for shares in ([1, 0], [0.25, 0.75], [0, 1])
    ]
    rows = [
        np.kron(stage.shares, np.bincount(entries, minlength=size))
        for stage in stages
        for entries in stage.entries
    ]
    penalties = [
        tables.SHRINKING**0.5 * np.eye(2 * size),
        tables.SMOOTHING**0.5 * np.kron([1, -1], np.eye(size)),
    ]
    labels = np.concatenate([*(stage.labels for stage in stages), np.zeros(3 * size)])
    expected = np.linalg.lstsq(np.vstack([rows, *penalties]), labels)[0]
    found = tables.fit(stages, np.ones((2, size)), steps=16)
    assert np.allclose(found.ravel(), expected)


def test_the_weights_depend_on_the_seed_and_not_on_the_cores(compiled_root):
    def trained(cores, seed):
        return subprocess.check_output(
            [sys.executable, "-P", "-c", SMALL_RUN, str(cores), str(seed)],
            env={**os.environ, "PYTHONPATH": f"{compiled_root}{os.pathsep}{ROOT}"},
        )

    assert trained(1, seed=5) == trained(3, seed=5) != trained(3, seed=6)


def test_a_folder_that_cannot_be_made_is_refused_before_any_game(tmp_path):
    (tmp_path / "taken").write_text("mine")
    command = [sys.executable, "-m", "training", "othello", "--out", tmp_path / "taken"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 2
    assert "taken" in done.stderr.splitlines()[-1]
    assert (tmp_path / "taken").read_text() == "mine"
