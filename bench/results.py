"""Keeps the latest result of each benchmark, as the values and tables that pages quote."""

import json
import math
import os
import platform
from pathlib import Path
from typing import Any

from bench.registry import Benchmark, Values

VERSION = 1
TABLES = ("targets", "details", "runs")

Row = dict[str, str]


def tables(benchmark: Benchmark, values: Values) -> dict[str, list[Row]]:
    """Return one run's rows of each table."""
    rows: dict[str, list[Row]] = {table: [] for table in TABLES}
    for figure in benchmark.figures:
        value = values[figure.key]
        row = {
            "Benchmark": benchmark.name,
            "Figure": figure.label.format_map(values),
            "Measured": figure.form.format(value),
        }
        if figure.target:
            row |= {"Target": figure.target, "Result": "met" if figure.met_by(value) else "missed"}
        rows["targets" if figure.target else "details"].append(row)
    run = {"Benchmark": benchmark.name, "Command": benchmark.command, "Hardware": hardware()}
    rows["runs"].append(run)
    return rows


def record(path: Path, benchmark: Benchmark, values: Values) -> None:
    """Replace one benchmark's results in the file, and keep the others."""
    stored: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
    stored["version"] = VERSION
    for table, rows in tables(benchmark, values).items():
        others = [row for row in stored.get(table, []) if row["Benchmark"] != benchmark.name]
        stored[table] = sorted(others + rows, key=lambda row: row["Benchmark"])
    # JSON has no infinity, so a lead in Elo that the games cannot bound is null.
    rounded = {key: round(x, 4) if math.isfinite(x) else None for key, x in values.items()}
    stored.setdefault("values", {})[benchmark.name] = rounded
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_text(json.dumps(stored, indent=2) + "\n")
    draft.replace(path)


def hardware() -> str:
    """Describe this machine in a line."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text(encoding="utf-8").splitlines() if info.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    processor = next(models, platform.machine())
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}"
    )
