"""Writes marks for a terminal, a program, a spreadsheet and Gradescope."""

import csv
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from coursekit.grading.marking import Marked
from coursekit.model.manifest import Exercise

Points = dict[Exercise, float]
Row = dict[str, Any]
# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"[-=+@\s]|[\d.,:/%eE+-]+$")


def row_of(marked: Marked, points: Points) -> Row:
    """A submission's entry in `--json`."""
    return {
        "submission": marked.submission,
        "points": _plain(sum(worth for it, worth in points.items() if it not in marked.faults)),
        "possible": _plain(sum(points.values())),
        "exercises": [
            {"name": it.function, "solved": it not in marked.faults}
            | {"message": marked.faults.get(it, "")}
            for it in points
        ],
        "problem": marked.problem,
    }


def print_table(rows: list[Row]) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Submission", overflow="fold")
    table.add_column("Points", justify="right", no_wrap=True)
    table.add_column("Not solved", overflow="fold")
    for row, name in zip(rows, _short_names(rows), strict=True):
        unsolved = ", ".join(each["name"] for each in row["exercises"] if not each["solved"])
        points = f"{row['points']} of {row['possible']}"
        cells = name, points, row["problem"] or unsolved
        table.add_row(*(Text(_printable(cell)) for cell in cells))
    console = Console(highlight=False)
    console.print(table)
    for each in rows[0]["exercises"] if len(rows) == 1 and not rows[0]["problem"] else ():
        if not each["solved"]:
            console.print(Text(f"\n{each['name']}: {_printable(each['message'])}"), soft_wrap=True)


def write_csv(path: Path, rows: list[Row], points: Points) -> None:
    """The byte order mark is what tells Excel that this is UTF-8."""
    titles = [title for it in points for title in (it.function, f"{it.function} message")]
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as stream:
        table = csv.writer(stream)
        table.writerow(["submission", "name", "points", "possible", "problem", *titles])
        for row, name in zip(rows, _short_names(rows), strict=True):
            cells = [row["submission"], name, row["points"], row["possible"], row["problem"] or ""]
            for each, worth in zip(row["exercises"], points.values(), strict=True):
                cells += [_plain(worth * each["solved"]), each["message"]]
            table.writerow(_as_text(it) if isinstance(it, str) else it for it in cells)


def write_gradescope(path: Path, row: Row, points: Points) -> None:
    tests = [
        {
            "name": each["name"],
            "score": _plain(worth * each["solved"]),
            "max_score": _plain(worth),
            "status": "passed" if each["solved"] else "failed",
            "output": each["message"],
            "output_format": "text",
        }
        for each, worth in zip(row["exercises"], points.values(), strict=True)
    ]
    results = {"score": row["points"], "output": row["problem"] or "", "output_format": "text"}
    path.write_text(json.dumps(results | {"tests": tests}, indent=2), encoding="utf-8")


def _short_names(rows: list[Row]) -> list[str]:
    """The part of each path that tells it from the others, which is usually the student's name."""
    paths = [Path(row["submission"]).parts or (".",) for row in rows]
    while len({path[0] for path in paths}) == 1 and min(map(len, paths)) > 1:
        paths = [path[1:] for path in paths]
    shared = Counter(path[0] for path in paths)
    return [str(Path(*path)) if shared[path[0]] > 1 else path[0] for path in paths]


def _plain(points: float) -> float:
    return int(points) if points == int(points) else round(points, 6)


def _printable(text: str) -> str:
    return "".join(it if it.isprintable() or it == "\n" else ascii(it)[1:-1] for it in text)


def _as_text(cell: str) -> str:
    return ("'" if _NOT_TEXT.match(cell) else "") + _printable(cell)
