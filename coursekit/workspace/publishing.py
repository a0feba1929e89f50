"""`course publish`: a static site on which anyone can play a workspace's engine."""

import json
import sys
from html import escape
from pathlib import Path
from typing import Any

from coursekit.build.assets import FOLDER, describe_lesson, engine_files
from coursekit.build.cache import digest, unpacked
from coursekit.build.tools import find_node, run_tool
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.standalone.site import check_out, write_site
from coursekit.workspace import Workspace
from coursekit.workspace.compiled import wheel_for
from coursekit.workspace.released import up_to_date

KIND = "bot"
AUDITION = Path(__file__).with_name("audition.py")
USUAL_TIME_MS = 1000


def publish_engine(
    course: Course,
    workspace: Workspace,
    out: Path,
    spec: str | None,
    name: str | None,
    game: str | None,
) -> str:
    """Write the site, and return a few words on who plays what."""
    check_out(out, KIND)
    if out.resolve().is_relative_to((workspace.root / "engine").resolve()):
        raise CourseError(f"{out} lies in engine/, which the site is built from")
    find_node()
    lesson = course.lesson(str(workspace.lesson))
    ours = engine_files(course, lesson.number)
    files = up_to_date(workspace.engine(), ours)
    so_far = course.lessons[: lesson.number + 1]
    games = list(dict.fromkeys(board.game for each in so_far for board in each.boards))
    if game is not None and game not in games:
        raise CourseError(f"there is no board for {game!r}: choose from {', '.join(games)}")
    found = _audition(files, spec or "", [game] if game else games)
    game, player, settings = found["game"], found["name"], found["settings"]
    title = " ".join((name or "").split()) or player.capitalize()

    # The course's data is fetched if it is read. The reader's may be opened in any way.
    edited = {path: content for path, content in files.items() if content != ours.get(path)}
    wheel = wheel_for(course, lesson.number, files, edited)
    content = wheel.read_bytes()
    address = f"bundles/{digest(content)[:12]}/{wheel.name}"
    # Visitors choose a time only if the reader has set no limit.
    timed = found["has_clock"] and not settings.keys() & {"depth", "nodes", "time_ms"}
    board = {"game": game, "opponents": [player], "timeMs": USUAL_TIME_MS if timed else None}
    # A pool would search in place of the player's own `choose`.
    described = describe_lesson(lesson, ours, address, wheel) | {"boards": [board], "pool": False}
    entry = {"lesson": lesson.number, "hasClock": timed, "settings": settings}
    write_site(
        course,
        lesson.number,
        out,
        kind=KIND,
        title=title,
        body=f'<h1>{escape(title)}</h1>\n<game-board id="{game}" game="{game}"></game-board>',
        files={f"{FOLDER}/{address}": content},
        guests=edited,
        changes={
            "lessons": [described],
            "players": {game: {player: entry}},
            "titles": {player: title},
        },
    )
    return f"{player} plays {game}"


def _audition(files: Files, spec: str, games: list[str]) -> dict[str, Any]:
    with unpacked(files) as folder:
        command = [sys.executable, "-E", "-S", "-B", "-c", AUDITION.read_text(encoding="utf-8")]
        answer = run_tool([*command, spec, *games], "the engine cannot play", folder)
    found: dict[str, Any] = json.loads(answer.splitlines()[-1])
    return found
