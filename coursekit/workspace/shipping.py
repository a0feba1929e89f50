"""The subcommands of `course` that let others play a workspace's engine. They load on use."""

from pathlib import Path
from typing import Annotated

import typer

from coursekit.model.course import Course
from coursekit.workspace import Workspace

Spec = Annotated[
    str | None,
    typer.Option(metavar="SPEC", help="Such as mine or mine:depth=3. By default, the strongest."),
]
Name = Annotated[str | None, typer.Option(metavar="TEXT", help="What its opponents see.")]

app = typer.Typer()


@app.command()
def launcher(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A new file, or a launcher.")],
    player: Spec = None,
    name: Name = None,
) -> None:
    """Write a program that starts your engine for a chess GUI, from any folder."""
    from coursekit.workspace.launcher import write_launcher

    workspace, path = Workspace.require(), path.expanduser().absolute()
    write_launcher(Course.load(), workspace, path, player, name)
    print(f"Add this to your chess program, as a UCI engine: {path.parent.resolve() / path.name}")


@app.command()
def publish(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier one of these.")
    ],
    player: Spec = None,
    name: Name = None,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", help="By default, the first that it can play."),
    ] = None,
) -> None:
    """Write a static site on which anyone can play your engine."""
    from coursekit.workspace.publishing import publish_engine

    workspace = Workspace.require()
    what = publish_engine(Course.load(), workspace, out.expanduser(), player, name, game)
    print(f"The site is in {out}, where {what}. It includes your engine's source.")
