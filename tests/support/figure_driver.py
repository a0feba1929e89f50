"""Opens a figure on a page of its own, presses its buttons and reads it."""

import re

# What a figure gets when it asks for data/own.json.
DATA = {
    "rows": [
        {"Depth": 1, "Nodes": "+21", "Name": "<b>x</b>"},
        {"Depth": 2, "Nodes": 9000, "Name": ""},
    ],
    "points": [{"Said": said, "Got": got} for said, got in [(0, 50), (10, 50), (100, 50)]],
    "strips": [{"label": "<i>Wrapped</i>", "cells": "000011110100"}],
}


def open_figure(visitor, tag):
    visitor.page.route("**/data/own.json", lambda to: to.fulfill(json=DATA))
    visitor.open_html(tag)
    return visitor.page.locator(re.findall(r"</([a-z]+-[a-z]+)>", tag)[-1])


def press(figure, name, times=1):
    for _ in range(times):
        figure.get_by_role("button", name=name, exact=True).click()


def values(tree):
    """What the nodes show, in the order that the search visits them."""
    return " ".join(text.lstrip("+") or "." for text in tree.locator("b").all_text_contents())
