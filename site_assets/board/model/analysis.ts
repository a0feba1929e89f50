// The engine's opinions of a board's game: a hint, each move's score, and each ply's score.
//
// The work is done in short calls, one at a time, and only while someone wants it. So a stale
// answer costs a moment's wait, where ending its worker would cost a new start of Python.

import type { Choice } from "../../runtime/choice.ts";
import { messageOf } from "../../runtime/errors.ts";
import type { Side } from "../../views/view.ts";
import type { Move, Tie } from "../../widget/score-rows.ts";
import { movesOf } from "./engine.ts";
import type { Session } from "./session.ts";

const HINT_MS = 1000;
const DEPTH_MS = 700;
const POINT_MS = 120;
/** Moves are scored this deep before the graph gets its turn. */
const FIRST_DEPTH = 4;
/** So many of each side's moves are named, of those that cost this much of its standing. */
const WORST_MOVES = 3;
const MISTAKE = 0.15;

/** A position's score for the side that starts. */
export interface Point {
  score: number;
  text: string;
  /** Whether it is a result rather than an estimate. */
  proven: boolean;
  /** From -1, for a lost game, to 1. It hardly changes with a lead that is decisive already. */
  standing: number;
  /** The move that the engine would play. Null once the game is over. */
  best: string | null;
}

export interface Scores {
  ties: Tie[];
  depth: number;
  /** Whether no deeper scores will follow. */
  final: boolean;
}

type Job = (signal: AbortSignal) => Promise<void>;

const NO_SCORES: Scores = { ties: [], depth: 0, final: false };

export class Analysis {
  hintWanted = false;
  scores = NO_SCORES;
  /** By the number of plies played. It grows as the answers come. */
  points: Point[] = [];
  problem = "";
  /** The game that `hint` and `scores` are about. */
  private shown = "";
  /** The start and then the moves that `points` are about. */
  private plotted: string[] = [];
  private searchedHint?: Move;
  private running?: AbortController;

  constructor(
    private readonly session: Session,
    private readonly changed: () => void,
  ) {
    session.addEventListener("update", () => this.follow());
  }

  /** While every move's score is on show, the hint is the best of them, so that the two agree. */
  get hint(): Move | undefined {
    if (!this.hintWanted) return undefined;
    return this.isOpen ? this.scores.ties[0]?.moves[0] : this.searchedHint;
  }

  /** The indexes of a side's worst plies so far scored, the worst first. */
  worstMoves(side: Side): number[] {
    const falls = this.session.plies.flatMap((ply, index) => {
      const [before, after] = [this.points[index], this.points[index + 1]];
      // A fall after the engine's own choice is only something that it had not yet seen.
      if (ply.side !== side || !before || !after || ply.move === before.best) return [];
      return { index, fall: (before.standing - after.standing) * (side === 0 ? 1 : -1) };
    });
    const mistakes = falls.filter(({ fall }) => fall >= MISTAKE).sort((a, b) => b.fall - a.fall);
    return mistakes.slice(0, WORST_MOVES).map(({ index }) => index);
  }

  private get isOpen(): boolean {
    return this.session.setup.full && this.session.state.tab === "Analysis";
  }

  askForHint(): void {
    this.hintWanted = true;
    this.retry();
  }

  retry(): void {
    this.problem = "";
    this.follow();
    this.changed();
  }

  private follow(): void {
    const { game, plies, canMove } = this.session;
    if (!game) return;
    const shown = [game.start, ...movesOf(game)].join();
    if (shown !== this.shown || !canMove) [this.hintWanted, this.searchedHint] = [false, undefined];
    if (shown !== this.shown) [this.shown, this.scores] = [shown, NO_SCORES];
    const plotted = [game.start, ...plies.map(({ move }) => move)];
    const same = this.points.findIndex((_, ply) => plotted[ply] !== this.plotted[ply]);
    if (same >= 0) this.points = this.points.slice(0, same);
    this.plotted = plotted;

    const job = this.nextJob();
    if (!job) this.running?.abort();
    else if (!this.running) this.run(job);
  }

  private nextJob(): Job | undefined {
    const { game } = this.session;
    if (this.problem || this.session.setup.adviser === null) return undefined;
    if (!this.isOpen)
      return this.hintWanted && !this.hint ? (signal) => this.findHint(signal) : undefined;
    const deepen: Job | undefined =
      this.scores.final || game?.result ? undefined : (signal) => this.deepen(signal);
    if (deepen && this.scores.depth < FIRST_DEPTH) return deepen;
    return this.points.length < this.plotted.length ? (signal) => this.plot(signal) : deepen;
  }

  private async run(job: Job): Promise<void> {
    this.running = new AbortController();
    const { signal } = this.running;
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) [this.problem, this.hintWanted] = [messageOf(error), false];
    }
    this.running = undefined;
    this.follow();
    this.changed();
  }

  private ask<T>(method: string, plies: number, more: object, signal: AbortSignal): Promise<T> {
    const { engine, setup } = this.session;
    const [start, ...moves] = this.plotted.slice(0, plies + 1);
    const question = { game: setup.game, start, moves, player: setup.adviser, ...more };
    return engine.workers.run(method, question, { signal });
  }

  private async findHint(signal: AbortSignal): Promise<void> {
    const { shown, session } = this;
    const limit = { time_ms: HINT_MS };
    const hint = await this.ask<Choice>("games.choose", session.state.line.at, limit, signal);
    if (shown === this.shown)
      this.searchedHint = { move: hint.move, notation: hint.line[0] ?? hint.move };
  }

  private async deepen(signal: AbortSignal): Promise<void> {
    const { shown, scores, session } = this;
    const limit = { depth: scores.depth + 1, time_ms: DEPTH_MS };
    const { at } = session.state.line;
    const deeper = await this.ask<Scores | null>("analysis.move_scores", at, limit, signal);
    if (shown === this.shown) this.scores = deeper ?? { ...scores, final: true };
  }

  private async plot(signal: AbortSignal): Promise<void> {
    const plies = this.points.length;
    const subject = () => this.plotted.slice(0, plies + 1).join();
    const asked = subject();
    const point = await this.ask<Point>("analysis.judge", plies, { time_ms: POINT_MS }, signal);
    if (asked === subject() && plies === this.points.length) this.points = [...this.points, point];
  }
}
