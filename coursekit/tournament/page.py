"""Writes a tournament's static site: standings, a cross table, and its games to replay."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from coursekit.model.course import Course
from coursekit.standalone.site import write_site
from coursekit.tournament.standings import Result, Standing, halves

KIND = "tournament"
PGN = "games.pgn"
BODY = Path(__file__).with_name("page.html")
SCRIPT = "site_assets/tournament/tournament-games.ts"


def write_page(
    course: Course,
    out: Path,
    game_name: str,
    summary: str,
    table: Sequence[Standing],
    games: Sequence[Result],
    pgn: bytes,
) -> None:
    title = f"{game_name.capitalize()} tournament"
    rows = {each.name: row for row, each in enumerate(table, 1)}
    body = Template(BODY.read_text(encoding="utf-8")).substitute(
        title=escape(title),
        summary=escape(summary),
        pgn=PGN,
        standings="\n".join(_standing(row, each) for row, each in enumerate(table, 1)),
        forfeits=_forfeits(rows, games),
        columns="".join(f'<th title="{escape(name)}">{row}</th>' for name, row in rows.items()),
        cross="\n".join(_cross_rows(rows, games)),
        game=escape(game_name),
        names=escape(json.dumps(list(rows))),
    )
    files = {PGN: pgn, **_game_files(rows, games)}
    lesson = course.lessons[-1].number
    write_site(course, lesson, out, kind=KIND, title=title, body=body, files=files, entry=SCRIPT)


def _link(row: int, name: str) -> str:
    return f'<a href="#games-{row}">{escape(name)}</a>'


def _standing(row: int, each: Standing) -> str:
    figures = "".join(f"<td>{figure}</td>" for figure in each.figures())
    return f'<tr><td>{row}</td><th scope="row">{_link(row, each.name)}</th>{figures}</tr>'


def _forfeits(rows: dict[str, int], games: Sequence[Result]) -> str:
    """Each entrant that forfeited, with its commonest reason."""
    reasons: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        if sum(game.forfeits) == 1:
            reasons[game.names[game.forfeits.index(True)]][game.reason] += 1
    items = []
    for name in sorted(reasons, key=rows.__getitem__):
        [(reason, _)] = reasons[name].most_common(1)
        others = " Its other reasons are with its games." if len(reasons[name]) > 1 else ""
        items.append(f"<dt>{_link(rows[name], name)}</dt><dd><q>{escape(reason)}</q>{others}</dd>")
    return f"<h2>Forfeits</h2><dl>{''.join(items)}</dl>" if items else ""


def _cross_rows(rows: dict[str, int], games: Sequence[Result]) -> list[str]:
    earned: dict[tuple[str, ...], list[float]] = defaultdict(list)
    for game in games:
        earned[game.names].append(game.points[0])
        earned[game.names[::-1]].append(game.points[1])

    def cell(name: str, rival: str) -> str:
        if (name, rival) not in earned:
            return "<td></td>"
        own, theirs = sum(earned[name, rival]), sum(earned[rival, name])
        kind = "won" if own > theirs else "lost" if own < theirs else "level"
        # The menus lead to the same games, without thousands of stops for the Tab key.
        link = f"#games-{rows[name]}-{rows[rival]}"
        return f'<td class="{kind}"><a href="{link}" tabindex="-1">{halves(own)}</a></td>'

    return [
        f'<tr><th scope="row" title="{escape(name)}"><div>{row}. {escape(name)}</div></th>'
        f"{''.join(cell(name, rival) for rival in rows)}</tr>"
        for name, row in rows.items()
    ]


def _game_files(rows: dict[str, int], games: Sequence[Result]) -> dict[str, bytes]:
    """A file for each entrant, so that a page fetches only the games that it lists."""
    lists: dict[int, list[object]] = {row: [] for row in rows.values()}
    for game in games:
        seats = [rows[name] for name in game.names]
        record = {
            "number": game.number,
            "rows": seats,
            "start": game.start,
            "moves": game.moves,
            "result": game.result,
            "reason": game.reason,
            "forfeit": any(game.forfeits),
        }
        for row in seats:
            lists[row].append(record)
    return {f"games/{row}.json": json.dumps(own).encode() for row, own in lists.items()}
