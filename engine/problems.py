"""What keeps a player or an evaluation out of the catalog, put so that its author can mend it."""

from dataclasses import dataclass

from engine.errors import InputError

CAUSE_LIMIT = 200


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    cause: str
    name: str
    """What is missing because of it: a name that is in dispute, or else the file's own."""
    error: BaseException | None = None

    def __str__(self) -> str:
        return self.file + (f", line {self.line}" if self.line else "") + f": {self.cause}"


class BrokenFileError(InputError):
    """What was asked for is missing, and a file that could not be used may be why."""


def file_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


def failed_import(module: str, error: BaseException) -> Problem:
    """Blame the last line of the engine that the error passed through."""
    places: list[tuple[str, int | None]] = [(file_of(module), None)]
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_globals.get("__name__") != "engine.catalog":
            places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = error.msg
    paths = [("/" + path.replace("\\", "/"), line) for path, line in places]
    path, line = [place for place in paths if "/engine/" in place[0] and "<" not in place[0]][-1]
    cause = " ".join(f"{type(error).__name__}: {message}".split()).removesuffix(":")
    file = "engine/" + path.rpartition("/engine/")[2]
    return Problem(file, line, cause[:CAUSE_LIMIT], module.rpartition(".")[2], error)
