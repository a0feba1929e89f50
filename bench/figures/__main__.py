"""Runs one module's measurements on whichever `engine` is first on the path, and records them."""

import importlib
import json
import sys
from pathlib import Path

from bench.figures import ledger
from coursekit.model.errors import CourseError

if __name__ == "__main__":
    module, out, command = sys.argv[1:]
    try:
        with ledger.watching():
            figures = importlib.import_module(module).measure()
    except CourseError as error:
        sys.exit(f"bench: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    text = json.dumps(
        figures | ledger.entries(command), indent=1, ensure_ascii=False, allow_nan=False
    )
    Path(out).write_text(text + "\n", encoding="utf-8")
