// A search that the page drives one depth at a time, so that the workers share a bound and the load.

import { EngineError } from "../errors.ts";
import type { PythonWorker } from "../python.ts";
import { type Errand, Round } from "./round.ts";
import type { Team } from "./team.ts";
import type { Described, Found, Plan, RawChoice, SearchOptions, Verdict } from "./types.ts";

class Rounds {
  private readonly owners = new Map<number, number>();
  private readonly finished: Round[] = [];
  private round: Round;
  private readonly idle = new Map<number, PythonWorker>();
  private working = 0;
  private seats: number;
  private stopping = false;
  private resolve = (_idleSeat: number) => {};
  private reject = (_error: unknown) => {};

  constructor(
    private readonly team: Team,
    private readonly plan: Plan,
    private readonly onDepth: SearchOptions["onDepth"],
  ) {
    for (const [seat, share] of plan.shares.entries()) {
      for (const move of share) this.owners.set(move, seat);
    }
    this.seats = plan.shares.length;
    this.round = new Round(1, plan.order, this.owners, null);
  }

  async run(): Promise<Found> {
    const idleSeat = await new Promise<number>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
      for (const seat of this.plan.shares.keys()) this.join(seat).catch(reject);
    });
    return this.team.found(await this.choice(idleSeat), this.plan.names);
  }

  /** If time ran out in the first round, the best move that it finished will have to do. */
  private async choice(seat: number): Promise<Described> {
    const { best, order } = this.round;
    if (this.finished.length > 0) return this.team.ask(seat, "merge", { reports: this.reports() });
    if (best?.shown) return { ...best.shown, depth: 0, raw: best.raw };
    return this.team.ask(seat, "unsearched", { move: order[0] });
  }

  /** Nobody waits for a worker that is starting: the others take its moves until it comes. */
  private async join(seat: number): Promise<void> {
    try {
      await this.team.insist(async () => {
        const worker = await this.team.member(seat);
        const { timeMs } = this.plan;
        const left = timeMs && Math.max(1, timeMs - this.team.elapsedMs);
        await this.team.call(worker, "begin", { time_ms: left });
        this.idle.set(seat, worker);
      });
    } catch (error) {
      // A machine that has no room for one more worker can still search with those that it has.
      if (!(error instanceof EngineError && error.kind === "load" && --this.seats > 0)) throw error;
    }
    this.dispatch();
  }

  private dispatch(): void {
    const owner = this.owners.get(this.round.order[0] ?? 0);
    const free = [...this.idle].sort(([a], [b]) => Number(b === owner) - Number(a === owner));
    for (const [seat, worker] of free) {
      if (this.stopping || this.round.finished) {
        if (this.working > 0) return;
        if (this.stopping) this.resolve(seat);
        else this.employ(seat, () => this.deepen(worker)).catch(this.reject);
        return;
      }
      const errand = this.round.take(seat);
      if (errand) this.employ(seat, () => this.judge(seat, worker, errand)).catch(this.reject);
    }
  }

  /** Keep a seat busy for as long as `work` takes. If its worker dies, another joins. */
  private async employ(seat: number, work: () => Promise<void>): Promise<void> {
    const worker = this.idle.get(seat);
    this.idle.delete(seat);
    this.working++;
    try {
      await work();
      if (worker) this.idle.set(seat, worker);
    } catch (error) {
      this.team.forgive(error);
      this.join(seat).catch(this.reject);
    }
    this.working--;
    this.dispatch();
  }

  /** Close a finished round. Whether another follows is for the engine to say. */
  private async deepen(worker: PythonWorker): Promise<void> {
    const { round, team } = this;
    const { best, depth, order } = round;
    if (!best?.shown) throw new EngineError("python", "A worker sent a malformed reply.");
    const bests = [...this.finished, round].map((each) => each.bestOf(order)?.raw);
    this.stopping = !(await team.call<boolean>(worker, "goes_deeper", { bests }));
    // Scores swing between odd and even depths, so the guess comes from two depths before.
    const guess = this.finished.at(-1)?.best?.bound ?? null;
    this.finished.push(round);
    this.onDepth?.({ ...best.shown, ...team.cost });
    const next = [best.raw.move, ...order.filter((move) => move !== best.raw.move)];
    this.round = new Round(depth + 1, next, this.owners, guess, round);
  }

  private async judge(seat: number, worker: PythonWorker, { moves, alpha }: Errand): Promise<void> {
    const { round, team } = this;
    const { depth, order } = round;
    const places = moves.map((move) => [move, order.indexOf(move)]);
    const fromMs = team.elapsedMs;
    const { verdicts, nodes } = await team
      .call<{ verdicts: Verdict[]; nodes: number }>(worker, "judge", { places, depth, alpha })
      .catch((error) => {
        round.giveBack(moves);
        throw error;
      });
    if (!Array.isArray(verdicts)) {
      throw new EngineError("python", "A worker sent a malformed reply.");
    }
    team.stints.push({ worker: seat, moves, depth, nodes, fromMs, toMs: team.elapsedMs });
    for (const verdict of verdicts) round.record(verdict);
    if (verdicts.length < moves.length) this.stopping = true; // Its clock ran out.
  }

  /** For each share, as the workers ended up holding them, its best at each depth it finished. */
  private reports(): RawChoice[][] {
    const toMatch = this.finished.at(-1)?.best?.bound ?? -Infinity;
    return [...new Set(this.owners.values())].map((seat) => {
      const share = this.plan.order.filter((move) => this.owners.get(move) === seat);
      const extra = this.round.bestOf(share);
      const bests = this.finished.flatMap((round) => round.bestOf(share) ?? []);
      // Bad news is held back: the other shares have only bounds to offer in its place.
      if (extra?.shown && extra.bound >= toMatch) bests.push(extra);
      return bests.map(({ raw }) => raw);
    });
  }
}

export function searchInRounds(team: Team, plan: Plan, onDepth: SearchOptions["onDepth"]) {
  return new Rounds(team, plan, onDepth).run();
}
