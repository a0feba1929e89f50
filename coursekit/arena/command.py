"""`course match`. The engine is imported late, so that the referee gets it compiled."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from coursekit.arena import use_compiled_rules
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.workspace import Workspace

GAMES, SPRT_GAMES = 100, 20_000
INTERRUPTED = 130
ENTRANT = "PLAYER, PLAYER:KEY=VALUE, PLAYER@REVISION, PLAYER@FOLDER, PLAYER@ZIP or uci:COMMAND."

Depth = Annotated[int | None, typer.Option(metavar="N", help="Look this many plies ahead.")]
TimeMs = Annotated[float | None, typer.Option(metavar="T", help="Milliseconds a move.")]
Nodes = Annotated[int | None, typer.Option(metavar="N", help="Positions a move.")]
Evaluation = Annotated[str | None, typer.Option(metavar="NAME", help="Judge with this.")]
Without = Annotated[str, typer.Option(metavar="A+B", help="Switch off these techniques.")]
Jobs = Annotated[int, typer.Option(min=1, max=256, metavar="J", help="Games at a time.")]
Seed = Annotated[int, typer.Option(metavar="S", help="For all that is random.")]
Patience = Annotated[
    float | None,
    typer.Option(min=0.01, metavar="SECONDS", help="A move that takes longer loses its game."),
]

app = typer.Typer()


@app.command()
def match(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME")],
    first: Annotated[str, typer.Argument(metavar="A", help=ENTRANT)],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    games: Annotated[
        int | None,
        typer.Option(
            max=10**9, metavar="N", help=f"An even number: {GAMES}, or {SPRT_GAMES:,} with --sprt."
        ),
    ] = None,
    sprt: Annotated[
        str | None,
        typer.Option(metavar="ELO0,ELO1", help="Stop once one of these leads fits A far better."),
    ] = None,
    depth: Depth = None,
    time_ms: TimeMs = None,
    nodes: Nodes = None,
    evaluation: Evaluation = None,
    without: Without = "",
    patience: Patience = None,
    jobs: Jobs = 1,
    seed: Seed = 0,
    openings: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start from its games or positions.")
    ] = None,
    pgn: Annotated[Path | None, typer.Option(metavar="FILE", help="Add the games to it.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Play two entrants, and estimate A's lead. Their code runs with your rights."""
    leads = None if sprt is None else _leads(sprt)
    games = (SPRT_GAMES if leads else GAMES) if games is None else games
    if games < 2 or games % 2:
        raise CourseError(f"a match needs an even number of games to swap sides, not {games}")
    use_compiled_rules(course := Course.load())

    from coursekit.arena.entrants import Entrants
    from coursekit.arena.match import play_match
    from coursekit.arena.openings import read_openings, repeated, seeded_openings
    from coursekit.arena.pgn import appender
    from coursekit.arena.runner import paired
    from coursekit.arena.score import Score
    from coursekit.arena.sequential import sequential_test
    from engine.errors import InputError
    from engine.player import Settings

    try:
        limits = Settings(0, depth, time_ms, nodes, evaluation, without=without)
        [sample] = seeded_openings(game, 1, seed)
    except InputError as error:
        raise CourseError(error) from None
    listed = read_openings(game, openings.expanduser(), games // 2) if openings else []
    workspace = Workspace.find()
    test = context.with_resource(sequential_test(leads, course, workspace)) if leads else None
    entrants = Entrants(course, workspace)
    sides = [entrants.read(text, limits, patience) for text in (first, second)]
    for side in sides:
        side.check(sample)
    keep = appender(pgn.expanduser()) if pgn else lambda _: None
    starts = (
        repeated(listed, games // 2, seed) if listed else seeded_openings(game, games // 2, seed)
    )
    if 0 < len(listed) < games // 2:
        again = f"after game {2 * len(listed)} they repeat, which overstates the evidence"
        print(f"course: {openings} has too few openings: {again}", file=sys.stderr)

    score, status = Score(test), 0
    try:
        play_match(paired(starts, *sides), games, jobs, score, keep)
    except KeyboardInterrupt:
        status = INTERRUPTED
    finally:  # A reader's test may fail after hours of games.
        if score.tally.games or not sys.exception():
            print(json.dumps(score.as_json()) if as_json else score.in_full(first, second))
    raise typer.Exit(status)


def _leads(text: str) -> tuple[float, float]:
    try:
        elo0, elo1 = map(float, text.split(","))
        if -1000 <= elo0 < elo1 <= 1000:
            return elo0, elo1
    except ValueError:
        pass
    raise CourseError(f"--sprt takes two leads within 1000 Elo, the lower first, like 0,10: {text}")
