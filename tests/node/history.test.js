// Undo, Redo, looking back, playing on and hints, on a lesson's board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, REPLY_MS } from "./harness/board.js";
import { askBridge } from "./harness/python.js";

const OPENING = ["e2e4", "e7e5", "g1f3", "b8c6"];
// Black takes twice, and White has to pass in between.
const PASSING = "XO--------------XO---------------------------------------------- X";
const back = (shown) => shown - 1;
const on = (shown) => shown + 1;

test("Redo brings back both moves, until another is played", async () => {
  const board = await openBoard({ lesson: 1 });
  const moves = await board.playAgainst("e2e4", "g1f3");
  await board.do("undo");
  await board.do("undo");
  assert.deepEqual([board.listed, board.session.canUndo], [[], false]);
  await board.do("redo");
  assert.deepEqual(board.moves, moves.slice(0, 2));
  const others = await board.playAgainst("b1c3");
  await board.do("redo");
  assert.deepEqual(board.moves, others);
});

test("looking back keeps the game, and the computer waits to be asked", async () => {
  const board = await openBoard({ lesson: 1 });
  const moves = await board.playAgainst("e2e4", "g1f3");
  await board.do("goTo", back);
  await board.tab.wait(10_000);
  assert.deepEqual([board.status, board.moves], ["Looking back: 2. Nf3", moves.slice(0, 3)]);
  await board.do("goTo", () => 1);
  assert.equal(board.listed.length, 4);
  await board.do("resume");
  await board.tab.wait(REPLY_MS);
  assert.deepEqual([board.moves, board.listed.length], [moves.slice(0, 2), 2]);
  await board.previousGame();
  await board.do("goTo", () => Infinity);
  assert.deepEqual(board.moves, moves);
});

test("the last five games that were left are kept, once each, and the newest comes back", async () => {
  const board = await openBoard({ lesson: 0 });
  for (const file of "abcdefc") {
    await board.play(`${file}2${file}4`);
    await board.do("newGame");
  }
  const left = (files) => [...files].map((file) => `left ${file}2${file}4`);
  assert.deepEqual([board.kept, board.notice], [left("cfedb"), ""]);
  await board.previousGame();
  assert.deepEqual([board.moves, board.kept], [["c2c4"], left("fedb")]);
});

test("games in which the reader never moved push none of theirs out of Kept", async () => {
  const board = await openBoard({ full: "", level: 1, side: "black" });
  await board.tab.wait(REPLY_MS);
  const own = `left ${(await board.playAgainst("e7e6")).join(" ")}`;
  async function startAgainSixTimes() {
    for (let games = 0; games < 6; games++) {
      await board.do("newGame");
      await board.tab.wait(2 * REPLY_MS);
    }
  }
  await startAgainSixTimes();
  assert.deepEqual(board.kept, [own]);
  await board.seat(1, { player: "random" });
  await startAgainSixTimes();
  const reasons = board.kept.slice(0, -1).map((game) => game.split(" ")[0]);
  assert.deepEqual([reasons, board.kept.at(-1)], [Array(5).fill("viewed"), own]);
});

test("a finished game outlasts Undo, a reload, and all the lines that are then tried", async () => {
  const mate = ["f2f3", "e7e5", "g2g4", "d8h4"];
  let board = await openBoard({ lesson: 0 });
  await board.play(...mate);
  await board.do("undo");
  board = await board.reload();
  await board.play("d7d5");
  assert.deepEqual(board.kept, [`finished ${mate.join(" ")}`]);
  for (const file of "abcfgh") {
    await board.do("goTo", back);
    await board.play(`${file}7${file}6`);
  }
  await board.open(board.store.keptGames.at(-1));
  assert.deepEqual([board.moves, board.session.phase], [mate, "over"]);
});

test("Undo while looking back loses nothing, and so keeps no copy", async () => {
  const board = await openBoard({ lesson: 0 });
  await board.play(...OPENING);
  await board.do("goTo", back);
  await board.do("undo");
  await board.do("redo");
  assert.deepEqual([board.moves, board.kept], [OPENING, []]);
});

test("two people follow the game by replaying it, and leave it by another move", async () => {
  const board = await openBoard({ lesson: 1 });
  await board.seat(1, { player: null });
  await board.play(...OPENING);
  await board.do("undo");
  assert.deepEqual([board.status, board.moves], ["Black to move", OPENING.slice(0, 3)]);
  await board.do("redo");
  await board.do("goTo", () => 0);
  await board.play("e4");
  assert.equal(board.listed.length, 4);
  await board.play("c5");
  assert.deepEqual(board.listed, ["e4", "c5"]);
});

test("looking back, Undo and Redo never rest on a forced pass", async () => {
  const board = await openBoard({
    game: "othello",
    lesson: 6,
    opponent: "none",
    position: PASSING,
  });
  await board.play("c1", "c3");
  const commands = [back, back, on, on].map((target) => ["goTo", target]);
  const shown = [];
  for (const command of [...commands, ["undo"], ["undo"], ["redo"], ["redo"]]) {
    await board.do(...command);
    shown.push(board.moves.join(" "));
  }
  const round = ["c1 pass", "", "c1 pass", "c1 pass c3"];
  assert.deepEqual(shown, [...round, ...round]);
});

test("an imported game keeps its names and comments, and the computer waits", async () => {
  const board = await openBoard({ lesson: 5, level: 1 });
  await board.import('[White "Ann"]\n[Black "Bo"]\n\n{First} 1. e4 {Bold} *');
  const { headers, comments } = board.line;
  assert.deepEqual([headers.White, headers.Black], ["Ann", "Bo"]);
  assert.deepEqual(comments, { 0: "First", 1: "Bold" });
  assert.equal(board.status, "Your turn");
  await board.swapSides();
  await board.tab.wait(10_000);
  assert.equal(board.status, "Paused: Black to move");
  await board.do("resume");
  await board.tab.wait(REPLY_MS);
  assert.equal(board.moves.length, 2);
});

test("each form in which Othello is exported comes back in", async () => {
  const board = await openBoard({ game: "othello", lesson: 7, opponent: "none" });
  await board.import("F5 D6 C3");
  const { position, record } = board.session;
  const forms = await askBridge("records.write", { game: "othello", ...record }, 7);
  assert.equal(new Set(forms.map(({ text }) => text)).size, 4);
  for (const { text } of forms) {
    await board.import("f5");
    await board.import(text);
    assert.equal(board.session.position, position);
  }
});

for (const [game, lesson, position, best] of [
  ["chess", 5, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#"],
  ["othello", 7, `-OX${"-".repeat(61)} X`, "a1"],
  ["filler", 13, `${"rrrrrryy/".repeat(6)}rrrrrgyy 1`, "green"],
]) {
  test(`a hint in ${game} at lesson ${lesson} lasts until the move`, async () => {
    const board = await openBoard({ game, lesson, position });
    await board.tab.finish(board.analysis.askForHint());
    assert.equal(board.analysis.hint.notation, best);
    await board.play(best);
    assert.equal(board.analysis.hint, undefined);
  });
}

test("analysis tells the moves apart before any player has a clock", async () => {
  const position = "4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1";
  const board = await openBoard({ lesson: 5, full: "", position });
  await board.do("look", () => ({ tab: "Analysis" }));
  assert.deepEqual(board.analysis.scores.ties[0].moves, [{ move: "e4d5", notation: "exd5" }]);
});

test("analysis names each side's worst moves", async () => {
  const board = await openBoard({ full: "", opponent: "none" });
  // Black gives up a bishop and then the game.
  await board.play("e4", "e5", "Bc4", "Ba3", "Qh5", "Nf6", "Qxf7#");
  await board.do("look", () => ({ tab: "Analysis" }));
  const worst = (side) =>
    board.analysis.worstMoves(side).map((ply) => board.site.plyLabel(board.session, ply));
  assert.deepEqual(worst(1).toSorted(), ["2… Ba3", "3… Nf6"]);
  assert.ok(!worst(0).includes("4. Qxf7#") && !worst(0).includes("1. e4"), `${worst(0)}`);
});
