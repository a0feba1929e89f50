"""The `Course` to give to `CourseExtension`, for programs that use it without MkDocs."""

from coursekit.model.course import Course as Course
