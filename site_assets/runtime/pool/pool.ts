// A lesson's search workers: how many there are, when they start, and whose turn it is to use them.

import type { PythonWorker } from "../python.ts";
import { type Source, spawn } from "../source.ts";
import { searchInRounds } from "./rounds.ts";
import { Team } from "./team.ts";
import type { Found, Plan, Question, SearchOptions } from "./types.ts";
import { searchWholeShares } from "./whole-shares.ts";

export const MAX_WORKERS = 32;
const WORKER_MB = 100;

/** About nine cores in ten, within a quarter of the memory. Only Chromium tells us that. */
export function usualSize(): number {
  const { hardwareConcurrency = 1, deviceMemory = 4 } = navigator as {
    hardwareConcurrency?: number;
    deviceMemory?: number;
  };
  const affordable = Math.floor((deviceMemory * 1024) / 4 / WORKER_MB);
  return Math.max(1, Math.min(Math.round(0.9 * hardwareConcurrency), affordable, MAX_WORKERS));
}

/** Settles as `work` does, unless `signal` aborts first. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export class Pool {
  private readonly workers: PythonWorker[] = [];
  private readonly life = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly source: Source,
    readonly size = usualSize(),
  ) {}

  /** The worker in a seat, which is started now if there is none or it has died. */
  private worker(seat: number): PythonWorker {
    this.life.signal.throwIfAborted();
    const sitting = this.workers[seat];
    const worker = sitting?.alive ? sitting : spawn(this.source, "search");
    this.workers[seat] = worker;
    return worker;
  }

  /** Start this many workers at once, and wait for them all. */
  async start(count: number): Promise<void> {
    await Promise.all(Array.from({ length: count }, (_, seat) => this.worker(seat).ready));
  }

  /** If there is no worker, start one and load a player, so that a search waits for neither. */
  warm(question: Question): void {
    if (this.life.signal.aborted || this.workers.some((worker) => worker.alive)) return;
    this.worker(0)
      .call("pool.prepare", question)
      .catch(() => {}); // A search will meet the same fault, and has someone to tell.
  }

  /** Searches take turns, each with every worker. With no legal move the result is null. */
  search(question: Question, options: SearchOptions = {}): Promise<Found | null> {
    const signal = AbortSignal.any([this.life.signal, options.signal ?? this.life.signal]);
    const turn = this.queue.then(() => this.run(question, options, signal));
    this.queue = turn.catch(() => {});
    return unlessAborted(turn, signal);
  }

  private async run(question: Question, options: SearchOptions, signal: AbortSignal) {
    signal.throwIfAborted();
    const over = new AbortController();
    // A worker that is ready goes first, so that no search waits for one that is starting.
    this.workers.sort((one, other) => Number(other.isReady) - Number(one.isReady));
    const team = new Team((seat) => this.worker(seat), question, over.signal);
    try {
      return await unlessAborted(this.conduct(team, question, options), signal);
    } catch (error) {
      // Python cannot be interrupted, so whoever is still at work has to go.
      for (const worker of this.workers) if (worker.busy) worker.stop();
      throw error;
    } finally {
      over.abort();
    }
  }

  private async conduct(team: Team, question: Question, options: SearchOptions) {
    const workers = Math.min(this.size, options.workers ?? this.size);
    const ready = Math.min(workers, this.workers.filter((each) => each.isReady).length || 1);
    const request = { question, only: options.only ?? null, workers, ready };
    const plan = await team.plan<Plan | null>(request);
    if (plan === null) return null;
    const useful = plan.divisible ? Math.min(workers, plan.order.length) : 1;
    for (let seat = 0; seat < useful; seat++) this.worker(seat);
    if (options.together) await team.gather(useful);
    return (plan.inRounds ? searchInRounds : searchWholeShares)(team, plan, options.onDepth);
  }

  dispose(): void {
    this.life.abort(new DOMException("The engine has been disposed of.", "AbortError"));
    for (const worker of this.workers) worker.stop(this.life.signal.reason);
  }
}
