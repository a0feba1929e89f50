"""Runs the benchmarks named in ONLY, or else the default ones, and records their figures.

The exit status is 1 if a target is missed, and 2 if something could not be measured.
"""

import os
import re
import sys

from rich.console import Console
from rich.table import Table

from bench import results
from bench.registry import ROOT, Benchmark, Values, discover
from coursekit.model.errors import CourseError

RESULTS = ROOT / "docs/data/benchmarks.json"
LESSON_FIGURES = re.compile(r"figures(?:-(.+))?")


def main(only: str, data: str) -> int:
    known = discover()
    names = only.replace(",", " ").split() or [name for name in known if known[name].default]
    for name in names:
        if name not in known and not LESSON_FIGURES.fullmatch(name):
            choices = ", ".join([*known, "figures", "figures-NN"])
            raise CourseError(f"there is no benchmark {name!r}: ONLY takes {choices}")
    # A missing file is reported now, not after minutes of other work.
    files = {name: known[name].data_files(data) for name in names if name in known}

    all_met = True
    for name in names:
        print(f"Running {name}", file=sys.stderr)
        if lessons := LESSON_FIGURES.fullmatch(name):
            from bench.figures import regenerate

            regenerate(lessons[1] or "")
        else:
            benchmark = known[name]
            values = benchmark.measure(*files[name])
            _show(benchmark, values)
            results.record(RESULTS, benchmark, values)
            all_met &= all(figure.met_by(values[figure.key]) for figure in benchmark.figures)
    return 0 if all_met else 1


def _show(benchmark: Benchmark, values: Values) -> None:
    headings = ("Figure", "Measured", "Target", "Result")
    table = Table(*headings, title=benchmark.name, title_justify="left")
    rows = results.tables(benchmark, values)
    for row in rows["details"] + rows["targets"]:
        style = {"met": "green", "missed": "red"}.get(row.get("Result", ""))
        table.add_row(*(row.get(heading) for heading in headings), style=style)
    Console().print(table)


if __name__ == "__main__":
    try:
        if sys.argv[1:]:
            raise CourseError("this takes no arguments: set ONLY=name and DATA=folder instead")
        sys.exit(main(os.environ.get("ONLY", ""), os.environ.get("DATA", "")))
    except CourseError as error:
        print(f"bench: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
