"""Names a test for a reader: by its docstring, or else by its name, read as a sentence."""

import inspect

import pytest


def title_of(item: pytest.Item) -> str:
    """The title, and which case this is. Only ids that the test's author wrote are shown."""
    if not isinstance(item, pytest.Function):
        return item.name
    words = item.originalname.removeprefix("test_").replace("_", " ")
    summary = (inspect.getdoc(item.function) or "").partition("\n")[0].removesuffix(".")
    title = summary or words[:1].upper() + words[1:]
    if not hasattr(item, "callspec"):
        return title
    if all("ids" in mark.kwargs for mark in item.iter_markers("parametrize")):
        return f"{title} ({item.callspec.id})"
    cases = [
        each for each in item.session.items if getattr(each, "function", None) is item.function
    ]
    return f"{title} ({cases.index(item) + 1} of {len(cases)})"
