// The race's three runners, each in a worker of its own, and the rule that they must agree.

import catalog from "course:catalog";
import { assetUrl } from "../../runtime/downloads.ts";
import { PythonWorker } from "../../runtime/python.ts";

/** Search `position` again and again, until `atLeastMs` have gone by. */
export interface Heat {
  position: string;
  depth: number;
  atLeastMs: number;
}

/** What a search found, and its mean time. */
export interface Lap {
  move: string;
  score: number;
  nodes: number;
  ms: number;
}

export interface Runner {
  name: string;
  /** Start a worker, which ends with `signal`, and return the way to set it a heat. */
  start(lesson: number, signal: AbortSignal): (heat: Heat) => Promise<Lap>;
}

function python(name: string, compiled: boolean): Runner {
  return {
    name,
    start(lesson, signal) {
      const worker = new PythonWorker(lesson, "race");
      signal.addEventListener("abort", () => worker.stop());
      return ({ position, depth, atLeastMs }) =>
        worker.call("race.run", { position, depth, at_least_ms: atLeastMs, compiled });
    },
  };
}

const javaScript: Runner = {
  name: "JavaScript",
  start(_, signal) {
    const worker = new Worker(assetUrl(catalog.raceWorker), { type: "module", name: "race" });
    signal.addEventListener("abort", () => worker.terminate());
    return (heat) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          const cause = event.message || `${catalog.raceWorker} could not be loaded`;
          reject(new Error(`The JavaScript runner failed: ${cause}`));
        };
        worker.postMessage(heat);
      });
  },
};

/** They run one after another, so that none takes a core from the rest. The slowest goes last. */
export const RUNNERS = [
  python("Compiled Python", true),
  javaScript,
  python("Interpreted Python", false),
];

/** Run levels 1 to `levels`, and yield each lap. The worker is gone by the end. */
export async function* laps(
  runner: Runner,
  race: { lesson: number; position: string; levels: number },
  signal: AbortSignal,
): AsyncGenerator<Lap> {
  signal.throwIfAborted();
  const { lesson, position, levels } = race;
  const life = new AbortController();
  const end = () => life.abort();
  signal.addEventListener("abort", end);
  try {
    const run = runner.start(lesson, life.signal);
    // A browser optimises code only once it has run for a while, be it JavaScript or Wasm.
    await run({ position, depth: 3, atLeastMs: 600 });
    for (let depth = 1; depth <= levels; depth++) {
      signal.throwIfAborted();
      yield await run({ position, depth, atLeastMs: 250 });
    }
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}

/** Throw unless a runner's lap is the same search as the first runner's. */
export function checkAgreement(level: number, runner: Runner, lap: Lap, first: Lap): void {
  const text = ({ move, score, nodes }: Lap) => `${move}, scoring ${score} in ${nodes} nodes`;
  if (text(lap) === text(first)) return;
  throw new Error(
    `The runners disagree at level ${level}, so the race is void: ` +
      `${RUNNERS[0]?.name} found ${text(first)}, but ${runner.name} found ${text(lap)}.`,
  );
}
