// The pool's workers for the length of one search: setting them up, and replacing those that die.

import { EngineError } from "../errors.ts";
import type { PythonWorker } from "../python.ts";
import type { Described, Found, Question, Stint } from "./types.ts";

/** More than this in one search, and it is the search that kills them. */
const DEATHS_FORGIVEN = 2;

export class Team {
  readonly stints: Stint[] = [];
  private readonly prepared = new Set<PythonWorker>();
  private deaths = 0;
  private started = 0;

  constructor(
    private readonly seated: (seat: number) => PythonWorker,
    private readonly question: Question,
    private readonly over: AbortSignal,
  ) {}

  get elapsedMs(): number {
    return performance.now() - this.started;
  }

  /** The clock starts once there is a plan: loading is no part of what a search costs. */
  async plan<T>(request: object): Promise<T> {
    const plan = await this.insist(async () => {
      const worker = await this.ready(0);
      this.prepared.add(worker);
      return this.call<T>(worker, "plan", request);
    });
    this.started = performance.now();
    return plan;
  }

  /** Set up so many workers, and start the clock again. */
  async gather(count: number): Promise<void> {
    await Promise.all(
      Array.from({ length: count }, (_, seat) => this.insist(() => this.member(seat))),
    );
    this.started = performance.now();
  }

  /** A seat's worker, with the position set up. */
  async member(seat: number): Promise<PythonWorker> {
    const worker = await this.ready(seat);
    if (!this.prepared.has(worker)) await this.call(worker, "prepare", this.question);
    this.prepared.add(worker);
    return worker;
  }

  private async ready(seat: number): Promise<PythonWorker> {
    this.over.throwIfAborted();
    const worker = this.seated(seat);
    await worker.ready;
    return worker;
  }

  /** Nothing is sent once the search is over, since the worker may be at the next one. */
  async call<T>(worker: PythonWorker, name: string, params: object, hear?: (it: unknown) => void) {
    this.over.throwIfAborted();
    return worker.call<T>(`pool.${name}`, params, hear);
  }

  /** Return if `error` is a death that the search can get over. Otherwise throw it. */
  forgive(error: unknown): void {
    const died = error instanceof EngineError && error.kind === "crash";
    if (!died || ++this.deaths > DEATHS_FORGIVEN) throw error;
  }

  /** Run `work` again whenever its worker dies. */
  async insist<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        this.forgive(error);
      }
    }
  }

  /** Get the search's answer from a worker that is known to be idle. */
  ask(seat: number, name: "merge" | "unsearched", params: object): Promise<Described> {
    return this.insist(async () => this.call(await this.member(seat), name, params));
  }

  /** What the whole team has spent so far. */
  get cost() {
    return {
      nodes: this.stints.reduce((sum, stint) => sum + stint.nodes, 0),
      timeMs: this.elapsedMs,
      workers: new Set(this.stints.map((stint) => stint.worker)).size,
    };
  }

  found({ raw, ...choice }: Described, names: Found["names"] = {}): Found {
    return { choice: { ...choice, ...this.cost }, score: raw.score, stints: this.stints, names };
  }
}
