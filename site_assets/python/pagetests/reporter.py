"""The pytest plugin that tells the page about each test as it starts and as it ends."""

import inspect
import sys
from collections.abc import Callable, Sequence

import pytest

from .failures import Failure, explain
from .output import Output
from .returns import ReturnWatch
from .titles import title_of


class Reporter:
    """Sends the events of site_assets/editor/test-run.ts."""

    def __init__(
        self,
        send: Callable[[object], None],
        own: Sequence[str],
        output: Output,
        returns: ReturnWatch,
    ) -> None:
        self._send, self._own, self._output, self._returns = send, own, output, returns
        self._failure: Failure | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        # By now pytest's own report has taken hold of the old stream.
        sys.stdout = sys.stderr = self._output

    def pytest_exception_interact(self, node: object, call: pytest.CallInfo[object]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo:
            error = call.excinfo.value
            if isinstance(error, pytest.Collector.CollectError):
                error = error.__cause__ or error
            self._send({"type": "problem", "failure": self._explain(error)})

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._output.flush()
        self._send({"type": "collected", "count": len(session.items)})

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        self._failure = None
        self._output.start_afresh()
        self._returns.start_afresh()
        self._send({"type": "start", "title": title_of(item)})

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and not self._failure:
            self._failure = self._explain(call.excinfo.value)
        if call.when == "teardown":
            self._output.flush()
            source = ""
            if self._failure and isinstance(item, pytest.Function):
                source = inspect.getsource(item.function)
            self._send({"type": "end", "failure": self._failure, "source": source})

    def _explain(self, error: BaseException) -> Failure:
        failure = explain(error, self._own)
        failure["message"] = "\n".join([*self._returns.notes.values(), failure["message"]])
        return failure
