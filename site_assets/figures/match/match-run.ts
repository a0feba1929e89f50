// One run of a match. A worker plays it as fast as it can; this shows it at the reader's pace.

import type { Lease } from "../../runtime/lease.ts";
import { prefersStillness } from "../figure.ts";
import type { Picture } from "../mini-board.ts";
import type { Result } from "./scoreboard.ts";

export type Speed = "watch" | "fast";

type Report = { picture: Picture; ply: number } & ({ kind: "move" } | ({ kind: "game" } & Result));

const PACE = {
  watch: { reports: 1, ms: 350, afterGameMs: 1500 },
  fast: { reports: 160, ms: 200, afterGameMs: 200 },
};

export class MatchRun {
  readonly results: Result[] = [];
  picture?: Picture;
  ply = 0;
  /** The game on the board, counted from 0. */
  index = 0;
  state: "playing" | "stopped" | "finished" = "playing";
  readonly #stop = new AbortController();

  constructor(
    private readonly speed: () => Speed,
    private readonly changed: () => void,
  ) {}

  async play(workers: Lease, request: object): Promise<void> {
    const { signal } = this.#stop;
    const waiting: Report[] = [];
    let working = true;
    const onProgress = (report: unknown) => waiting.push(report as Report);
    const work = workers.run("figures.match", request, { signal, onProgress }).finally(() => {
      working = false;
    });
    const show = async () => {
      while (!signal.aborted && (working || waiting.length > 0)) {
        await new Promise((resume) => setTimeout(resume, this.#showNext(waiting)));
      }
    };
    try {
      await Promise.all([work, show()]);
      if (!signal.aborted) this.state = "finished";
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.stop();
    }
  }

  stop(): void {
    if (this.state === "playing") this.state = "stopped";
    this.#stop.abort();
    this.changed();
  }

  /** Takes one beat's worth of reports, and says how long to wait for the next beat. */
  #showNext(waiting: Report[]): number {
    const speed = this.speed();
    const pace = PACE[speed];
    const toGameEnd = waiting.findIndex(({ kind }) => kind === "game") + 1 || Infinity;
    const report = waiting.splice(0, Math.min(pace.reports, toGameEnd)).at(-1);
    if (!report) return pace.ms;
    if (report.kind === "move" && speed === "fast" && prefersStillness()) return pace.ms;
    this.picture = report.picture;
    this.ply = report.ply;
    this.index = this.results.length;
    if (report.kind === "game") this.results.push(report);
    this.changed();
    return report.kind === "game" ? pace.afterGameMs : pace.ms;
  }
}
