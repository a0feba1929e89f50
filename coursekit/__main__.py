"""Lets `python -m coursekit` stand for the `course` command."""

import sys

from coursekit.cli import main

sys.exit(main())
