// Calls into Python for boards and figures, on workers that all users of a lesson share.

import type { PythonWorker } from "./python.ts";
import { type Source, spawn } from "./source.ts";

/** The workers of one lesson. They live for as long as anything on the page uses them. */
class Crew {
  private static readonly crews = new Map<Source, Crew>();
  private users = 0;
  private rulesWorker?: PythonWorker;
  private readonly working = new Set<PythonWorker>();
  private spare?: PythonWorker;

  private constructor(private readonly source: Source) {}

  static join(source: Source): Crew {
    const crew = Crew.crews.get(source) ?? new Crew(source);
    Crew.crews.set(source, crew);
    crew.users++;
    return crew;
  }

  leave(): void {
    this.users--;
    // Wait a moment: an element that is moved, or set up anew, joins again at once.
    setTimeout(() => {
      if (this.users > 0) return;
      if (Crew.crews.get(this.source) === this) Crew.crews.delete(this.source);
      for (const worker of [this.rulesWorker, this.spare, ...this.working]) worker?.stop();
    });
  }

  rules(): PythonWorker {
    if (!this.rulesWorker?.alive) this.rulesWorker = spawn(this.source, "rules");
    return this.rulesWorker;
  }

  /** Start a spare worker and return it, unless a search worker is there already. */
  warm(): PythonWorker | undefined {
    if (this.working.size > 0 || this.spare?.alive) return undefined;
    this.spare = this.spareOrNew();
    return this.spare;
  }

  borrow(): PythonWorker {
    const worker = this.spareOrNew();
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

  private spareOrNew(): PythonWorker {
    return this.spare?.alive ? this.spare : spawn(this.source, "search");
  }
}

export interface Rules {
  /** Run `bridge.<method>(**params)`. Only for work that takes milliseconds. */
  call<T>(method: string, params?: object): Promise<T>;
  release(): void;
}

/** A lease on the lesson's rules worker, which is replaced if it has died. */
export function rulesFor(source: Source): Rules {
  const crew = Crew.join(source);
  const lease = new AbortController();
  lease.signal.addEventListener("abort", () => crew.leave());
  return {
    async call<T>(method: string, params: object = {}) {
      lease.signal.throwIfAborted();
      return crew.rules().call<T>(method, params);
    },
    release: () => lease.abort(),
  };
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Receives each value that Python passes to `bridge.progress.report`. */
  onProgress?(value: unknown): void;
}

/** Runs long calls, each on a worker that is thrown away if the call is aborted. */
export class Searcher {
  private readonly crew: Crew;
  private readonly lease = new AbortController();

  constructor(source: Source) {
    this.crew = Crew.join(source);
    this.lease.signal.addEventListener("abort", () => this.crew.leave());
  }

  /** Start a worker now, and run `method` on it, so that the next call waits for neither. */
  warm(method?: string, params: object = {}): void {
    const worker = this.lease.signal.aborted ? undefined : this.crew.warm();
    if (method) worker?.call(method, params).catch(() => {}); // A real call will meet it again.
  }

  async call<T>(method: string, params: object = {}, options: CallOptions = {}): Promise<T> {
    const signal = AbortSignal.any([this.lease.signal, options.signal ?? this.lease.signal]);
    signal.throwIfAborted();
    const aborted = new Promise<never>((_, reject) => {
      signal.onabort = () => reject(signal.reason);
    });
    const worker = this.crew.borrow();
    try {
      // A worker that is still starting has done nothing yet, so an abort need not cost us it.
      await Promise.race([worker.ready, aborted]);
      return await Promise.race([worker.call<T>(method, params, options.onProgress), aborted]);
    } finally {
      signal.onabort = null;
      this.crew.giveBack(worker);
    }
  }

  dispose(): void {
    this.lease.abort();
  }
}
