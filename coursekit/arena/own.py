"""Seats a player of an engine like ours: the course's, or a reader's."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

from coursekit.arena.program import Fault, Program
from coursekit.arena.seat import START_SECONDS, Entrant, Reply, Seat
from coursekit.checking.runner import environment
from coursekit.model.errors import CourseError
from engine.match import Opening
from engine.player import Settings

# -P keeps the current folder off the path: it may hold another `engine`.
COMMAND = (sys.executable, "-P", Path(__file__).with_name("own_process.py"))


class Refusal(Fault):
    """The engine has no such game, player or setting."""


@dataclass(frozen=True)
class Own(Entrant):
    name: str
    tree: Path
    """The folder that holds its `engine`."""
    player: str | None
    """None is the strongest."""
    settings: Settings
    patience: float = Entrant.patience

    def sit(self) -> "OwnSeat":
        return OwnSeat(self)

    def check(self, opening: Opening) -> None:
        seat = self.sit()
        try:
            with closing(seat.program), seat.program.within(START_SECONDS):
                seat.begin(opening)
        except Refusal as refusal:
            raise CourseError(f"{self.name} {refusal}") from None
        except Fault:
            pass


class OwnSeat(Seat):
    def __init__(self, entrant: Own) -> None:
        super().__init__(Program(COMMAND, environment=environment(entrant.tree)))
        self.entrant = entrant
        self.known = 0

    def begin(self, opening: Opening) -> None:
        usual, own = asdict(Settings()), self.entrant.settings
        # An older engine may not know every setting.
        settings = {key: value for key, value in asdict(own).items() if value != usual[key]}
        self.known = 0
        self.ask(
            {
                "game": opening.game_name,
                "position": opening.position,
                "player": self.entrant.player,
                "settings": settings | {"seed": own.seed + opening.seed},
            }
        )

    def move(self, moves: Sequence[str]) -> Reply:
        reply = self.ask(moves[self.known :])
        self.known = len(moves) + 1
        if reply is None:
            raise Fault("gave no move")
        return reply

    def ask(self, order: object) -> Reply | None:
        self.program.send(json.dumps(order))
        try:
            answer = json.loads(self.program.read())
        except (ValueError, RecursionError):
            answer = None
        match answer:
            case {"reply": [str(move), int(nodes), int() | None as score, int(depth)]}:
                return Reply(move, nodes, score, depth)
            case {"refused": str(why)}:
                raise Refusal(f"cannot play: {why}")
            case {"fault": str(why)}:
                raise Fault(why)
            case {}:
                return None
        raise Fault("gave an answer that cannot be read")
