"""What a benchmark is, and how the ones to run are found."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from coursekit.model.errors import CourseError

ROOT = Path(__file__).resolve().parent.parent
BENCHMARKS = ROOT / "bench/benchmarks"

Values = Mapping[str, float]


@dataclass(frozen=True)
class Figure:
    """A number that a benchmark reports. With a bound, it is a target."""

    key: str
    label: str
    form: str = "{:,.0f}"
    at_least: float | None = None
    at_most: float | None = None

    @property
    def target(self) -> str:
        """The bounds in words: nothing for a figure that has none."""
        bounds = {"at least": self.at_least, "at most": self.at_most}
        return ", ".join(f"{k} {self.form.format(v)}" for k, v in bounds.items() if v is not None)

    def met_by(self, value: float) -> bool:
        high_enough = self.at_least is None or value >= self.at_least
        return high_enough and (self.at_most is None or value <= self.at_most)


@dataclass(frozen=True)
class Benchmark:
    """A measurement. `measure` returns a value for the key of each figure.

    `data` names the public files that it needs, within the DATA folder; `measure` is given
    their paths, or none if they are optional and there is no DATA. A benchmark that is not
    `default` runs only when it is asked for.
    """

    name: str
    measure: Callable[..., Values]
    figures: Sequence[Figure]
    default: bool = True
    data: Sequence[str] = ()
    data_is_optional: bool = False

    @property
    def command(self) -> str:
        return f"make bench ONLY={self.name}" + (" DATA=folder" if self.data else "")

    def data_files(self, folder: str) -> list[Path]:
        """Find the public files, or say which one is missing."""
        if self.data_is_optional and not folder:
            return []
        paths = [Path(folder).expanduser() / name for name in self.data]
        for name, path in zip(self.data, paths, strict=True):
            if not folder:
                raise CourseError(f"{self.name} needs DATA=folder, a folder that holds {name}")
            if not path.is_file():
                raise CourseError(f"{self.name} needs {path}, which does not exist")
        return paths


def discover() -> dict[str, Benchmark]:
    """Return every benchmark in bench/benchmarks/, by name."""
    modules = pkgutil.iter_modules([str(BENCHMARKS)], "bench.benchmarks.")
    found: list[Benchmark] = []
    for module in (importlib.import_module(info.name) for info in modules):
        found += module.BENCHMARKS if hasattr(module, "BENCHMARKS") else [module.BENCHMARK]
    return {benchmark.name: benchmark for benchmark in found}
