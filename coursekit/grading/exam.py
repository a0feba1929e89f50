"""Runs a lesson's tests on students' files, each time in a new process and a new folder."""

import math
import subprocess
import sys
import threading
from pathlib import Path

from pydantic import BaseModel, ValidationError

from coursekit.build.cache import unpacked
from coursekit.checking.runner import TEST_SECONDS, environment, repeatable
from coursekit.checking.time_limit import GRACE_SECONDS
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import Lesson
from coursekit.workspace.processes import stop

PRIVATE = "lessons/private"
LEAST_SECONDS = 5
SLOWER_THAN_OURS = 50
_EXAMINER = (sys.executable, "-P", "-B", "-m", "coursekit.grading.examiner")
_TESTS_AT_FIRST = 100  # A guess, until our own answers have shown how many there are.
_REPORT = ".report.json"
_CUT_SHORT = (
    "The tests were cut short before they had all passed. "
    "Look for a call of exit, a loop that cannot be interrupted, or a list that fills the memory."
)


class Run(BaseModel):
    passed: dict[str, float] = {}
    """The seconds that each test took."""
    message: str | None = None
    """What the first failure said."""
    stack: list[tuple[str, str]] = []
    """The engine's files and functions that it was in, the innermost first."""


class Exam:
    """A lesson's tests, with any private ones. It tries them on our answers first."""

    def __init__(
        self, course: Course, lesson: Lesson, private: Files, seconds: int | None, megabytes: int
    ) -> None:
        self._files = course.alone(lesson)
        self._files |= {f"{PRIVATE}/{path}": data for path, data in private.items()}
        self._folders = [lesson.folder, PRIVATE] if private else [lesson.folder]
        self._running: set[subprocess.Popen[bytes]] = set()
        self._closed = False
        self._megabytes, self.seconds = megabytes, seconds or TEST_SECONDS
        self._expected: dict[str, float] = {}
        trial = self.run({})
        if trial.message:
            raise CourseError(f"our own answers fail: {' '.join(trial.message.split())}")
        if private and not any(name.startswith(PRIVATE) for name in trial.passed):
            raise CourseError("no private test ran: name files test_*.py, and functions test_*")
        self._expected = trial.passed
        fair = math.ceil(SLOWER_THAN_OURS * max(trial.passed.values()))
        self.seconds = seconds or min(max(fair, LEAST_SECONDS), TEST_SECONDS)

    def run(self, answers: Files) -> Run:
        """Only a test that is seen to pass counts. A process's exit status proves nothing."""
        with unpacked(self._files | answers) as root:
            self._examine(root)
            try:
                run = Run.model_validate_json((root / _REPORT).read_bytes())
            except (OSError, ValidationError):
                run = Run()
        if not run.message and not (run.passed and run.passed.keys() >= self._expected.keys()):
            run.message = _CUT_SHORT
        return run

    def close(self) -> None:
        """End the runs that other threads are waiting for, and any that they go on to start."""
        self._closed = True
        for process in list(self._running):
            stop(process)

    def _examine(self, root: Path) -> None:
        limits = str(self.seconds), str(self._megabytes)
        process = subprocess.Popen(
            [*_EXAMINER, root / _REPORT, *limits, *self._folders],
            cwd=root,
            env=repeatable(environment(root)) | {"PYTHONHASHSEED": "0"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._running.add(process)
        # The process keeps each test's time itself. This is in case it does not.
        tests = len(self._expected) or _TESTS_AT_FIRST
        watchdog = threading.Timer(self.seconds * (tests + 1) + GRACE_SECONDS, stop, [process])
        watchdog.start()
        try:
            if not self._closed:
                process.wait()
        finally:
            watchdog.cancel()
            stop(process)
            self._running.discard(process)
