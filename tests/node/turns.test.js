// The computer moves when it should, once, and never for a game that has gone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addBoards, openBoard, REPLY_MS } from "./harness/board.js";
import { ROOT } from "./harness/course.js";
import { askBridge } from "./harness/python.js";
import { Tab } from "./harness/tab.js";

const LONG_MS = 10_000;

test("the reply waits, and Undo takes back both moves", async () => {
  const board = await openBoard({ lesson: 1 });
  assert.equal(board.session.canUndo, false);
  await board.play("e2e4");
  await board.tab.wait(REPLY_MS - 1);
  assert.deepEqual([board.status, board.moves], ["Computer thinking…", ["e2e4"]]);
  await board.tab.wait(1);
  assert.equal(board.moves.length, 2);
  await board.do("undo");
  assert.deepEqual([board.status, board.moves], ["Your turn", []]);
});

for (const command of ["undo", "newGame"]) {
  test(`${command} drops a reply that is waiting`, async () => {
    const board = await openBoard({ lesson: 1 });
    await board.play("e2e4");
    await board.do(command);
    await board.play("d2d4");
    await board.tab.wait(LONG_MS);
    assert.deepEqual([board.moves[0], board.moves.length], ["d2d4", 2]);
  });
}

test("taking the other side stops an endless search and its worker", async () => {
  const board = await openBoard({ lesson: 5, level: 1, opponent: "minimax" });
  const [searcher] = board.tab.workers("search");
  board.tab.holdSearches();
  await board.play("e2e4");
  await board.swapSides();
  assert.equal(searcher.alive, false);
  assert.deepEqual([board.status, board.moves], ["Your turn", ["e2e4"]]);
  await board.tab.release();
  assert.equal((await board.playAgainst("e7e5")).length, 3);
});

test("Pause spares a pool's worker that soon finishes, and ends one that does not", async () => {
  const board = await openBoard({ full: "", level: 1 });
  const [searcher] = board.tab.workers("search");
  board.tab.holdSearches();
  await board.play("e2e4");
  await board.do("pause");
  await board.tab.release();
  await board.tab.wait(LONG_MS);
  assert.equal(searcher.alive, true);

  board.tab.holdSearches();
  await board.do("resume");
  await board.do("pause");
  await board.tab.wait(1000);
  assert.equal(searcher.alive, false);
  assert.deepEqual([board.status, board.moves], ["Paused: Black to move", ["e2e4"]]);
});

test("the computer opens when the reader is Black, and only then can they move", async () => {
  const board = await openBoard({ lesson: 1, side: "black" });
  await assert.rejects(board.play("e2e4"), { message: "It is not your turn." });
  await board.tab.wait(REPLY_MS);
  assert.deepEqual([board.status, board.moves.length], ["Your turn", 1]);
  assert.equal(board.session.canUndo, false);
});

test("boards share their lesson's workers, and one out of sight waits to be seen", async () => {
  const tab = new Tab();
  const [chess, othello] = addBoards(
    tab,
    { lesson: 8, level: 1 },
    { lesson: 8, level: 1, game: "othello", side: "white" },
  );
  await chess.look();
  assert.equal((await chess.playAgainst("e2e4")).length, 2);
  assert.deepEqual(othello.moves, []);
  await othello.look();
  await tab.wait(REPLY_MS);
  assert.equal(othello.moves.length, 1);
  const roles = () => tab.workers().map(({ role }) => role);
  assert.deepEqual(roles(), ["rules", "search"]);
  await chess.remove();
  assert.deepEqual(roles(), ["rules", "search"]);
  await othello.remove();
  assert.deepEqual(roles(), []);
});

test("two computers step, run and pause, each at its own strength", async () => {
  const board = await openBoard({ full: "" });
  await board.seat(0, { player: "alphabeta", level: 2 });
  await board.seat(1, { timeMs: 100 });
  await board.tab.wait(LONG_MS);
  assert.equal(board.status, "Paused: White to move");
  await board.do("step");
  assert.equal(board.status, "White thinking…");
  await board.tab.wait(LONG_MS);
  assert.deepEqual([board.status, board.moves.length], ["Paused: Black to move", 1]);
  await board.do("resume");
  await board.tab.wait(2 * REPLY_MS);
  await board.do("pause");
  await board.tab.wait(LONG_MS);
  assert.deepEqual([board.status, board.moves.length], ["Paused: Black to move", 3]);
  const costs = Object.values(board.line.costs);
  assert.deepEqual([costs[0].depth, costs[2].depth], [2, 2]);
});

test("a board's pool gives a level to one worker, and a time to all", async () => {
  const board = await openBoard({ full: "", level: 3 });
  const workersOfReply = async () => {
    const moves = await board.playAgainst(board.session.game.legalMoves[0]);
    return board.line.costs[moves.length - 1].workers;
  };
  assert.equal(await workersOfReply(), 1);
  await board.seat(1, { timeMs: 200 });
  // The second worker joins as soon as it has started, which may be too late for a reply or two.
  for (let replies = 0; (await workersOfReply()) !== 2; replies++) assert.ok(replies < 10);
});

test("a seat's player, evaluation and level all reach the engine", async () => {
  const board = await openBoard({ game: "othello", full: "" });
  await board.seat(1, { player: "minimax", evaluation: "classic" });
  await board.playAgainst("f5");
  const question = { game: "othello", start: null, moves: ["f5"], player: "classic", depth: 3 };
  const best = await askBridge("games.choose", question);
  assert.deepEqual({ ...board.line.costs[1], timeMs: 0 }, { ...best, timeMs: 0 });
});

test("a deepening player shows each depth's best line while it thinks", async () => {
  const board = await openBoard({ lesson: 9, opponent: "deepening", level: 3 });
  const depths = new Set();
  board.session.addEventListener("update", () => depths.add(board.session.progress?.depth));
  await board.play("e2e4");
  assert.deepEqual([...depths], [undefined, 1, 2, 3]);
  assert.equal(board.status, "Computer thinking…");
  assert.equal(board.session.progress.line.length, 3);
  await board.tab.wait(REPLY_MS);
  assert.equal(board.session.progress, undefined);
});

/** The limits that go with the next search that a board asks for. */
async function limitsOfReply(board) {
  let asked;
  board.tab.intercept = ({ method, params }) => {
    if (method === "games.choose") asked = JSON.parse(params);
  };
  await board.playAgainst(board.session.game.legalMoves[0]);
  return { depth: asked.depth, timeMs: asked.time_ms };
}

test("a search gets a time or a level, whichever was chosen last, even before a reload", async () => {
  const board = await openBoard({ lesson: 9, opponent: "deepening", level: 2, "time-ms": 50 });
  assert.deepEqual(await limitsOfReply(board), { depth: null, timeMs: 50 });
  await board.seat(1, { level: 2, timeMs: null });
  assert.deepEqual(await limitsOfReply(await board.reload()), { depth: 2, timeMs: null });
});

test("a player with no clock gets the level, and no time", async () => {
  const board = await openBoard({ lesson: 5, level: 2, "time-ms": 300 });
  assert.deepEqual(await limitsOfReply(board), { depth: 2, timeMs: null });
  assert.equal(board.line.costs[1].depth, 2);
});

test("every opponent on the ladder can be chosen on a full board, under the same name", async () => {
  const ladder = JSON.parse(readFileSync(`${ROOT}/docs/data/ladder.json`));
  for (const game of ["chess", "othello", "filler"]) {
    const [{ site, session }] = addBoards(new Tab(), { game, full: "" });
    const { setup } = session;
    const judges = Object.keys(setup.evaluations).map((name) =>
      site.evaluationName(name).toLowerCase(),
    );
    for (const { group, label } of ladder[game].chart) {
      const player = setup.opponents.find((name) => site.playerName(name) === group);
      assert.ok(player, `${game}: ${group}`);
      const offered = [...site.strengthsFor(setup, { player }).map(site.limitName), ...judges];
      for (const part of label ? label.split(", ") : []) {
        assert.ok(offered.includes(part), `${game}: ${group}, ${part}`);
      }
    }
  }
});

test("a number of nodes survives a reload, and gets the move that it would anywhere", async () => {
  const before = await openBoard({ full: "" });
  await before.seat(1, before.site.limitedTo({ kind: "nodes", value: 5000 }));
  const board = await before.reload();
  await board.playAgainst("e2e4");
  const moves = (await board.playAgainst("d2d3")).slice(0, 3);
  const question = { game: "chess", start: null, moves, player: "neural", nodes: 5000 };
  const best = await askBridge("games.choose", question);
  assert.deepEqual({ ...board.line.costs[3], timeMs: 0 }, { ...best, timeMs: 0 });
  assert.ok(best.nodes > 4000 && best.nodes < 7000, `${best.nodes} nodes`);
});
