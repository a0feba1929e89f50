"""Draws values with their error bars as plain HTML, so that the chart needs no script."""

import math
from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from coursekit.model.errors import CourseError
from coursekit.model.manifest import Lesson, first_problem
from coursekit.pages import data

MOST_STEPS = 5


class _Bar(BaseModel):
    group: str
    label: str = ""
    value: FiniteFloat
    error: FiniteFloat = Field(ge=0)


def chart(root: Path, reference: str, later: Sequence[Lesson] = ()) -> str:
    """A line for each object at `reference`, with neighbours of one `group` in one band."""
    try:
        bars = [_Bar.model_validate(row) for row in data.objects(root, reference, later)]
    except ValidationError as error:
        raise CourseError(f"{reference}: {first_problem(error)}") from error
    low = min(0, *(bar.value - bar.error for bar in bars))
    high = max(low + 1, 0, *(bar.value + bar.error for bar in bars))
    margin = (high - low) / 30

    def place(value: float) -> str:
        return f"{(value - low + margin) / (high - low + 2 * margin):.2%}"

    ticks = _ticks(low, high)
    axis = "".join(f'<span style="left:{place(tick)}">{_number(tick)}</span>' for tick in ticks)
    grid = "".join(f'<span style="left:{place(tick)}"></span>' for tick in ticks)
    bands = "".join(
        f'<div class="intervals-band"><b>{escape(group)}</b>'
        f"{''.join(_line(bar, place) for bar in members)}</div>"
        for group, members in groupby(bars, key=lambda bar: bar.group)
    )
    ends = (pick(bars, key=lambda bar: bar.value) for pick in (min, max))
    summary = f"A chart of {len(bars)} values with error bars, from {' to '.join(map(_said, ends))}"
    return (
        f'<div class="intervals" role="img" aria-label="{escape(summary)}" data-search-exclude="">'
        f'<div class="intervals-grid">{grid}</div><div class="intervals-axis">{axis}</div>'
        f'{bands}<div class="intervals-axis">{axis}</div></div>'
    )


def _line(bar: _Bar, place: Callable[[float], str]) -> str:
    low, middle, high = (place(bar.value + sign * bar.error) for sign in (-1, 0, 1))
    return (
        f'<span class="intervals-label">{escape(bar.label)}</span>'
        f'<span class="intervals-bar" title="{escape(_said(bar))}"'
        f' style="--low:{low};--value:{middle};--high:{high}"></span>'
    )


def _said(bar: _Bar) -> str:
    name = f"{bar.group} {bar.label}".strip()
    return f"{name} at {_number(bar.value)} ± {_number(bar.error)}"


def _number(value: float) -> str:
    return f"{value:,g}".replace("-", "\N{MINUS SIGN}")


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers between `low` and `high`, few enough to be read on a phone."""
    power = 10.0 ** math.floor(math.log10((high - low) / MOST_STEPS))
    step = next(n * power for n in (1, 2, 5, 10) if (high - low) / (n * power) <= MOST_STEPS)
    return [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
