"""Words one game's ratings for the pages: a table, a chart, and each rating by name."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bench.figures.twins import text_of
from bench.ladder.records import Record, rate
from bench.ladder.roster import Opponent
from coursekit.ratings import Rated
from engine.player import Settings

NAMES = json.loads((Path(__file__).parents[2] / "site_assets/board/model/names.json").read_bytes())


def report(opponents: Sequence[Opponent], records: Sequence[Record]) -> dict[str, object]:
    ratings = rate(records)
    rated = [(opponent, ratings[opponent.rated_as]) for opponent in opponents]
    strongest_first = sorted(rated, key=lambda each: round(each[1].elo))[::-1]
    return {
        "opponents": len(rated),
        "games": sum(len(record["results"]) for record in records),
        "table": [_row(*each) for each in strongest_first],
        "chart": [_bar(*each) for each in rated],
        "of": {
            f"{opponent.entrant.name} {_setting(opponent.entrant.settings)}".strip(): _text(rating)
            for opponent, rating in rated
        },
    }


def player_name(name: str) -> str:
    """Return what the boards call a player."""
    return str(NAMES["players"].get(name, name.capitalize()))


def _shown_setting(settings: Settings) -> str:
    judge = settings.evaluation and NAMES["evaluations"].get(settings.evaluation)
    return _setting(replace(settings, evaluation=judge.lower()) if judge else settings)


def _setting(settings: Settings) -> str:
    level = settings.depth and f"level {settings.depth}"
    nodes = settings.nodes and f"{settings.nodes:,} nodes"
    return ", ".join(part for part in (level, nodes, settings.evaluation) if part)


def _number(elo: float) -> str:
    return f"{round(elo):,}".replace("-", "\N{MINUS SIGN}")


def _text(rating: Rated) -> str:
    return f"{_number(rating.elo)} ± {_number(rating.error)}".replace(" ", "\N{NO-BREAK SPACE}")


def _row(opponent: Opponent, rating: Rated) -> dict[str, object]:
    return {
        "Opponent": f"[{player_name(opponent.entrant.name)}](../lessons/{opponent.lesson.slug}.md)",
        "Setting": _shown_setting(opponent.entrant.settings),
        "Rating": _number(rating.elo),
        "±": round(rating.error),
        "Games": rating.games,
        "from": opponent.lesson.number,
    }


def _bar(opponent: Opponent, rating: Rated) -> dict[str, object]:
    return {
        "group": player_name(opponent.entrant.name),
        "label": _shown_setting(opponent.entrant.settings),
        "value": round(rating.elo),
        "error": round(rating.error),
        "entrant": text_of(opponent.entrant),
        "from": opponent.lesson.number,
    }
