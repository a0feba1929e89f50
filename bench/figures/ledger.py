"""Notes which searches and matches a measurement rests on, to be recorded with its figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from coursekit.checking.fingerprint import signature
from engine import catalog
from engine.player import Player, Settings

searches: set[str] = set()
matches: list[dict[str, object]] = []


def name_of(game_name: str, player: str, settings: Settings) -> str:
    """Name a search as `signature` reads it. Its limits and its seed are no part of that."""
    own = {"evaluation": settings.evaluation, "without": settings.without}
    text = ",".join(f"{key}={value}" for key, value in own.items() if value)
    return f"{game_name} {player}:{text}".rstrip(":")


def note(game_name: str, player: str, settings: Settings | None = None) -> str:
    search = name_of(game_name, player, settings or Settings())
    searches.add(search)
    return search


@contextmanager
def watching() -> Iterator[None]:
    """Note every player that the catalog makes in this process."""
    new_player = catalog.new_player

    def noted(game_name: str, name: str | None = None, settings: Settings | None = None) -> Player:
        player = new_player(game_name, name, settings)
        note(game_name, player.name, settings)
        return player

    with patch.object(catalog, "new_player", noted):
        yield


def entries(command: str) -> dict[str, object]:
    """Return what a data file holds beside its figures. `command` measures them again."""
    signatures = {search: signature(search) for search in sorted(searches)}
    played = {"played": matches} if matches else {}
    return {**played, "measured with": {"command": command, "searches": signatures}}
