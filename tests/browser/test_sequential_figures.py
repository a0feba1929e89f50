"""Lesson 19's figures, against the same Python run outside the browser."""

from playwright.sync_api import expect

from engine import rehearsal
from tests.support.figure_driver import press

TAGS = """
<sequential-test lesson="19"></sequential-test>
<sequential-test lesson="19" data="own.results"></sequential-test>
<peeking-matches lesson="19"></peeking-matches>"""
RESULTS = {"sweep": "W" * 400, "short": "WLDDDL"}


def test_the_figures_show_what_the_lessons_python_finds(visitor):
    page = visitor.page
    page.route("**/data/own.json", lambda to: to.fulfill(json={"results": RESULTS}))
    visitor.open_html(TAGS)
    made_up, real = page.locator("sequential-test").all()
    for seed in range(2):
        passed, games = rehearsal.by_test(rehearsal.made_up_points(20, seed, 10_000), 0, 20)
        press(made_up, "Run another", seed)
        expect(made_up).to_contain_text(f"{'Passed' if passed else 'Failed'} after {games:,} games")
    expect(made_up.locator("polyline")).to_have_count(2)
    assert len(made_up.locator(".is-last").get_attribute("points").split()) == 1 + games // 2

    real.scroll_into_view_if_needed()
    # Each won pair adds log(0.5288 / 0.5), and 53 of those reach log(19).
    expect(real).to_contain_text("Passed after 106 games")
    real.get_by_label("Real games").select_option("short")
    expect(real).to_contain_text("Undecided after 6 games")
    expect(real.locator(".walk-pairs strong")).to_have_text(["0", "1", "2", "0", "0"])

    peeking = page.locator("peeking-matches")
    press(peeking, "Start")
    ways = zip(*(rehearsal.three_ways(0, seed, 400, 50) for seed in range(100)), strict=True)
    for row, findings in zip(peeking.locator(".peek-way").all(), ways, strict=True):
        passes = sum(each.is_stronger for each in findings)
        expect(row).to_contain_text(f" {passes} of 100 passed")
        expect(row.locator("[data-passed=true]")).to_have_count(passes)
