"""How often three ways of judging a match are wrong, what the test costs, and real games."""

from statistics import NormalDist, fmean

from bench.figures.matches import columns, match, play, signed
from engine import rehearsal, sprt

LEADS = (0, 20)
WAYS = ("Look once, after 400 games", "Look after every pair", "Sequential test, 0 against 50")
NO_BETS = "without=futility+reductions+null-move"


def passed(findings: list[rehearsal.Finding]) -> str:
    return f"{fmean(each.is_stronger for each in findings):.1%}"


def games(findings: list[rehearsal.Finding]) -> int:
    return round(fmean(each.games for each in findings))


def peeking(matches: int) -> list[dict[str, object]]:
    equal, ahead = (
        zip(*(rehearsal.three_ways(lead, seed, 400, 50) for seed in range(matches)), strict=True)
        for lead in (0, 50)
    )
    return [
        {"Way": way, "Passed when equal": passed([*no]), "Passed when 50 ahead": passed([*yes])}
        for way, no, yes in zip(WAYS, equal, ahead, strict=True)
    ]


def cost(lead: int, tests: int) -> dict[str, object]:
    matches = (rehearsal.made_up_points(lead, seed, rehearsal.MOST_GAMES) for seed in range(tests))
    found = [rehearsal.by_test(points, *LEADS) for points in matches]
    return {
        "True lead": signed(lead),
        "Passed": passed(found),
        "Mean games": games(found),
        "Longest": max(each.games for each in found),
    }


def fixed_length() -> int:
    """The made-up games that a match of fixed length needs, to err as seldom as the test."""
    errors = 2 * NormalDist().inv_cdf(1 - sprt.ERROR_RATE)
    gap = sprt.expected_score(LEADS[1]) - sprt.expected_score(LEADS[0])
    return int(round((1 - rehearsal.DRAWS) / 4 * (errors / gap) ** 2, -2))


def real_test(first: str, second: str) -> dict[str, object]:
    points: list[float] = []
    ratios = [0.0]
    while not sprt.verdict(ratios[-1]):
        points = play("chess", first, second, len(points) + 20).points
        ratios = [ratio for _, ratio in sprt.follow(points, *LEADS)]
    length = 2 * len(ratios)
    return {"Games": length, **columns(points[:length]), "Verdict": sprt.verdict(ratios[-1])}


def measure() -> dict[str, object]:
    return {
        "matches": 1000,
        "peeking": peeking(1000),
        "tests": 200,
        "cost": [cost(lead, 200) for lead in (-50, 0, 10, 20, 50)],
        "fixed length": fixed_length(),
        "no bets": [real_test(f"solver:nodes=2000,{NO_BETS}", "solver:nodes=2000")],
        "together": [
            match("chess", "refined:nodes=5000", "solver:nodes=5000", 200).row("Against solver")
        ],
    }
