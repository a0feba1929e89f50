"""`python time_limit.py SECONDS ARGUMENTS` is pytest, but it stops a long test and says where.

This runs inside a workspace, as a program, so it imports no part of coursekit.
"""

import _thread
import faulthandler
import linecache
import os
import signal
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

import pytest

# A loop in compiled code, or one that catches everything, ignores the first request to stop.
GRACE_SECONDS = 5


class TimeLimit:
    """Fails the first test, or import of tests, that outlasts `seconds`, and runs no more."""

    def __init__(self, seconds: int) -> None:
        self.seconds, self.expired = seconds, False
        self.timer = threading.Timer(seconds, self.expire)
        # pytest is about to capture standard error, and a process that is cut short loses that.
        self.terminal = os.dup(sys.stderr.fileno())

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.session = session
        signal.signal(signal.SIGINT, self.interrupted)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, object, object]:
        with self.running():
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self) -> Generator[None, object, object]:
        with self.running():
            return (yield)

    def pytest_enter_pdb(self) -> None:
        self.cancel()

    @contextmanager
    def running(self) -> Iterator[None]:
        self.cancel()  # Collecting a folder collects those inside it.
        # Windows has no alarm signal, so a thread keeps the time.
        self.timer = threading.Timer(self.seconds, self.expire)
        self.timer.start()
        faulthandler.dump_traceback_later(
            self.seconds + GRACE_SECONDS, exit=True, file=self.terminal
        )
        try:
            yield
        finally:
            self.cancel()

    def cancel(self) -> None:
        self.timer.cancel()
        faulthandler.cancel_dump_traceback_later()

    def expire(self) -> None:
        self.expired = True
        _thread.interrupt_main()

    def interrupted(self, _signal: int, frame: FrameType | None) -> None:
        if not self.expired:
            raise KeyboardInterrupt
        self.expired = False
        self.session.shouldfail = "stopped, because a test did not end"
        opening = f"This was still running after {self.seconds} seconds. It had got to:"
        pytest.fail("\n".join([opening, *whereabouts(frame)]), pytrace=False)


def whereabouts(frame: FrameType | None) -> Iterator[str]:
    """The latest line of each of the workspace's functions that is running, outermost first."""
    calls = [(each.f_code, line) for each, line in traceback.walk_stack(frame)][::-1]
    depths, root = Counter(code for code, _ in calls), Path.cwd().resolve()
    for code, line in dict(calls).items():
        file = Path(code.co_filename).resolve()
        if any(file.is_relative_to(root / folder) for folder in ("engine", "lessons")):
            deep = f", {depths[code]} calls deep" if depths[code] > 1 else ""
            yield f"  {file.relative_to(root).as_posix()}, line {line}, in {code.co_qualname}{deep}"
            yield f"    {linecache.getline(code.co_filename, line or 0).strip()}"


if __name__ == "__main__":
    sys.exit(pytest.main(sys.argv[2:], [TimeLimit(int(sys.argv[1]))]))
