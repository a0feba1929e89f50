"""Runs one lesson's measurements on whichever `engine` is first on the path."""

import importlib
import json
import sys
from pathlib import Path

if __name__ == "__main__":
    number, out = sys.argv[1:]
    figures = importlib.import_module(f"bench.figures.lesson_{number}").measure()
    text = json.dumps(figures, indent=1, ensure_ascii=False, allow_nan=False)
    Path(out).write_text(text + "\n", encoding="utf-8")
