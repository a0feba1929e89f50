"""The program that tests one set of answers, within limits, and reports what happened as JSON.

`python -m coursekit.grading.examiner REPORT SECONDS MEGABYTES FOLDER...`
"""

import json
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest

from coursekit.checking.time_limit import TimeLimit

MOST_CHARACTERS = 4000


class Witness:
    """Notes each test that passes, and the first failure."""

    def __init__(self) -> None:
        self.root = Path.cwd().resolve()
        self.passed: dict[str, float] = {}
        self.failure: dict[str, Any] = {}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and report.passed:
            self.passed[report.nodeid] = report.duration

    def pytest_exception_interact(self, node: pytest.Item, call: pytest.CallInfo[object]) -> None:
        if not call.excinfo or self.failure:
            return
        error: BaseException = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError) and error.__cause__:
            error = error.__cause__
        frames = [
            (Path(it.filename).relative_to(self.root).as_posix(), it.name, it.line)
            for it in traceback.extract_tb(error.__traceback__)
            if Path(it.filename).is_relative_to(self.root / "engine")
        ]
        if isinstance(error, pytest.fail.Exception):
            lines = [str(error)]
        else:
            lines = [f"In {name}, in {path}:\n    {line}" for path, name, line in frames[-1:]]
            lines.append("".join(traceback.format_exception_only(error)).rstrip())
        message = "\n".join([node.name, *lines]).replace(f"{self.root}{os.sep}", "")
        stack = list(dict.fromkeys(frame[:2] for frame in reversed(frames)))
        self.failure = {"message": message[:MOST_CHARACTERS], "stack": stack}


def limit_memory(megabytes: int) -> None:
    """Files are held to the same size. Windows has no such limits, and macOS may refuse them."""
    if sys.platform != "win32":
        import resource

        for kind in (resource.RLIMIT_AS, resource.RLIMIT_FSIZE):
            with suppress(ValueError):
                resource.setrlimit(kind, (megabytes << 20, megabytes << 20))


def main(report: str, seconds: str, megabytes: str, *folders: str) -> None:
    limit_memory(int(megabytes))
    witness = Witness()
    # Without the second, pytest does not stop to collect garbage as it ends.
    plugins = "-p", "no:cacheprovider", "-p", "no:unraisableexception"
    pytest.main(["-x", "-s", "--tb=no", *plugins, *folders], [TimeLimit(int(seconds)), witness])
    told = json.dumps({"passed": witness.passed, **witness.failure})
    Path(report).write_text(told, encoding="utf-8")
    os._exit(0)  # Without waiting for a thread that the answers have left running.


if __name__ == "__main__":
    main(*sys.argv[1:])
