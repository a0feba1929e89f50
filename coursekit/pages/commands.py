"""The ways to get a lesson into a terminal, as tabs on its page."""

import textwrap

from coursekit.model.course import Course
from coursekit.model.manifest import Lesson
from coursekit.pages.markup import blocks, code, division
from coursekit.workspace.downloads import REPOSITORY, zip_path
from coursekit.workspace.history import starter_branch

# The element <site-address> puts the address in place of this word, and hides the note.
_SITE = "THIS_SITE"
_NOTE = f"<site-address>For `{_SITE}`, put the address of this site's home page.</site-address>"


def terminal_commands(course: Course, lesson: Lesson) -> str:
    """Markdown for the lesson's page. It needs the extension pymdownx.tabbed."""
    folder = lesson.tag
    starter, solution = (zip_path(lesson, starter=starter) for starter in (True, False))
    checkout = f"course checkout {lesson.number} {folder} --starter\ncd {folder}\ncourse test"
    clone = f"git clone -b {starter_branch(lesson)} {_SITE}/{REPOSITORY} {folder}"
    # mkdir fails if the folder is there, so the reader's work in it is not unpacked over.
    unpack = f"mkdir {folder} && python -m zipfile -e {starter.rpartition('/')[2]} ."
    unzip = f"curl -fO {_SITE}/{starter}\n{unpack}"
    test = f"cd {folder}\npytest"
    or_solution = "" if lesson == course.withheld else f" or the [solution](../{solution})"
    tabs = {
        "course": blocks(
            code(checkout, "sh"),
            "Then `course watch` tests each save, and `course hint` helps.",
        ),
        "git": blocks(
            code(f"{clone}\n{test}", "sh"),
            f"You need only git, Python and pytest. {_NOTE}",
        ),
        "zip": blocks(
            code(f"{unzip}\n{test}", "sh"),
            f"Or download the [starter](../{starter}){or_solution}. {_NOTE}",
        ),
    }
    if lesson.number:
        tabs["next"] = blocks(
            code("course next\ncourse test", "sh"),
            f"In your workspace from lesson {course.lesson(lesson.number - 1).number:02}, "
            "this adds the lesson and keeps your own solutions.",
        )
    shown = [f'=== "{title}"\n\n{textwrap.indent(body, "    ")}' for title, body in tabs.items()]
    return division("ply-terminal", blocks(*shown))
