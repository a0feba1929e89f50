"""Runs pytest so that it can be stopped, with whatever it has started, in an endless loop too."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from coursekit.checking.runner import PYTEST, environment, limited_pytest


@contextmanager
def running_tests(
    root: Path, arguments: Sequence[str], *, silent: bool = False
) -> Iterator[subprocess.Popen[bytes]]:
    """Start pytest in `root`. It does not outlive the `with` block.

    A silent run has nobody to tell where it stopped, so its caller must keep the time.
    """
    output = subprocess.DEVNULL if silent else None
    # The tests get a session of their own, so a closed terminal reaches only this process.
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {each: signal.signal(each, signal.default_int_handler) for each in stops}
    try:
        process = subprocess.Popen(
            [
                sys.executable,
                *(PYTEST if silent else limited_pytest()),
                "-q",
                "--tb=short",
                *arguments,
            ],
            cwd=root,
            env=environment(root) | {"PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            yield process
        finally:
            stop(process)
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)


def stop(process: subprocess.Popen[bytes]) -> None:
    """End a process that leads a session, and whatever it has left running."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()
