"""The figures, the home page and the theme, in a real browser."""

import json
import re
import subprocess
import sys

import chess
import pytest
from playwright.sync_api import expect

from tests.support.driver import ROOT, board_tag
from tests.support.figure_driver import open_figure, press, values

PHONE = {"width": 375, "height": 667}
TEXTBOOK = '<search-tree lesson="5" position="[[3,12,8],[2,4,6],[14,5,2]]"></search-tree>'
MATCH = '<live-match lesson="2" first="hash" second="random" games="6" seed="3"></live-match>'


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_live_match_ends_as_the_same_match_does_on_the_command_line(regular, motion):
    arguments = ["match", "chess", "hash", "random", "--games", "6", "--seed", "3", "--json"]
    output = subprocess.check_output([sys.executable, "-m", "engine", *arguments], cwd=ROOT)
    result = json.loads(output)
    regular.page.emulate_media(reduced_motion=motion)
    match = open_figure(regular, MATCH)
    press(match, "Start")
    expect(match).to_contain_text("Finished: 6 games")
    expect(match).to_contain_text("{wins} won, {draws} drawn, {losses} lost".format(**result))
    interval = "(95%: {low:+.0f} to {high:+.0f})".format(**result)
    expect(match).to_contain_text(interval.replace("-", "\N{MINUS SIGN}"))
    expect(match.get_by_role("listitem").nth(1)).to_have_accessible_name(re.compile("as Black"))
    expect(match.locator(".match-seat")).to_have_text(["Black hash", "White random"])


def test_a_match_offers_its_own_lessons_players_and_can_be_stopped(regular):
    match = open_figure(regular, MATCH)
    expect(match.locator("[name=second] option")).to_have_text(["first", "random", "hash"])
    press(match, "Watch")
    press(match, "Start")
    expect(match).to_contain_text("Game 1 of 6")
    press(match, "Stop")
    expect(match).to_contain_text("Stopped after 0 of 6")
    match.locator("[name=first]").select_option("first")
    expect(match).to_contain_text("Results for first")
    expect(match).to_contain_text("Ready to start")


def test_figures_that_leave_the_page_end_their_workers(visitor):
    match = open_figure(visitor, TEXTBOOK + MATCH.replace('"6"', '"400"'))
    expect(visitor.page.locator(".tree-node")).to_have_count(13)
    press(match, "Start")
    expect(match).to_contain_text(re.compile(r"Game \d+ of 400"))
    visitor.page.evaluate("document.body.replaceChildren()")
    visitor.wait_for_workers(0)


def test_a_figure_far_down_the_page_loads_nothing_until_it_is_near(visitor):
    tree = open_figure(visitor, f'<div style="height: 4000px"></div>{TEXTBOOK}')
    visitor.page.wait_for_load_state("networkidle")
    assert [url for url in visitor.requests if re.search("search-tree|pyodide", url)] == []
    reserved = tree.bounding_box()["height"]
    tree.scroll_into_view_if_needed()
    expect(tree.locator(".tree-node")).to_have_count(13)
    assert tree.bounding_box()["height"] == pytest.approx(reserved, abs=20)


def test_move_scores_lists_every_move_best_first_and_plays_the_one_picked(regular):
    fen = "4k3/8/8/2r1p3/3P4/8/8/4K3 w - - 0 1"
    board = board_tag(id="b", lesson=4, position=fen, opponent="none")
    scores = open_figure(regular, f'{board}<move-scores for="b"></move-scores>')
    expect(scores.locator(".score-value")).to_have_text(["+0.00", "\u22124.00", "\u22125.00"])
    moves = scores.get_by_role("button").all_text_contents()
    oracle = chess.Board(fen)
    assert moves[:2] == ["dxc5", "dxe5"]
    assert sorted(moves) == sorted(oracle.san(move) for move in oracle.legal_moves)
    press(scores, "dxc5")
    assert regular.board().wait_for_plies(1) == ["d4c5"]
    expect(scores).to_contain_text("scores for Black")


def test_the_tree_backs_values_up_one_step_at_a_time(regular):
    tree = open_figure(regular, TEXTBOOK)
    press(tree, "Forward", 3)
    assert values(tree) == "? 3 3 12 . . . . . . . . ."
    expect(tree).to_contain_text("Min keeps move a")
    press(tree, "Back")
    assert values(tree) == "? 3 3 . . . . . . . . . ."
    tree.get_by_role("slider").press("End")
    assert values(tree) == "3 3 3 12 8 2 2 4 6 2 14 5 2"
    expect(tree).to_contain_text("the best line is a → a")
    press(tree, "Mover's view")
    assert values(tree).replace("\N{MINUS SIGN}", "-") == "3 -3 3 12 8 -2 2 4 6 -2 14 5 2"


def test_play_walks_the_tree_to_its_end_and_stops(regular):
    tree = open_figure(regular, '<search-tree lesson="5" position="[4,7]"></search-tree>')
    press(tree, "Play")
    expect(tree).to_contain_text("Max plays b")
    expect(tree.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_tree_fills_its_frame_before_the_browser_reports_any_size(visitor):
    visitor.page.add_init_script("ResizeObserver.prototype.observe = () => {}")
    tree = open_figure(visitor, TEXTBOOK)
    drawn = tree.locator(".tree-drawing").bounding_box()
    assert drawn["width"] == pytest.approx(tree.bounding_box()["width"], abs=1)


def test_a_tree_too_large_to_draw_opens_by_branches(regular):
    tree = open_figure(regular, '<search-tree lesson="5" game="chess" depth="3"></search-tree>')
    expect(tree).to_contain_text(f"{1 + 20 + 400 + 8902:,} visited")
    tree.get_by_role("button", name=re.compile("^e4")).click()
    expect(tree.locator(".tree-branch")).to_have_count(40)


def test_a_refused_position_is_explained_and_the_tree_stays(regular):
    tree = open_figure(regular, TEXTBOOK)
    press(tree, "To the end")
    position = tree.get_by_label("Position", exact=True)
    position.fill("[[1,2],<b>")
    position.press("Enter")
    expect(tree.get_by_role("alert")).to_contain_text("[[1,2],<b>")
    expect(tree.locator(".tree-node")).to_have_count(13)
    position.fill("[[1,9],4] min")
    position.press("Enter")
    expect(tree.locator(".tree-node")).to_have_count(5)
    press(tree, "To the end")
    assert values(tree) == "4 9 1 9 4"
    expect(tree.get_by_role("alert")).to_have_count(0)


def test_a_typed_tree_is_searched_to_its_leaves_whatever_the_depth(regular):
    tree = open_figure(regular, TEXTBOOK)
    position = tree.get_by_label("Position", exact=True)
    position.fill("[[[1,2],[3,4]],[[5,6],[7,8]]]")
    position.press("Enter")
    expect(tree.get_by_label("Depth")).to_have_value("3")
    expect(tree.get_by_role("status")).to_contain_text("Depth is now 3")
    press(tree, "To the end")
    expect(tree).to_contain_text("The root's value is +6 for Max")


def test_a_figure_that_is_used_before_it_is_seen_starts_then(regular):
    far = open_figure(regular, f'{TEXTBOOK}<div style="height: 300vh"></div>{TEXTBOOK}').last
    far.get_by_label("Position", exact=True).evaluate(
        """(field) => {
          field.focus({ preventScroll: true });
          field.value = "[[1,9],4]";
          field.form.requestSubmit();
        }"""
    )
    expect(far.locator(".tree-node")).to_have_count(5)


def test_a_chess_tree_has_every_reply_and_a_board_of_the_current_node(regular):
    oracle = chess.Board("7k/8/8/8/8/2p5/1p6/1K6 w - - 0 1")
    tag = f'<search-tree lesson="5" game="chess" position="{oracle.fen()}"></search-tree>'
    regular.page.set_viewport_size(PHONE)
    tree = open_figure(regular, tag)
    expected = ["root"]
    for move in list(oracle.legal_moves):
        expected.append(oracle.san_and_push(move))
        expected += [oracle.san(reply) for reply in oracle.legal_moves]
        oracle.pop()
    press(tree, "Forward")
    assert sorted(tree.locator("small").all_text_contents()) == sorted(expected)
    oracle.push_san(tree.locator("[data-current] small").text_content())
    expect(tree.get_by_role("img", name=oracle.fen())).to_be_visible()


def test_a_chart_has_its_numbers_as_text_and_follows_the_colour_scheme(regular):
    chart = open_figure(regular, '<data-chart data="own.rows" x="Name" y="Nodes" log></data-chart>')
    chart.get_by_text("The numbers").click()
    expect(chart.get_by_role("cell")).to_have_text(["<b>x</b>", "+21", "", "9,000"])
    light = chart.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    regular.page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    dark = chart.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    regular.page.evaluate("delete document.body.dataset.mdColorScheme")
    assert dark != light


MARKED_COLUMNS = """canvas => {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const marked = (x) => Array.from({ length: height }, (_, y) => 4 * (y * width + x))
    .some((at) => data.slice(at, at + 4).join() === "24,95,86,255");
  return Array.from({ length: width }, (_, x) => x).filter((x) => marked(x) && !marked(x - 1));
}"""


def test_a_scatter_chart_places_points_by_value_and_can_have_a_diagonal(regular):
    tag = '<data-chart data="own.points" x="Said" y="Got" kind="scatter" diagonal></data-chart>'
    chart = open_figure(regular, tag)
    expect(chart.get_by_text("The numbers")).to_be_visible()
    left, near, right = chart.locator("canvas").evaluate(MARKED_COLUMNS)
    assert (near - left) / (right - left) == pytest.approx(0.1, abs=0.01)
    expect(chart).to_contain_text("dashed line")


def test_a_strip_fills_and_counts_the_plies_in_its_data(regular):
    strip = open_figure(regular, '<ply-strip data="own.strips"></ply-strip>')
    expect(strip).to_contain_text("<i>Wrapped</i> 5 of 12 plies")
    cells = strip.get_by_role("img", name="Capture branch at plies: 4 to 7, 9")
    expect(cells.locator("[data-on]")).to_have_count(5)


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ('<data-chart data="own.nope" x="Depth" y="Nodes"></data-chart>', 'no key "nope"'),
        ('<data-chart data="own.rows" x="Depth" y="Time"></data-chart>', 'no column "Time"'),
        ('<data-chart data="own.rows" x="Depth" y="Name"></data-chart>', "not a number"),
        ('<data-chart data="own.rows" x="Depth" y="Nodes" diagonal></data-chart>', "a scatter"),
        ('<move-scores for="nope"></move-scores>', 'no board with the id "nope"'),
        ('<live-match game="go" first="a" second="b"></live-match>', 'the game "go"'),
    ],
)
def test_a_badly_written_figure_names_the_cause(regular, tag, cause):
    expect(open_figure(regular, tag).get_by_role("alert")).to_contain_text(cause)


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}])
def test_the_home_page_shows_the_whole_board_in_its_first_screen(visitor, viewport):
    visitor.hold_python()
    visitor.page.set_viewport_size(viewport)
    box = visitor.open().element.locator(".board-stage").bounding_box()
    assert box["y"] + box["height"] <= viewport["height"]


def test_links_swap_the_page_in_place_under_a_path_prefix(visitor):
    page = visitor.page
    visitor.hold_python()
    visitor.open()
    page.evaluate("window.sameDocument = true")
    page.locator(".ply-syllabus").get_by_role("link", name="Minimax").first.click()
    expect(page.locator("h1")).to_contain_text("Minimax", ignore_case=True)
    expect(page.locator("h1")).to_be_in_viewport()
    assert page.url == f"{visitor.url}lessons/05-minimax/"
    page.go_back()
    expect(page.locator(".ply-hero")).to_be_visible()
    assert page.evaluate("window.sameDocument")


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("scheme", [0, 1], ids=["light", "dark"])
def test_every_text_colour_has_aa_contrast_on_both_backgrounds(scheme):
    rules = (ROOT / "site_assets/theme/styles/tokens.css").read_text(encoding="utf-8").split("}")
    colours = dict(re.findall(r"--ply-([\w-]+): (#\w{6});", rules[scheme]))
    for text in ("ink", "muted", "accent", "warm", "good", "bad", "plum", "blue"):
        for ground in ("paper", "surface"):
            darker, lighter = sorted(luminance(colours[name]) for name in (text, ground))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (text, ground)
