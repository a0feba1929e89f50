// A game survives a reload, and a save that cannot be read is never lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addBoards, openBoard, REPLY_MS } from "./harness/board.js";
import { Storage } from "./harness/storage.js";
import { Tab } from "./harness/tab.js";

const newer = (save) => save.replace('"version":1', '"version":2');

for (const [lesson, how] of [
  [1, "by replaying it"],
  [3, "by engine.saved"],
]) {
  test(`a reload on the computer's turn restores the game ${how}, and gets the reply`, async () => {
    const before = await openBoard({ lesson, seed: 5 });
    await before.play("e2e4");
    const board = await before.reload();
    await board.tab.wait(REPLY_MS);
    assert.deepEqual([board.moves[0], board.moves.length], ["e2e4", 2]);
    const [{ version, game, moves, seed }] = Object.values(board.storage).map((it) =>
      JSON.parse(it),
    );
    assert.deepEqual([version, game, moves, seed], [1, "chess", board.moves, 5]);
  });
}

test("each board of a page keeps its own game and choices", async () => {
  const storage = new Storage();
  const load = () =>
    addBoards(new Tab({ storage }), { lesson: 0, id: "one" }, { lesson: 0 }, { lesson: 0 });
  const openings = ["e2e4", "d2d4", "c2c4"];
  const before = load();
  for (const [index, move] of openings.entries()) await before[index].play(move);
  await before[0].swapSides();
  const boards = load();
  await boards[0].tab.settle();
  const seen = boards.map(({ moves, session }) => `${moves} ${session.state.choices.side}`);
  assert.deepEqual(seen, ["e2e4 1", "d2d4 0", "c2c4 0"]);
});

test("a reload keeps a full board's every choice, and starts no search", async () => {
  const before = await openBoard({ full: "", level: 2 });
  const moves = await before.playAgainst("e2e4", "d2d4");
  await before.do("undo");
  await before.do("look", () => ({ flipped: true, tab: "Players" }));
  for (const side of [1, 0]) await before.seat(side, { player: "minimax", level: 6 });
  await before.do("goTo", () => 1);
  const board = await before.reload();
  assert.deepEqual(board.session.state, { overlay: undefined, ...before.session.state });
  assert.equal(board.status, "Looking back: 1. e4");
  await board.do("goTo", () => 2);
  assert.equal(board.status, "Paused: White to move");
  await board.do("redo");
  await board.do("redo");
  assert.deepEqual([board.moves, Object.keys(board.line.costs)], [moves, ["1", "3"]]);
  assert.deepEqual(board.tab.workers("search"), []);
});

test("a damaged telemetry row in a save costs only that row", async () => {
  const before = await openBoard({ lesson: 5, level: 1 });
  const moves = await before.playAgainst("e2e4", "d2d4");
  const [[key, text]] = Object.entries(before.storage);
  const saved = JSON.parse(text);
  saved.costs[1].nodes = "many";
  before.storage.setItem(key, JSON.stringify(saved));
  const board = await before.reload();
  assert.deepEqual([board.moves, board.line.costs], [moves, { 3: before.line.costs[3] }]);
});

test("damaged and newer saves are reported, and all kept aside", async () => {
  let board = await openBoard({ lesson: 3, opponent: "none" });
  await board.play("e2e4");
  const [[key, good]] = Object.entries(board.storage);
  const causes = new Map([
    [good.slice(0, 20), /not valid JSON/],
    [newer(good), /newer version/],
    [good.replace("e2e4", "e2e5"), /e2e5/],
  ]);
  for (const [text, cause] of causes) {
    board.storage.setItem(key, text);
    board = await board.reload();
    assert.match(board.notice, cause);
  }
  await board.play("d2d4");
  assert.deepEqual(board.moves, ["d2d4"]);

  // As if an older version had put it aside.
  board.storage.setItem(`${key}:aside:unreadable-1-a`, good);
  board = await board.reload();
  const kept = board.store.keptGames;
  assert.deepEqual(kept.map(({ text }) => text).toReversed(), [good, ...causes.keys()]);
  await assert.rejects(board.open(kept[0]), /e2e5/);
  assert.deepEqual(board.moves, ["d2d4"]);
  await board.open(kept[3]);
  assert.deepEqual([board.moves, board.store.keptGames.length], [["e2e4"], 4]);
});

test("with no room for a copy, a save stays until the reader deletes it", async () => {
  let board = await openBoard({ lesson: 0 });
  await board.play("e2e4");
  const { storage } = board;
  const [[key, good]] = Object.entries(storage);
  storage.fill();
  await board.import("d2d4");
  assert.match(board.notice, /too full for a copy/);
  assert.deepEqual([board.moves, storage[key]], [["d2d4"], good]);
  await board.takeOffer();
  assert.deepEqual(board.moves, ["e2e4"]);

  storage.setItem(key, newer(good));
  board = await board.reload();
  await board.play("c2c4");
  assert.match(board.notice, /too full for a copy/);
  assert.deepEqual([storage[key], board.store.notice.kept.text], [newer(good), newer(good)]);
  board.store.discard(board.store.keptGames[0]);
  assert.deepEqual(JSON.parse(storage[key]).moves, ["c2c4"]);
});

test("two tabs on one board keep each other's game", async () => {
  const first = await openBoard({ lesson: 0 });
  const second = await openBoard({ lesson: 0 }, { storage: first.storage });
  await first.play("e2e4");
  await second.play("d2d4");
  await first.play("e7e5");
  await second.play("d7d5");
  assert.match(second.notice, /Another tab/);
  assert.deepEqual(second.kept, ["tab e2e4 e7e5"]);
  await second.takeOffer();
  assert.deepEqual(second.moves, ["e2e4", "e7e5"]);
  await second.takeOffer();
  assert.deepEqual(second.moves, ["d2d4", "d7d5"]);
});

test("blocked storage is reported, and play goes on", async () => {
  const storage = new Storage();
  storage.block();
  const board = await openBoard({ lesson: 1 }, { storage });
  assert.match(board.notice, /will not be saved/);
  const moves = await board.playAgainst("e2e4");
  await board.import("d2d4 d7d5");
  await board.takeOffer();
  assert.deepEqual([board.moves, moves.length], [moves, 2]);
});
