"""From what is typed, such as `mine:depth=3@HEAD~2` or `uci:stockfish`, to something that plays."""

import os
import re
import shlex
import shutil
from pathlib import Path

from coursekit.arena.own import Own
from coursekit.arena.seat import Entrant, patience_for
from coursekit.arena.sources import read_source
from coursekit.arena.uci import Uci
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import under
from coursekit.workspace import Workspace
from coursekit.workspace.compiled import fastest_tree
from engine import match
from engine.errors import InputError
from engine.player import Settings

# The settings may stand before the @, or last.
FORM = re.compile(r"([^@]*)(?:@(.*?)(?::([\w-]+=[^/\\:]*))?)?", re.DOTALL)


class Entrants:
    """Reads entrants, compiling each engine once. With no workspace, bare names are ours."""

    def __init__(self, course: Course, workspace: Workspace | None) -> None:
        self._course = course
        self._workspace = workspace
        self._trees: dict[str | None, Path] = {}

    def read(self, text: str, limits: Settings, patience: float | None = None) -> Entrant:
        """What the text does not set comes from `limits`."""
        if text.startswith("uci:"):
            return Uci(text, _command(text), limits, patience or patience_for(limits))
        form = FORM.fullmatch(text)
        assert form
        player, where, late = form.groups()
        try:
            named = match.read_entrant(player, limits)
            settings = match.read_entrant(f":{late or ''}", named.settings).settings
        except InputError as error:
            raise CourseError(f"{text}: {error}") from None
        if not named.name or where == "":
            raise CourseError(f"{text!r} is not an entrant: write PLAYER, or PLAYER@WHERE")
        return Own(text, self.tree(where), named.name, settings, patience or patience_for(settings))

    def tree(self, where: str | None = None) -> Path:
        """The folder in which an engine lies compiled."""
        if where is None and self._workspace:
            where = str(self._workspace.root)
        if where not in self._trees:
            if where is None:
                files, lesson = under("engine", self._course.files), None
            else:
                files, reached = read_source(where, self._workspace)
                last = self._course.lessons[-1].number
                lesson = last if reached is None else min(reached, last)
            self._trees[where] = fastest_tree(self._course, lesson, files)
        return self._trees[where]


def _command(text: str) -> tuple[str, ...]:
    line = text.removeprefix("uci:")
    try:
        words = [line] if shutil.which(line) else shlex.split(line, posix=os.name == "posix")
    except ValueError as error:
        raise CourseError(f"{text}: {error}") from None
    if not words or not (program := shutil.which(os.path.expanduser(words[0]))):  # noqa: PTH111
        raise CourseError(f"{text}: there is no such program to run")
    return (program, *words[1:])
