"""Runs beside an entrant's engine, and answers the referee in lines of JSON.

To play, it uses only what every workspace has had since the first release and the first lesson.
"""

import json
import math
import os
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any


class Chair:
    def begin(self, terms: dict[str, Any]) -> dict[str, Any]:
        from engine import catalog
        from engine.errors import InputError
        from engine.player import Settings

        self.player: Any = None  # Let the last game's table go before making another.
        try:
            self.game = catalog.new_game(terms["game"], terms["position"])
            settings = Settings(**terms["settings"])
            self.player = catalog.new_player(terms["game"], terms["player"], settings)
            if settings.evaluation:
                catalog.new_evaluation(terms["game"], settings.evaluation)
            self.player.prepare()
        except InputError as error:
            return {"refused": str(error)}
        return {}

    def move(self, news: list[str]) -> dict[str, Any]:
        from engine.errors import IllegalMoveError

        self.game.play_texts(news)
        try:
            choice = self.player.move(self.game)
        except IllegalMoveError as error:
            return {"fault": f"made an illegal move: {error}"}
        text = self.game.move_text(choice.move)
        self.game.play(choice.move)
        nodes, score, depth = map(whole, (choice.nodes, choice.score, choice.depth))
        return {"reply": [text, nodes or 0, score, depth or 0]}


def weigh(order: dict[str, Any]) -> dict[str, Any]:
    """Add a pair of games to a sequential test."""
    from engine import sprt
    from engine.pairs import Pairs

    def wrong(function: str, value: object, wanted: str) -> dict[str, Any]:
        return {"fault": f"gave {repr(value)[:100]} from {function}, and not {wanted}"}

    try:
        pairs: Any = sprt.add_pair(Pairs(*order["pairs"]), *order["points"])
        if not (isinstance(pairs, Pairs) and all(map(is_finite, pairs))):
            return wrong("add_pair", pairs, "a Pairs of five counts")
        if not is_finite(ratio := sprt.log_likelihood_ratio(pairs, *order["leads"])):
            return wrong("log_likelihood_ratio", ratio, "a finite number")
        if (verdict := sprt.verdict(ratio)) not in ("H0", "H1", None):
            return wrong("verdict", verdict, "'H0', 'H1' or None")
    except NotImplementedError as error:
        return {"fault": f"has an exercise that is not written yet: {error}"}
    return {"pairs": pairs, "ratio": ratio, "verdict": verdict, "bound": float(sprt.BOUND)}


def is_finite(number: object) -> bool:
    return isinstance(number, int | float) and math.isfinite(number)


def whole(number: Any) -> int | None:
    """A figure that makes no sense is left out: it does not lose the game."""
    with suppress(TypeError, ValueError, OverflowError):
        return round(number) if abs(number) < 2**63 else None
    return None


def crash(error: BaseException) -> str:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    where = [
        f" (engine/{Path(file).as_posix().rpartition('engine/')[2]}, line {line})"
        for file, line in places
        if "engine" in Path(file).parts
    ]
    return f"crashed: {type(error).__name__}: {str(error)[:200]}{''.join(where[-1:])}"


def main() -> None:
    # The entrant gets no input, and its prints go where its errors do.
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    chair = Chair()
    for line in orders:
        order = json.loads(line)
        try:
            if isinstance(order, list):
                answer = chair.move(order)
            else:
                answer = weigh(order) if "leads" in order else chair.begin(order)
        except BaseException as error:
            answer = {"fault": crash(error)}
        answers.write(f"{json.dumps(answer)}\n".encode())


if __name__ == "__main__":
    main()
