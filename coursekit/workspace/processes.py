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
    handlers = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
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
            _stop(process)
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
