// assets/engine.js, as another page would use it, and through it the pool of workers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "./harness/course.js";
import { askBridge, oracle } from "./harness/python.js";
import { Tab } from "./harness/tab.js";

const MATED = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
const OPENING = ["f5", "d6", "c3", "d3", "c4", "f4"];
/** This player prunes nothing that matters, so however its search is shared it has one score. */
const EXACT = { game: "othello", moves: OPENING, player: "deepening", depth: 5 };

async function start(options, cores = 2) {
  const tab = new Tab({ cores });
  const engine = await tab.finish(tab.site.createEngine(options));
  return { tab, engine, ask: (request) => tab.finish(engine.findBestMove(request)) };
}

/** One player's score, with no pool in between. */
async function scoreAlone({ position = null, moves = [], ...rest }) {
  return (await askBridge("games.choose", { start: position, moves, ...rest })).score;
}

const exactScore = async () => Number(await scoreAlone(EXACT));
const isSearch = ({ method }) => method === "pool.judge";

function grid(discs) {
  const square = (row, column) => discs[`${"abcdefgh"[column]}${row + 1}`] ?? 0;
  const eight = (make) => Array.from({ length: 8 }, (_, index) => make(index));
  return eight((row) => eight((column) => square(row, column)));
}

const START = grid({ d4: 1, e5: 1, e4: -1, d5: -1 });

test("two workers answer for every game", async () => {
  const { tab, ask } = await start({ workers: 2 });
  assert.equal(tab.workers().length, 2);
  for (const game of ["chess", "othello", "filler"]) {
    const { move, ...rest } = await ask({ game, timeMs: 100 });
    assert.ok((await oracle(game, catalog.starts[game], [])).legal.includes(move));
    assert.equal(Object.keys(rest).sort().join(), "depth,nodes,nps,score,timeMs,workerCount");
  }
  const mate = await ask({ game: "chess", moves: ["f3", "e5", "g4"], timeMs: 20_000 });
  assert.deepEqual([mate.move, mate.score], ["d8h4", 99_999]);
  assert.ok(mate.depth < 10, "a certain mate ends the search");
  assert.equal(await ask({ game: "chess", position: MATED }), null);
  assert.equal((await ask({ game: "chess", player: "random" })).workerCount, 1);
});

for (const workers of [1, 2, 3, 5]) {
  test(`a team of ${workers} finds one player's score, whichever of them is slow`, async () => {
    const { tab, ask } = await start({ workers });
    for (const [slow, depth] of [4, 5, 6, 7].entries()) {
      const laggard = tab.workers()[slow % workers];
      const othersAreBusy = () => tab.workers().some((it) => it !== laggard && it.inbox.length);
      tab.holds = (request, worker) => worker === laggard && isSearch(request) && othersAreBusy();
      const best = await ask({ ...EXACT, depth });
      const score = Number(await scoreAlone({ ...EXACT, depth }));
      assert.deepEqual([best.score, best.depth, best.workerCount], [score, depth, workers]);
    }
  });
}

test("a team keeps to its time even within the first ply, and still has a move", async () => {
  const position = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1";
  const { legal } = await oracle("chess", position, []);
  for (const workers of [1, 2]) {
    const best = await (await start({ workers })).ask({ game: "chess", position, timeMs: 1 });
    assert.ok(legal.includes(best.move));
    assert.equal(best.depth, 0);
    assert.ok(best.nodes < 1_000_000);
  }
});

test("shares that did not finish a ply offer only the moves that they finished", async () => {
  await askBridge("pool.prepare", { game: "othello" });
  const raw = (move, score, depth, pv) => ({ move, score, depth, pv, nodes: 1, exact: false });
  const reports = [
    [raw(19, 900, 0, [])],
    [raw(26, 5, 0, [26])],
    [raw(37, 3, 1, [37]), raw(37, 50, 2, [37])],
  ];
  const merged = await askBridge("pool.merge", { reports });
  assert.deepEqual([merged.raw.move, merged.depth], [26, 0]);
});

test("questions that overlap take turns", async () => {
  const { tab, engine } = await start({ workers: 2 });
  const asked = [EXACT, { game: "chess", depth: 2 }, EXACT].map(engine.findBestMove);
  const [first, , last] = await tab.finish(Promise.all(asked));
  assert.deepEqual([first.score, last.score], [await exactScore(), await exactScore()]);
});

test("an endgame that is split between workers is solved as by one", async () => {
  const moves = [];
  let { position, legal } = await oracle("othello", catalog.starts.othello, moves);
  while (position.match(/-/g).length > 9 || legal.length < 2) {
    moves.push(legal[moves.length % legal.length]);
    ({ position, legal } = await oracle("othello", catalog.starts.othello, moves));
  }
  const endgame = { game: "othello", position };
  const truth = await (await start({ workers: 1 })).ask({
    ...endgame,
    player: "deepening",
    depth: 20,
  });
  const best = await (await start({ workers: 2 })).ask({ ...endgame, timeMs: 30_000 });
  assert.equal(best.workerCount, 2);
  assert.equal(Math.round(best.score / 100_000), Math.round(truth.score / 100_000));
});

test("a grid of discs gets a row and a column, or null if there is no move", async () => {
  const { ask } = await start({ workers: 2 });
  const best = await ask({ board: START, isBlackTurn: true, legalMoves: [[2, 3]], depth: 2 });
  assert.deepEqual([best.move, best.r, best.c], ["d3", 2, 3]);
  assert.match((await ask({ board: START, isBlackTurn: false, depth: 2 })).move, /e3|f4|c5|d6/);
  assert.equal(await ask({ board: START, isBlackTurn: true, legalMoves: [] }), null);
  assert.equal(await ask({ board: grid({ a1: 1, b1: -1 }), isBlackTurn: true }), null);
});

test("a bad question or option is refused with its cause", async () => {
  const { ask } = await start({ workers: 2 });
  for (const [request, cause] of [
    [{}, /game must be/],
    [{ game: "go" }, /no game called/],
    [{ game: "chess", moves: ["e2e5"] }, /e2e5/],
    [{ game: "chess", player: "nobody" }, /nobody/],
    [{ game: "chess", depth: 1.5 }, /depth must be a whole number/],
    [{ game: "chess", depth: 999 }, /depth must be from 1/],
    [{ game: "chess", timeMs: -1 }, /timeMs must be/],
    [{ game: "chess", time: 5 }, /not "time"/],
    [{ board: START.slice(1), isBlackTurn: true }, /8 rows of 8/],
    [{ board: START, isBlackTurn: true, legalMoves: [[0, 0]] }, /a1/],
  ]) {
    await assert.rejects(ask(request), cause);
  }
  await assert.rejects(start({ lesson: 99 }), /lesson must be a whole number/);
  await assert.rejects(start({ workers: 0 }), /workers must be a whole number/);
});

test("workers start when they are needed, and no search waits for one", async () => {
  const { tab, ask } = await start({});
  assert.equal(tab.workers().length, 1);
  tab.holds = ({ type }) => type === "start";
  const alone = await ask(EXACT);
  assert.deepEqual([alone.score, alone.workerCount], [await exactScore(), 1]);
  await tab.release();
  assert.deepEqual([tab.workers().length, (await ask(EXACT)).workerCount], [2, 2]);
});

for (const [fault, commit] of Object.entries({
  die: (worker) => worker.crash(),
  "answer nonsense": (worker, { id }) => worker.reply({ type: "answer", id, json: "{}" }),
})) {
  test(`workers that ${fault} in a search are replaced, and the score is the same`, async () => {
    const { tab, ask } = await start({ workers: 2 });
    const doomed = tab.workers();
    tab.intercept = (request, worker) =>
      isSearch(request) && doomed.includes(worker) && [commit(worker, request)];
    assert.equal((await ask(EXACT)).score, await exactScore());
    assert.deepEqual(doomed.filter(({ alive }) => alive).length, 0);
  });
}

test("workers that keep sending nonsense are named", async () => {
  const { tab, ask } = await start({ workers: 1, lesson: 5 });
  assert.equal((await ask({ game: "chess", depth: 1 })).depth, 1);
  tab.intercept = ({ type }, worker) => type === "call" && worker.reply("nonsense");
  await assert.rejects(ask({ game: "chess", depth: 1 }), /malformed reply/);
});

test("an abort ends the workers that are searching, and the next question starts others", async () => {
  const { tab, engine, ask } = await start({ workers: 2 });
  const control = new AbortController();
  tab.holdSearches();
  const running = engine.findBestMove({ game: "chess", depth: 60, signal: control.signal });
  await tab.settle();
  control.abort();
  await assert.rejects(tab.finish(running), { name: "AbortError" });
  assert.deepEqual(tab.workers(), []);
  await tab.release();
  assert.equal((await ask(EXACT)).score, await exactScore());
});

test("dispose ends every worker, and refuses the search under way and any later one", async () => {
  const { tab, engine, ask } = await start({ workers: 2 });
  tab.holdSearches();
  const running = engine.findBestMove({ game: "chess", depth: 60 });
  await tab.settle();
  engine.dispose();
  await assert.rejects(tab.finish(running), /disposed/);
  await assert.rejects(ask({ game: "chess" }), /disposed/);
  assert.deepEqual(tab.workers(), []);
});
