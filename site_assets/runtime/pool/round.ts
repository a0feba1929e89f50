// One depth of a shared search: which moves a free worker takes next, and against what bound.

import type { Verdict } from "./types.ts";

/** A message costs as much as some hundreds of nodes, so cheap moves travel together. */
const ERRAND_NODES = 2000;

export interface Errand {
  moves: number[];
  alpha: number | null;
}

export class Round {
  readonly verdicts = new Map<number, Verdict>();
  best?: Verdict;
  private readonly waiting: Set<number>;

  /**
   * `order` starts with the favourite. Until some move has a score, the others must beat `guess`.
   * `owners` holds each move's seat, and changes when a worker takes over another's move.
   */
  constructor(
    readonly depth: number,
    readonly order: number[],
    private readonly owners: Map<number, number>,
    private readonly guess: number | null,
    private readonly before?: Round,
  ) {
    this.waiting = new Set(order);
  }

  get finished(): boolean {
    return this.verdicts.size === this.order.length;
  }

  /** A worker's own moves come first, since its table knows them. Then it takes others' last. */
  take(seat: number): Errand | undefined {
    const waiting = this.order.filter((move) => this.waiting.has(move));
    const own = waiting.filter((move) => this.owners.get(move) === seat);
    const moves: number[] = [];
    let nodes = 0;
    for (const move of own.length > 0 ? own : waiting.toReversed()) {
      const favourite = move === this.order[0];
      if (moves.length > 0 && favourite) break;
      moves.push(move);
      this.waiting.delete(move);
      this.owners.set(move, seat);
      nodes += this.before?.verdicts.get(move)?.raw.nodes ?? 0;
      if (nodes >= ERRAND_NODES) break;
    }
    if (moves.length === 0) return undefined;
    const alpha = moves[0] === this.order[0] ? null : (this.best?.bound ?? this.guess);
    return { moves, alpha };
  }

  giveBack(moves: number[]): void {
    for (const move of moves) this.waiting.add(move);
  }

  record(verdict: Verdict): void {
    this.verdicts.set(verdict.raw.move, verdict);
    if (verdict.shown && verdict.bound > (this.best?.bound ?? -Infinity)) this.best = verdict;
    if (!this.best) return;
    // Losing to a guess that was too high proves nothing.
    for (const [move, { bound }] of this.verdicts) {
      if (bound <= this.best.bound) continue;
      this.verdicts.delete(move);
      this.waiting.add(move);
    }
  }

  /** The best of some moves, if this round has got through them all. */
  bestOf(moves: number[]): Verdict | undefined {
    const verdicts = moves.flatMap((move) => this.verdicts.get(move) ?? []);
    if (verdicts.length < moves.length) return undefined;
    const best = verdicts.reduce((a, b) => (b.raw.score > a.raw.score ? b : a));
    return { ...best, raw: { ...best.raw, exact: verdicts.every(({ raw }) => raw.exact) } };
  }
}
