// How boards and figures call Python: through a lease on the workers that a lesson's users share.

import { Pool, usualSize } from "./pool/pool.ts";
import type { Found, Question, SearchOptions } from "./pool/types.ts";
import type { PythonWorker } from "./python.ts";
import { type Source, spawn } from "./source.ts";

/** The workers of one lesson. Each starts when first needed, and all stop with the last lease. */
class SharedWorkers {
  private static readonly bySource = new Map<Source, SharedWorkers>();
  readonly pool: Pool;
  private leases = 0;
  private rulesWorker?: PythonWorker;
  private readonly working = new Set<PythonWorker>();
  private spare?: PythonWorker;

  private constructor(private readonly source: Source) {
    // A reader's way of sharing a search must run even on a machine with one core.
    this.pool = new Pool(source, Math.max(usualSize(), typeof source === "number" ? 1 : 2));
  }

  static join(source: Source): SharedWorkers {
    const workers = SharedWorkers.bySource.get(source) ?? new SharedWorkers(source);
    SharedWorkers.bySource.set(source, workers);
    workers.leases++;
    return workers;
  }

  leave(): void {
    this.leases--;
    // Wait a moment: an element that is moved, or set up anew, joins again at once.
    setTimeout(() => {
      if (this.leases > 0 || SharedWorkers.bySource.get(this.source) !== this) return;
      SharedWorkers.bySource.delete(this.source);
      for (const worker of [this.rulesWorker, this.spare, ...this.working]) worker?.stop();
      this.pool.dispose();
    });
  }

  rules(): PythonWorker {
    if (!this.rulesWorker?.alive) this.rulesWorker = spawn(this.source, "rules");
    return this.rulesWorker;
  }

  /** Start a spare worker and return it, unless a search worker is there already. */
  warm(): PythonWorker | undefined {
    if (this.working.size > 0 || this.spare?.alive) return undefined;
    this.spare = spawn(this.source, "search");
    return this.spare;
  }

  borrow(): PythonWorker {
    const worker = this.spare?.alive ? this.spare : spawn(this.source, "search");
    this.spare = undefined;
    this.working.add(worker);
    return worker;
  }

  /** Keep one idle worker: each holds tens of megabytes. */
  giveBack(worker: PythonWorker): void {
    this.working.delete(worker);
    if (worker.busy || this.spare?.alive) worker.stop();
    else this.spare = worker;
  }
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Receives each value that Python passes to `bridge.progress.report`. */
  onProgress?(value: unknown): void;
}

/** The use of a lesson's workers. A method is named as in the bridge: "games.replay". */
export class Lease {
  private readonly workers: SharedWorkers;

  /** When `until` aborts, so do the searches under way, and no more calls can be made. */
  constructor(
    source: Source,
    private readonly until: AbortSignal,
  ) {
    this.workers = SharedWorkers.join(source);
    if (until.aborted) this.workers.leave();
    else until.addEventListener("abort", () => this.workers.leave());
  }

  /** Call the rules worker, which everyone shares. Only for work that takes milliseconds. */
  async ask<T>(method: string, params: object = {}): Promise<T> {
    this.until.throwIfAborted();
    return this.workers.rules().call<T>(method, params);
  }

  /** Make a long call, on a worker that is thrown away if the call is aborted. */
  async run<T>(method: string, params: object = {}, options: RunOptions = {}): Promise<T> {
    const signal = this.ending(options.signal);
    signal.throwIfAborted();
    const aborted = new Promise<never>((_, reject) => {
      signal.onabort = () => reject(signal.reason);
    });
    const worker = this.workers.borrow();
    try {
      // A worker that is still starting has done nothing yet, so an abort need not cost us it.
      await Promise.race([worker.ready, aborted]);
      return await Promise.race([worker.call<T>(method, params, options.onProgress), aborted]);
    } finally {
      signal.onabort = null;
      this.workers.giveBack(worker);
    }
  }

  /** Start a worker now, and call it, so that the next `run` waits for neither. */
  warm(method: string, params: object): void {
    const worker = this.until.aborted ? undefined : this.workers.warm();
    worker?.call(method, params).catch(() => {}); // A real call will meet the fault again.
  }

  /** Search on the pool's workers, in a lesson whose engine can share a search. */
  searchInPool(question: Question, options: SearchOptions = {}): Promise<Found | null> {
    return this.workers.pool.search(question, { ...options, signal: this.ending(options.signal) });
  }

  warmPool(question: Question): void {
    if (!this.until.aborted) this.workers.pool.warm(question);
  }

  private ending(signal = this.until): AbortSignal {
    return AbortSignal.any([this.until, signal]);
  }
}
