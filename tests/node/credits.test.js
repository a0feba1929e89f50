// Whose game is on the board: its names, its result, its numbers, and the reader's side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, REPLY_MS } from "./harness/board.js";

const PLAY = { id: "play", full: "", level: 1, opponent: "solver" };
const SOLVER = "Solver, level 1";
const RESIGNED = `[White "Ann"]
[Black "Bo"]
[WhiteElo "2700"]
[Result "1-0"]

1. e4 e5 2. Nf3 1-0`;

const shown = ({ site, session }) => [0, 1].map((side) => site.shownName(session, side));
const exported = ({ site, session }) => site.exportedHeaders(session, "today");

test("a linked game is nobody's, until the reader plays on", async () => {
  let board = await openBoard(PLAY, { address: "play/chess/#game=chess&moves=e2e4+e7e5" });
  await board.keepThisGame();
  board = await board.reload();
  assert.deepEqual([shown(board), exported(board)], [["Unnamed player", "Unnamed player"], {}]);
  await board.playAgainst("g1f3");
  assert.deepEqual(shown(board), ["You", "Solver · level 1"]);
  assert.deepEqual(exported(board), { Date: "today", White: "Human", Black: SOLVER });
});

test("a game is exported under those who made its moves, also from a save that omits them", async () => {
  const board = await openBoard(PLAY);
  await board.playAgainst("e2e4");
  const [[key, text]] = Object.entries(board.storage);
  board.storage.setItem(key, JSON.stringify({ ...JSON.parse(text), movers: undefined }));
  const again = await board.reload();
  await again.seat(1, { player: "random" });
  assert.deepEqual(exported(again), { Date: "today", White: "Human", Black: SOLVER });
  await again.playAgainst("g1f3");
  assert.equal(exported(again).Black, `Random:${SOLVER}`);
});

test("a resigned game is over, and a line tried in it is not its players'", async () => {
  const board = await openBoard(PLAY);
  await board.import(RESIGNED);
  const whole = exported(board);
  assert.deepEqual([whole.White, whole.Result, shown(board)], ["Ann", "1-0", ["Ann", "Bo"]]);
  for (const tryALine of [
    () => board.do("resume"),
    () => board.do("undo").then(() => board.play("d2d4")),
    () => board.do("goTo", () => 2).then(() => board.play("g1f3")),
  ]) {
    await board.tab.wait(10_000);
    assert.equal(board.status, "Game over: 1-0 (White wins, as recorded)");
    assert.equal(board.session.state.choices.side, 0);
    await tryALine();
    await board.tab.wait(REPLY_MS);
    const Event = "A line tried in the game of Ann and Bo";
    assert.deepEqual(exported(board), { Event, Date: "today", White: "Human", Black: SOLVER });
    assert.equal(board.moves.length, 4);
    await board.previousGame();
    await board.do("goTo", () => Infinity);
    assert.deepEqual([exported(board), board.listed], [whole, ["e4", "e5", "Nf3"]]);
  }
});

test("a position lends the reader its side for one game, and numbers the moves", async () => {
  let board = await openBoard(PLAY);
  await board.import("4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 41");
  await board.playAgainst("e7e5");
  const labels = [0, 1].map((ply) => board.site.plyLabel(board.session, ply));
  assert.match(labels.join(" "), /^41… e5 42\. /);
  board = await board.reload();
  await board.do("newGame");
  assert.deepEqual([board.status, board.session.state.choices.side], ["Your turn", 0]);
});
