"""A pytest plugin that prints a failure's message alone, without the test's name or source."""

import pytest

OPENING, CLOSING = "--- the failure ---", "--- end of the failure ---"


def pytest_exception_interact(call: pytest.CallInfo[object]) -> None:
    if call.excinfo:
        print("", OPENING, call.excinfo.exconly(), CLOSING, sep="\n")


def message_in(output: str) -> str:
    """The first message that this plugin printed, in the output of a run."""
    return output.partition(OPENING)[2].partition(CLOSING)[0].strip()
