"""Games between programs that each run in a process of their own, under the course's referee."""

import sys

from coursekit.model.course import Course
from coursekit.model.files import under


def use_compiled_rules(course: Course) -> None:
    """Make `engine` mean the course's own, compiled. Call it before importing the modules here."""
    from coursekit.build.compile.native import native_tree

    if "engine" not in sys.modules:
        sys.path.insert(0, str(native_tree(under("engine", course.files))))
