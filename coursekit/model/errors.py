"""The one kind of failure that the `course` command reports to its user."""


class CourseError(Exception):
    """A fault that the user can mend. It is shown as one line, with exit status 2."""

    def __str__(self) -> str:
        return " ".join(line.strip() for line in super().__str__().splitlines())
