"""What happens when any lesson's test fails."""

import pytest

from lessons.support.brackets import missing_brackets
from lessons.support.endless import Endless


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    __tracebackhide__ = True
    try:
        return (yield)
    except NotImplementedError:
        raise
    except pytest.fail.Exception as failure:
        if isinstance(failure, Endless):
            item.session.shouldfail = "stopped, because the later tests would never end"
        # A method that is never called can look like any other mistake, so this hint comes first.
        if hint := missing_brackets():
            failure.msg = f"{str(failure).partition('Hint: ')[0].rstrip()}\nHint: {hint}"
        raise
    except Exception as error:
        if hint := missing_brackets():
            error.add_note(f"Hint: {hint}")
        raise
