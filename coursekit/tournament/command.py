"""`course tournament`. The engine is imported late, so that the referee gets it compiled."""

import json
import os
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from coursekit.arena import command as match
from coursekit.arena import use_compiled_rules
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.workspace import Workspace

if TYPE_CHECKING:
    from coursekit.tournament.standings import Standing

app = typer.Typer()


@app.command()
def tournament(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    names: Annotated[list[str], typer.Argument(metavar="ENTRANT...", help=match.ENTRANT)],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier tournament.")
    ],
    games: Annotated[
        int, typer.Option(max=100_000, metavar="N", help="For each two entrants: an even number.")
    ] = 10,
    depth: match.Depth = None,
    time_ms: match.TimeMs = None,
    nodes: match.Nodes = None,
    evaluation: match.Evaluation = None,
    without: match.Without = "",
    patience: match.Patience = None,
    jobs: match.Jobs = 1,
    seed: match.Seed = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Play a round robin, and write a static page of its results.

    Entrants' code runs with your rights, and is not sandboxed.
    """
    from coursekit.build.assets import build_assets
    from coursekit.standalone.site import check_out
    from coursekit.tournament.page import KIND, write_page
    from coursekit.tournament.standings import Result, standings

    if len(names) < 2:
        raise CourseError("a tournament needs at least two entrants")
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise CourseError(f"{twice[0]} is entered more than once")
    if games < 2 or games % 2:
        raise CourseError(f"two entrants need an even number of games to swap sides, not {games}")
    check_out(out := out.expanduser(), KIND)
    home = next(path for path in (out, *out.resolve().parents) if path.exists())
    if not home.is_dir() or not os.access(home, os.W_OK):
        raise CourseError(f"{home} is not a folder that you can write in")
    use_compiled_rules(course := Course.load())

    from coursekit.arena.entrants import Entrants
    from coursekit.arena.openings import seeded_openings
    from coursekit.arena.pgn import as_pgn
    from coursekit.arena.progress import showing
    from coursekit.tournament.round_robin import Absent, admit, result_of, round_robin
    from engine.errors import InputError
    from engine.player import Settings

    try:
        limits = Settings(0, depth, time_ms, nodes, evaluation, without=without)
        openings = list(seeded_openings(game, games // 2, seed))
    except InputError as error:
        raise CourseError(error) from None
    # If the page cannot be built, that is found out before the games and not after them.
    build_assets(course, only={course.lessons[-1].number})
    entrants, field = Entrants(course, Workspace.find()), []
    with Console(stderr=True).status("") as status:
        for place, name in enumerate(names, 1):
            status.update(f"Starting entrant {place} of {len(names)}")
            field.append(admit(entrants, name, limits, patience, openings[0]))
    absent = [each.reason for each in field if isinstance(each, Absent)]
    if len(absent) == len(field):
        raise CourseError(f"nobody can play: {absent[0]}")
    for reason in absent:
        print(f"course: {reason}", file=sys.stderr)

    total = games * len(names) * (len(names) - 1) // 2
    kept: list[tuple[Result, str]] = []
    try:
        with showing(total) as show, closing(round_robin(field, openings, jobs)) as finished:
            for played in finished:
                kept.append((result_of(played), as_pgn(played, "course tournament")))
                told = any(isinstance(side, Absent) for side in played.pairing.sides)
                show(played._replace(forfeited=None) if told else played, "")
    except KeyboardInterrupt:
        if not kept:
            raise
    kept.sort()
    results, pgn = [result for result, _ in kept], "".join(text for _, text in kept)
    table = standings(names, results)
    count = f"{total:,}" if len(kept) == total else f"stopped after {len(kept):,} of {total:,}"
    terms = (depth, "depth {}"), (time_ms, "{:,g} ms a move"), (nodes, "{:,} nodes a move")
    facts = [f"{len(names)} entrants", f"{count} games", *(f.format(n) for n, f in terms if n)]
    write_page(course, out, game, f"{', '.join(facts)}.", table, results, pgn.encode())
    if as_json:
        print(json.dumps({"standings": [row._asdict() for row in table]}))
    else:
        _print_table(table)
        print(f"The page is in {out}: {count} games")
    raise typer.Exit(0 if len(kept) == total else match.INTERRUPTED)


def _print_table(standings: "list[Standing]") -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Entrant", overflow="fold")
    for heading in ("Points", "Games", "Forfeits", "Elo"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in standings:
        table.add_row(Text(row.name), *row.figures())
    Console().print(table)
