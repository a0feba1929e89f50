// When Python cannot run, the board names the cause, and a retry recovers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addBoards, openBoard, REPLY_MS } from "./harness/board.js";
import { Tab } from "./harness/tab.js";

const WASM = "pyodide.asm.wasm";

for (const [cause, response] of [
  ["could not be downloaded (HTTP 404)", () => new Response("", { status: 404 })],
  ["could not be downloaded (the connection failed)", () => Promise.reject(new TypeError())],
  ["is corrupt", () => new Response("<html>")],
]) {
  test(`a file that ${cause} is named, and a retry fetches it past the cache`, async () => {
    const tab = new Tab();
    tab.host = (name) => (name === WASM ? response() : undefined);
    const board = await addBoards(tab, { lesson: 0 })[0].look();
    assert.equal(board.status, "The engine did not load");
    assert.ok(board.session.failure.startsWith(`${WASM} ${cause}`), board.session.failure);
    await assert.rejects(board.session.ready, { message: board.session.failure });

    tab.host = () => undefined;
    tab.downloads = [];
    await board.do("retry");
    await board.play("e2e4");
    assert.equal(board.status, "Black to move");
    assert.deepEqual(tab.downloads, [{ name: WASM, cache: "reload" }]);
  });
}

test("a slow download is waited for, but one that stalls is named, and a retry recovers", async () => {
  const tab = new Tab();
  let wheel;
  const trickle = new ReadableStream({
    start(stream) {
      wheel = stream;
    },
  });
  tab.host = (name) => (name === "0.whl" ? new Response(trickle) : undefined);
  const [board] = addBoards(tab, { lesson: 0 });
  for (let bytes = 0; bytes < 3; bytes++) {
    wheel.enqueue(new Uint8Array(1));
    await tab.skip(15_000);
    assert.equal(board.status, "Loading Python…");
  }
  await tab.skip(5000);
  await tab.settle();
  assert.equal(board.session.failure, "0.whl could not be downloaded (the connection stalled).");
  tab.host = () => undefined;
  await board.do("retry");
  assert.equal(board.status, "White to move");
});

test("a worker that dies in a search is reported, and a retry gets the reply", async () => {
  const board = await openBoard({ lesson: 1 });
  board.tab.holdSearches();
  await board.play("e2e4");
  board.tab.workers("search")[0].crash();
  await board.tab.release();
  assert.match(board.session.failure, /^The Python worker died/);
  await board.do("retry");
  await board.tab.wait(REPLY_MS);
  assert.deepEqual([board.status, board.moves.length], ["Your turn", 2]);
});

for (const [attributes, cause] of [
  [{ lesson: 99 }, /no lesson 99/],
  [{ side: "red" }, /white or black, not "red"/],
  [{ game: "go" }, /"go"/],
  [{ level: "high" }, /level must be a whole number/],
]) {
  test(`the attribute ${JSON.stringify(attributes)} is refused by name`, () => {
    assert.throws(() => openBoard({ lesson: 1, ...attributes }), cause);
  });
}

for (const [attributes, cause] of [
  [{ lesson: 1, position: "8/8/8/8/8/8/8/K7 w - - 0 1" }, /king/],
  [{ lesson: 1, opponent: "nobody", side: "black" }, /nobody/],
  [
    { lesson: 7, game: "othello", evaluation: "nope", side: "white" },
    /no othello evaluation called/,
  ],
]) {
  test(`the engine says what is wrong with ${JSON.stringify(attributes)}`, async () => {
    const board = await openBoard(attributes);
    assert.match(board.session.failure, cause);
  });
}
