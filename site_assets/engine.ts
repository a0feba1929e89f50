// assets/engine.js: the engine for any page, as docs/reference/engine-js.md describes it.

import { LAST_LESSON } from "./runtime/downloads.ts";
import { demand, isWhole, readOptions, readSearch, squareOf } from "./runtime/pool/arguments.ts";
import { MAX_WORKERS, Pool } from "./runtime/pool/pool.ts";

async function findBestMove(pool: Pool, request: unknown) {
  const { question, only, signal, asGrid } = readSearch(request);
  const found = await pool.search(question, { only, signal });
  // A pass has no row or column, so to a caller with a grid it is no move.
  if (!found || (asGrid && found.choice.move === "pass")) return null;
  const { move, depth, nodes, timeMs, workers } = found.choice;
  const nps = timeMs && Math.round((nodes * 1000) / timeMs);
  const result = { move, score: found.score, depth, nodes, timeMs, nps, workerCount: workers };
  return asGrid ? { ...result, ...squareOf(move) } : result;
}

export async function createEngine(options: unknown = {}) {
  const { lesson = LAST_LESSON, workers } = readOptions(options, ["lesson", "workers"]);
  const upTo = (least: number, most: number) => `a whole number from ${least} to ${most}`;
  demand(isWhole(lesson, 0, LAST_LESSON), "lesson", upTo(0, LAST_LESSON), lesson);
  const isCount = workers === undefined || isWhole(workers, 1, MAX_WORKERS);
  demand(isCount, "workers", upTo(1, MAX_WORKERS), workers);
  const pool = new Pool(lesson, workers);
  try {
    await pool.start(workers ?? 1);
  } catch (error) {
    pool.dispose();
    throw error;
  }
  return {
    findBestMove: (request: unknown) => findBestMove(pool, request),
    dispose: () => pool.dispose(),
  };
}
