"""A pytest plugin that prints each failure's message alone, without the test's name or source."""

import pytest

OPENING, CLOSING = "--- the failure ---", "--- end of the failure ---"


def pytest_exception_interact(call: pytest.CallInfo[object]) -> None:
    if call.excinfo:
        print("", OPENING, call.excinfo.exconly(), CLOSING, sep="\n")


def messages_in(output: str) -> list[str]:
    """The messages that this plugin printed, in the output of a run, each on one line."""
    return [" ".join(part.partition(CLOSING)[0].split()) for part in output.split(OPENING)[1:]]
