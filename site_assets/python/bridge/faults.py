"""Says what went wrong in a worker that runs a reader's code, and on which of their lines."""

from types import CodeType

from . import edits

MESSAGE_LIMIT = 400


def place(code: CodeType, line: int) -> str:
    inside = "" if code.co_name == "<module>" else f", in {code.co_qualname}"
    return f"{edits.path_of(code.co_filename)}, line {line}{inside}"


def explain(error: BaseException) -> str:
    """Put an error in a sentence, after the last of the reader's lines that it passed through."""
    if isinstance(error, SyntaxError) and (path := edits.path_of(error.filename or "")):
        return f"{path}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    where, trace = "", error.__traceback__
    while trace:
        if edits.path_of(trace.tb_frame.f_code.co_filename):
            where = f"{place(trace.tb_frame.f_code, trace.tb_lineno)}: "
        trace = trace.tb_next
    if where and isinstance(error, NotImplementedError):
        return f"{where}this exercise is not written yet."
    if isinstance(error, RecursionError):
        return f"{where}the recursion never ends (RecursionError). Check the case that stops it."
    return where + f"{type(error).__name__}: {error}"[:MESSAGE_LIMIT].removesuffix(": ")


def check_syntax() -> None:
    """Raise the first syntax error in the reader's files, which may be imported only much later."""
    for path, text in edits.files.items():
        if path.endswith(".py"):
            compile(text, path, "exec")
