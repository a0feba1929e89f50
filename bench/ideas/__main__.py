"""Tests each idea, going on where an earlier run stopped, and writes docs/data/ideas.json."""

import json
import sys
from pathlib import Path

from bench.arena.match import jobs, points, resume
from bench.arena.openings import seeded_openings
from bench.figures.matches import MARKS, columns
from bench.progress import Progress
from bench.registry import ROOT
from coursekit.arena.own import Own
from coursekit.arena.runner import paired
from coursekit.build.cache import unpacked
from coursekit.build.compile.native import native_tree
from coursekit.build.tools import run_tool
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder
from engine import sprt
from engine.pairs import count_pairs
from engine.player import Settings

NODES, LEADS, MOST_GAMES = 5000, (0, 30), 1200
IDEAS = (
    "last-depth",
    "continuation",
    "exchanges",
    "wide-futility",
    "smooth-reductions",
    "corrections",
    "aspiration",
    "singular",
)
PATCHES = {file.stem: file for file in Path(__file__).parent.glob("*.patch")}
ENGINE = read_folder(ROOT, "engine")


def engine_with(idea: str) -> dict[str, bytes]:
    if idea not in PATCHES:
        return ENGINE
    with unpacked(ENGINE) as folder:
        run_tool(["git", "apply", PATCHES[idea]], f"{idea}.patch no longer applies", cwd=folder)
        return read_folder(folder, "engine")


def trial(idea: str, passed: list[str]) -> dict[str, object]:
    tree = native_tree(engine_with(idea))
    others = [name for name in IDEAS if name not in (idea, *passed, *PATCHES)]
    new, old = (
        Own(name, tree, "refined", Settings(nodes=NODES, without="+".join(without)))
        for name, without in (("with", others), ("without", [*others, idea]))
    )
    pairings = list(paired(seeded_openings("chess", MOST_GAMES // 2), new, old))
    ended: dict[int, float] = {}
    earned: list[float] = []
    ratio = 0.0
    for game in resume(Progress("ideas", new, old), pairings, jobs()):
        ended[game["number"]] = points(game)
        while len(earned) in ended and not sprt.verdict(ratio):
            earned.append(ended[len(earned)])
            ratio = sprt.log_likelihood_ratio(count_pairs(earned), *LEADS)
        if sprt.verdict(ratio):
            break
    verdict = {"H1": "passed", "H0": "failed", None: "undecided"}[sprt.verdict(ratio)]
    row = {"Idea": f"`{idea}`", "Games": len(earned)}
    row |= {key: columns(earned)[key] for key in ("Elo", "95% interval")} | {"Test": verdict}
    print(*row.values(), sep=" | ", file=sys.stderr)
    passed += [idea] * (verdict == "passed")
    return {"row": row, "results": "".join(MARKS[each] for each in earned)}


def main() -> None:
    passed: list[str] = []
    trials = {idea: trial(idea, passed) for idea in IDEAS}
    data = {
        "nodes": NODES,
        "leads": LEADS,
        "most games": MOST_GAMES,
        "table": [each["row"] for each in trials.values()],
        "results": {idea: each["results"] for idea, each in trials.items()},
    }
    text = json.dumps(data, indent=1, ensure_ascii=False)
    (ROOT / "docs/data/ideas.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except CourseError as error:
        print(f"bench: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
