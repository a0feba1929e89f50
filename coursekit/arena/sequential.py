"""The sequential test of `course match --sprt`, which is the reader's once they have reached it."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import engine
from coursekit.arena.own import COMMAND
from coursekit.arena.program import Fault, Program
from coursekit.arena.seat import START_SECONDS
from coursekit.checking.runner import environment
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.workspace import Workspace

FILE = "engine/sprt.py"


class SequentialTest:
    """Its arithmetic runs in a process of its own, as an entrant does, and may be as faulty."""

    def __init__(self, leads: tuple[float, float], program: Program, owner: str) -> None:
        self.leads = leads
        """The two leads in Elo that it is to tell apart."""
        self._program, self._owner = program, owner
        self._pairs = [0.0] * 5
        self.ratio = 0.0
        self.verdict: str | None = None
        # A pair that is not counted finds an unwritten function before any game is played.
        *_, self.bound = self._weigh(1, 0.5)

    def add(self, one: float, other: float) -> None:
        self._pairs, self.ratio, self.verdict, _ = self._weigh(one, other)

    def _weigh(self, one: float, other: float) -> tuple[list[float], float, str | None, float]:
        order = {"pairs": self._pairs, "points": [one, other], "leads": self.leads}
        try:
            with self._program.within(START_SECONDS):
                self._program.send(json.dumps(order))
                answer = json.loads(self._program.read())
            if "fault" in answer:
                raise Fault(" ".join(answer["fault"].split()))
        except Fault as fault:
            raise CourseError(f"--sprt runs {self._owner} {FILE}, which {fault}") from None
        return answer["pairs"], answer["ratio"], answer["verdict"], answer["bound"]


@contextmanager
def sequential_test(
    leads: tuple[float, float], course: Course, workspace: Workspace | None
) -> Iterator[SequentialTest]:
    """Start the workspace's test, if it has the lesson in which that is written, or else ours."""
    tree, owner = Path(engine.__file__).parents[1], "the course's"
    [lesson] = [it for it in course.lessons if FILE in (each.file for each in it.exercises)]
    if workspace and any(workspace.root.glob(f"{lesson.folder}/test_*.py")):
        tree, owner = workspace.root, "your"
    settings = environment(tree) | {"PYTHONDONTWRITEBYTECODE": "1"}
    with closing(Program(COMMAND, environment=settings)) as program:
        test = SequentialTest(leads, program, owner)
        if owner == "your":
            print(f"course: --sprt runs your {FILE}", file=sys.stderr)
        yield test
