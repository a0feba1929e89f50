"""A process for code that is not ours: neither it nor what it starts outlives this one."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

GUARDIAN = (sys.executable, "-I", "-S", Path(__file__).with_name("guardian.py"))


class Guarded(subprocess.Popen[bytes]):
    """On Windows, which has no guardian, only `kill` or the end of a `with` block ends it."""

    def __init__(self, command: Sequence[str | Path], **options: Any) -> None:
        theirs, ours = os.pipe()
        self._lifeline = os.fdopen(ours, "wb")
        if sys.platform != "win32":
            command = [*GUARDIAN, str(theirs), *command]
            options |= {"pass_fds": [theirs], "start_new_session": True}
        try:
            super().__init__(command, **options)
        finally:
            os.close(theirs)

    def kill(self) -> None:
        self._lifeline.close()
        if sys.platform == "win32" and self.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.pid)], capture_output=True)

    def __exit__(self, *details: Any) -> None:
        self.kill()
        super().__exit__(*details)
