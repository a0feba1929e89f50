// The gauntlet's estimate, on simulated bots of known strength that meet the real ladder's rungs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transform } from "esbuild";

const source = readFileSync(
  new URL("../../site_assets/my-code/ladder/placing.ts", import.meta.url),
);
const { code } = await transform(source, { loader: "ts" });
const { neighbours, nextRung, place } = await import(
  `data:text/javascript,${encodeURIComponent(code)}`
);

const LADDER = JSON.parse(readFileSync(new URL("../../docs/data/ladder.json", import.meta.url)));
const rungsOf = (game) => LADDER[game].chart.map(({ value }) => ({ rating: value }));
const RUNS = 100;

function generator(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Forty games. Against this bot each rung plays off its rating, by up to `misfit`. */
function gauntlet(rungs, truth, random, { misfit = 0, draws = 0 } = {}) {
  const offsets = new Map(rungs.map(({ rating }) => [rating, misfit * (2 * random() - 1)]));
  const games = [];
  while (games.length < 40) {
    const { rating } = nextRung(rungs, games);
    const score = 1 / (1 + 10 ** ((rating + offsets.get(rating) - truth) / 400));
    const drawn = draws * 2 * Math.min(score, 1 - score);
    for (const luck of [random(), random()]) {
      games.push({ rating, points: luck < drawn ? 0.5 : Number(luck < score + drawn / 2) });
    }
  }
  return place(games);
}

for (const [game, world] of [
  ["chess", { draws: 0.3 }],
  ["othello", {}],
  ["filler", { misfit: 170 }],
]) {
  test(`in ${game} the interval holds the truth, and is no wider than it must be`, (t) => {
    const [rungs, random] = [rungsOf(game), generator(20_240_607)];
    const top = Math.max(...rungs.map(({ rating }) => rating));
    const runs = Array.from({ length: RUNS }, (_, run) => (top * run) / RUNS).map((truth) => ({
      truth,
      ...gauntlet(rungs, truth, random, world),
    }));
    const mean = (of) => runs.reduce((sum, run) => sum + of(run), 0) / RUNS;
    const held = mean(({ low, high, truth }) => low <= truth && truth <= high);
    const bias = mean(({ rating, truth }) => rating - truth);
    const error = Math.sqrt(mean(({ rating, truth }) => (rating - truth) ** 2));
    const reach = mean(({ low, high }) => (high - low) / 2);
    t.diagnostic(JSON.stringify({ held, bias, error, reach }));
    assert.ok(held >= 0.9);
    assert.ok(Math.abs(bias) < 30);
    assert.ok(error < 125);
    // It allows for a misfit that two of these worlds lack, so it is wider than two errors.
    assert.ok(reach < 3.5 * error);
  });
}

test("far off either end of the ladder there is only a bound", () => {
  const rungs = rungsOf("othello");
  const [best, worst] = [9000, -9000].map((truth) => gauntlet(rungs, truth, generator(1)));
  const [top, bottom] = [neighbours(rungs, best.rating), neighbours(rungs, worst.rating)];
  assert.deepEqual([best.high, top.above], [Infinity, undefined]);
  assert.deepEqual([worst.low, bottom.below], [-Infinity, undefined]);
  assert.ok(best.low > top.below.rating && worst.high < bottom.above.rating);
});
