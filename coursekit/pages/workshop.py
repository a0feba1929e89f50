"""A link from a lesson's page that opens the Workshop on a file."""

import re
from urllib.parse import urlencode

from coursekit.model.course import Course
from coursekit.model.errors import CourseError

_ARGUMENTS = re.compile(r"(?P<open>\S+)(?: from (?P<from>\S+))?(?: run (?P<run>.+))?")
_SCRIPT = re.compile(r"\w+\.py")
_MODULE = re.compile(r"engine(/\w+)+\.py")


def link(course: Course, arguments: str) -> str:
    """`PATH [from PATH] [run COMMAND]`. The Workshop has the last lesson's engine."""
    match = _ARGUMENTS.fullmatch(arguments)
    if not match:
        raise CourseError("write it as PATH, then any `from PATH`, then any `run COMMAND`")
    path, source = match["open"], match["from"]
    given = set(filter(_MODULE.fullmatch, course.checkpoint(course.lessons[-1].number)))
    if (source or path) not in given and (source or not _SCRIPT.fullmatch(path)):
        raise CourseError(f"the finished engine has no module {source or path}")
    if source and path in given:
        raise CourseError(f"the finished engine has {path} already, so it cannot be a copy")
    folders = {each.rpartition("/")[0] for each in given}
    is_module = _MODULE.fullmatch(path) and path.rpartition("/")[0] in folders
    if not is_module and not _SCRIPT.fullmatch(path):
        raise CourseError(f"{path} is neither NAME.py nor a module in a folder of the engine")
    query = urlencode({field: value for field, value in match.groupdict().items() if value})
    copy = f", a copy of `{source}`" if source else ""
    return f"**[Do this in the Workshop](../workshop.md?{query})**, in `{path}`{copy}."
