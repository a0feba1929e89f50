"""The error that `CourseExtension` raises, for programs that use it without MkDocs."""

from coursekit.model.errors import CourseError as CourseError
