"""The subcommands of `course` that need a workspace. Those that run tests load on use."""

from typing import Annotated

import typer

from coursekit.workspace import Workspace
from coursekit.workspace.coursework import Coursework
from coursekit.workspace.solutions import apply_solution, reset_exercises, show_diff, show_solution

ExerciseName = Annotated[
    str | None, typer.Argument(metavar="[EXERCISE]", help="Its number or its function's name.")
]

app = typer.Typer()


@app.command()
def status() -> None:
    """Show your lesson, and which of its exercises are solved."""
    from coursekit.workspace import progress
    from coursekit.workspace.progress import State

    work = Coursework.open()
    lesson = work.lesson
    print(f"Lesson {lesson.number:02}, {lesson.title}, in {work.root}", flush=True)
    judge, states = progress.Progress(work), []
    for number, (exercise, state) in enumerate(judge.states(), 1):
        print(f"  {number}. {exercise.function} in {exercise.file}: {state}", flush=True)
        states.append(state)
    for exercise, state in progress.unwritten_before(work, lesson).items():
        number = work.exercises_so_far()[exercise].number
        print(f"  From lesson {number:02}, {exercise.function} in {exercise.file} is {state}.")
    solved = states.count(State.SOLVED)
    if cause := judge.earlier_cause():
        advice = progress.blame(work, cause)
    elif State.UNJUDGED in states:
        advice = progress.FAULT_ELSEWHERE
    elif solved < len(lesson.exercises):
        advice = "`course test` shows what fails, and `course hint` helps."
    elif lesson == work.course.lessons[-1]:
        advice = "This is the last lesson."
    else:
        advice = "`course next` adds the next lesson."
    print(f"{solved} of {len(lesson.exercises)} solved. {advice}")


@app.command()
def watch(
    everything: Annotated[bool, typer.Option("--all", help="Earlier lessons' too.")] = False,
) -> None:
    """Run this lesson's tests each time that you save a file."""
    from coursekit.workspace.watch import watch

    watch(Workspace.require(), everything=everything)


@app.command()
def hint(name: ExerciseName = None) -> None:
    """Open one more hint: for the first unsolved exercise, unless you name another."""
    from coursekit.workspace.hints import show_hint

    show_hint(Coursework.open(), name)


@app.command()
def diff(
    name: ExerciseName = None,
    starter: Annotated[bool, typer.Option("--starter", help="Compare with the starter.")] = False,
) -> None:
    """Show how our solution differs from your code."""
    show_diff(Coursework.open(), name, starter=starter)


@app.command()
def solution(
    name: ExerciseName = None,
    apply: Annotated[
        bool, typer.Option("--apply", help="Commit your work, then put our answer in.")
    ] = False,
) -> None:
    """Print our solution. Without --apply, your files stay as they are."""
    (apply_solution if apply else show_solution)(Coursework.open(), name)


@app.command()
def reset(
    name: ExerciseName = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Commit your work, then blank this lesson's exercises again."""
    reset_exercises(Coursework.open(), name, ask=not yes)


@app.command("next")
def next_lesson(
    force: Annotated[bool, typer.Option("--force", help="Go on without testing.")] = False,
) -> None:
    """Commit your work, then add the next lesson. Your own solutions stay."""
    from coursekit.workspace.advance import advance

    raise typer.Exit(advance(Coursework.open(), force=force))
