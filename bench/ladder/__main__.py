"""Measures the ladder on the finished engine, compiled, and writes docs/data/ladder.json."""

import sys

from bench.figures import record
from coursekit.build.cache import entry
from coursekit.model.course import Course
from coursekit.model.errors import CourseError

if __name__ == "__main__":
    try:
        course = Course.load()
        print(f"Finished games are kept in {entry('bench/seeded-matches', '')}", file=sys.stderr)
        record(course, course.lessons[-1], "bench.ladder.measure", "ladder", "make ladder")
    except CourseError as error:
        print(f"bench: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
