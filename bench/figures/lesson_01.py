"""The hash, with and without its wrap."""

from bench.figures import ledger
from engine.players.hashed import INCREMENT, MULTIPLIER, ply_hash

PLIES = 300


def measure() -> dict[str, object]:
    ledger.note("chess", "hash")
    wrapped = "".join(str(int(ply_hash(ply) % 3 != 0)) for ply in range(PLIES))
    unwrapped = "".join(str(int((ply * MULTIPLIER + INCREMENT) % 3 != 0)) for ply in range(PLIES))
    return {
        "plies": [
            {
                "Ply": ply,
                "Before the wrap": ply * MULTIPLIER + INCREMENT,
                "h": ply_hash(ply),
                "h % 3": ply_hash(ply) % 3,
                "Prefers captures": "yes" if ply_hash(ply) % 3 else "no",
            }
            for ply in range(6)
        ],
        "branches": [
            {"label": "With the wrap", "cells": wrapped},
            {"label": "Without it", "cells": unwrapped},
        ],
        "taken": wrapped.count("1"),
        "taken without": unwrapped.count("1"),
    }
