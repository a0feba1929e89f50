"""The `course` command. Each subcommand imports its own machinery, so that all start quickly."""

import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text
from typer.core import TyperCommand

from coursekit.arena import command as match_command
from coursekit.checking.runner import TEST_SECONDS, show_tests
from coursekit.grading import command as grade_command
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.tournament import command as tournament_command
from coursekit.workspace import Workspace, commands, shipping

BAD_INPUT = 2
_LESSON_HELP = "A lesson: 5, 05 or 05-minimax."
LessonName = Annotated[str, typer.Argument(metavar="N", help=_LESSON_HELP)]
OptionalLesson = Annotated[str | None, typer.Argument(metavar="[N]", help=_LESSON_HELP)]

app = typer.Typer(
    help="Ply by Ply: check lessons out, work through them, and build the site.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(commands.app)
app.add_typer(match_command.app)
app.add_typer(shipping.app)
app.add_typer(tournament_command.app)
app.add_typer(grade_command.app)


@app.command("list")
def list_lessons(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """List the lessons and their exercises."""
    rows: list[dict[str, Any]] = [
        {
            "number": lesson.number,
            "slug": lesson.slug,
            "title": lesson.title,
            "exercises": [exercise.function for exercise in lesson.exercises],
        }
        for lesson in Course.load().lessons
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("Lesson", no_wrap=True)
    table.add_column("Title", overflow="fold")
    table.add_column("You write", overflow="fold")
    for row in rows:
        table.add_row(row["slug"], Text(row["title"]), ", ".join(row["exercises"]))
    Console().print(table)


@app.command("checkout")
def checkout_lesson(
    name: LessonName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    starter: Annotated[bool, typer.Option("--starter", help="Leave the exercises blank.")] = False,
) -> None:
    """Make a git repository at lesson N, with a tag for every lesson."""
    from coursekit.workspace.checkout import checkout

    course = Course.load()
    lesson = course.lesson(name)
    checkout(course, lesson, folder.expanduser(), starter=starter)
    print(f"Lesson {lesson.number:02}, {lesson.title}, is in {folder}")
    for exercise in lesson.exercises if starter else ():
        print(f"  write {exercise.function} in {exercise.file}")
    print("Run `course test` in that folder.")


@app.command("test")
def run_tests(
    name: OptionalLesson = None,
    seconds: Annotated[
        int, typer.Option(min=1, max=86_400, help="How long one test may take.")
    ] = TEST_SECONDS,
) -> None:
    """Run the tests of lessons 0 to N: on your code in a workspace, else on checkpoint N."""
    from coursekit.build.cache import unpacked

    if workspace := Workspace.find():
        last = workspace.lesson if name is None else Course.load().lesson(name).number
        raise typer.Exit(show_tests(workspace.root, workspace.test_folders(last), seconds))
    course = Course.load()
    lesson = course.lessons[-1] if name is None else course.lesson(name)
    files = course.checkpoint(lesson.number)
    print(f"Not in a workspace: testing the finished code of lesson {lesson.label}", flush=True)
    with unpacked(files) as root:
        raise typer.Exit(show_tests(root, ["lessons"], seconds))


@app.command("check")
def check_lessons(name: OptionalLesson = None) -> None:
    """Check that every manifest holds, every starter fails and every solution passes."""
    from coursekit.checking.check import check
    from coursekit.checking.validation import validate

    course = Course.load()
    lessons = course.lessons if name is None else [course.lesson(name)]
    validate(course)
    console = Console(highlight=False, soft_wrap=True)
    failures = []
    for claim, error in check(course, lessons):
        verdict = ("FAILED", "bold red") if error else ("ok    ", "green")
        console.print(Text.assemble(verdict, f" {claim.lesson.slug}: {claim.text}"))
        if error:
            print(error.output)
            failures.append(f"{claim.path}: not true that {claim.text}: {error}")
    if failures:
        print(*failures, sep="\n", file=sys.stderr)
        raise typer.Exit(1)
    print("Every check holds.")


@app.command("new")
def new_lesson(
    title: Annotated[str, typer.Argument(help='Such as "Opening books", or opening-books.')],
    slug: Annotated[
        str | None, typer.Option(metavar="NAME", help="The folder's name, if not the title's.")
    ] = None,
    module: Annotated[
        str | None, typer.Option(metavar="PATH", help="The new module, such as engine/book.py.")
    ] = None,
) -> None:
    """Add the next lesson to the course: a small one that works, for you to rewrite."""
    from coursekit.scaffold import add_lesson, editable_course

    course = editable_course()
    paths, number = add_lesson(course, title, slug, module), len(course.lessons)
    print(f"Lesson {number:02} is ready to rewrite:", *paths, sep="\n  ")
    print(f"`course serve` shows it, and `course check {number}` tests it.")


@app.command("build")
def build(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new or empty folder, or an earlier build."),
    ] = None,
    site_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where it will be hosted, for the sitemap."),
    ] = None,
    through: Annotated[str | None, typer.Option(metavar="N", help="Only lessons 0 to N.")] = None,
    withhold: Annotated[
        bool, typer.Option("--withhold", help="Leave out the answers to lesson N.")
    ] = False,
) -> None:
    """Build the site, into site/ unless --out says otherwise."""
    from coursekit.site.builder import build_site

    course = Course.load()
    home = Path.cwd() if course.is_installed else course.root
    out = out.expanduser() if out else home / "site"
    if site_url and not re.fullmatch(r"https?://[^/?#\s]+(/[^?#]*)?", site_url):
        raise CourseError(f"--site-url takes an address like https://example.org/ply/: {site_url}")
    address = quote(site_url, safe=":/%[]") if site_url else None
    options: dict[str, Any] = {} if through is None else {"through": through}
    if withhold:
        options["withhold"] = True
    build_site(course.root, out, address, **options)
    print(f"The site is in {out}")


@app.command("serve")
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
) -> None:
    """Serve the site to this machine alone, and rebuild it when its sources change."""
    from coursekit.site.server import serve_site

    serve_site(Course.load().root, port)


@app.command("play")
def play_workspace(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port. 0 takes any free one.")
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="The opponent, such as one that you added.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    source: Annotated[bool, typer.Option("--source", help="Do not compile your code.")] = False,
) -> None:
    """Play against your workspace's code, on the lesson's board in a browser."""
    from coursekit.workspace.play import play

    workspace = Workspace.require()
    play(Course.load(), workspace, port, player, browser, source)


class _Unparsed(TyperCommand):
    """A command that leaves all of its arguments, --help too, in `context.args`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.args = args
        return args


@app.command("engine", cls=_Unparsed)
def engine(context: typer.Context) -> None:
    """Run `python -m engine ARGS` compiled; in a workspace, your own engine.

    Before ARGS, --source runs it all as Python, and --profile shows where the time goes.
    """
    from coursekit.workspace.launch import launch_engine

    launch_engine(Course.load(), Workspace.find(), context.args)


@app.command("types")
def types(
    only: Annotated[str | None, typer.Argument(metavar="[FUNCTION|FILE]")] = None,
) -> None:
    """Show the types that your own functions are compiled with."""
    from coursekit.workspace.compiled import derived_for, show_types

    workspace = Workspace.require()
    files = workspace.engine()
    show_types(derived_for(Course.load(), workspace.lesson, files), files, only)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. Bad input is one line on standard error."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every terminal can show every character.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(
            app(list(arguments) or ["--help"], prog_name="course", standalone_mode=False) or 0
        )
    except CourseError as error:
        problem = error
    except typer.TyperException as error:
        problem = CourseError(error.format_message())
    except OSError as error:
        problem = CourseError(f"{error.filename}: {error.strerror}" if error.filename else error)
    print(f"course: {problem}", file=sys.stderr)
    return BAD_INPUT
