"""Runs a program, and ends it with all that it has started as soon as a pipe closes.

The system closes the pipe however its other end dies, so this holds after SIGKILL too.
Usage: `python guardian.py DESCRIPTOR COMMAND...`. It exits with the program's status.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

PR_SET_CHILD_SUBREAPER = 36


def children() -> list[int]:
    found = []
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            if int((path / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(path.name))
    return found


def main(lifeline: int, command: list[str]) -> int:
    if sys.platform == "linux":  # Inherit the orphans, even those that have left the group.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    program = subprocess.Popen(command, process_group=0)

    def end_group() -> None:
        with suppress(OSError):
            os.killpg(program.pid, signal.SIGKILL)
        program.kill()

    def watch() -> None:
        os.read(lifeline, 1)
        end_group()

    threading.Thread(target=watch, daemon=True).start()
    status = program.wait()
    end_group()
    while orphans := children():
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2:]))
