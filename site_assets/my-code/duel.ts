// A match of a reader's player, in pairs of games. The referee runs none of the reader's code.

import { html, nothing, type TemplateResult } from "lit";
import { problemLine } from "../figures/figure.ts";
import { type Result, renderRating, renderResults } from "../figures/match/scoreboard.ts";
import { miniBoard, type Picture } from "../figures/mini-board.ts";
import { EngineError, isRefusal, messageOf } from "../runtime/errors.ts";
import { PythonWorker } from "../runtime/python.ts";
import { viewFor } from "../views/index.ts";
import type { ReaderCode } from "./reader-code.ts";

const DRAW_EVERY_MS = 200;

export interface Entrant {
  /** As the page shows it. */
  name: string;
  player: string;
  evaluation?: string | null;
  depth?: number;
  nodes?: number;
  timeMs?: number;
  /** Without any, it is the course's own player, and the referee's worker runs it. */
  code?: ReaderCode;
}

export interface Terms {
  game: string;
  /** The lesson whose engine is the referee. */
  referee: number;
  bot: Entrant;
  /** Asked before each pair. */
  opponent(played: readonly Played[]): Entrant;
  games: number;
  seed: number;
  /** No pair of games starts after this long. */
  budgetMs?: number;
  /** Whether a fault in a reader's code loses only that game. Otherwise it ends the match. */
  forfeits: boolean;
}

interface Ending {
  points: number;
  reason: string | null;
  forfeit?: boolean;
}

/** A finished game, from the bot's side. */
export interface Played extends Result, Ending {
  opponent: Entrant;
  start: string;
  moves: string[];
}

interface Opening {
  start: string;
  moves: string[];
  seed: number;
}

interface Judgement {
  picture: Picture;
  turn: number;
  ending: Ending | null;
}

/** The share of the points that a lead in Elo stands for. */
function percent(elo: string): number {
  return Math.round(100 / (1 + 10 ** (-Number(elo) / 400)));
}

export class Duel {
  state: "playing" | "finished" | "stopped" = "playing";
  readonly results: Played[] = [];
  private problem = "";
  private picture?: Picture;
  private drawnAt = 0;
  private readonly workers = new Map<ReaderCode, PythonWorker>();
  private readonly referee: PythonWorker;

  constructor(
    readonly terms: Terms,
    private readonly changed: () => void,
  ) {
    this.referee = new PythonWorker(terms.referee, "referee");
    this.play()
      .catch((error) => {
        if (this.state === "playing") this.problem = messageOf(error);
      })
      .finally(() => this.stop());
  }

  stop(): void {
    if (this.state === "playing") this.state = "stopped";
    for (const worker of [this.referee, ...this.workers.values()]) worker.stop();
    this.changed();
  }

  /** An entrant's worker, which is a new one if the last hung or died. */
  private workerOf({ code }: Entrant): PythonWorker {
    if (!code || this.state !== "playing") return this.referee;
    const last = this.workers.get(code);
    const worker = last?.alive ? last : code.spawn("match");
    this.workers.set(code, worker);
    return worker;
  }

  private async play(): Promise<void> {
    const { game, bot, games, seed, budgetMs = Infinity } = this.terms;
    await Promise.all([this.workerOf(bot).ready, this.referee.ready]);
    const end = performance.now() + budgetMs;
    for (let pair = 0; pair < games / 2 && performance.now() < end; pair++) {
      const opponent = this.terms.opponent(this.results);
      const opening = await this.referee.call<Opening>("duel.opening", { game, seed, pair });
      for (const side of [0, 1]) {
        const played = await this.playGame(opening, side, opponent);
        const points = [...this.results, played].map((each) => each.points);
        const rating = await this.referee.call<Result["rating"]>("figures.rating", { points });
        this.results.push({ ...played, opponent, firstSide: side, rating });
        this.changed();
      }
    }
    this.state = "finished";
  }

  private async playGame({ start, seed, moves }: Opening, side: number, opponent: Entrant) {
    const { game, bot, forfeits } = this.terms;
    const which = { game, start, number: this.results.length };
    const judge = (moves: string[]) =>
      this.referee.call<Judgement>("duel.judge", { ...which, moves, side });
    let now = await judge(moves);
    while (!now.ending) {
      const mover = now.turn === side ? bot : opponent;
      const { player: name, evaluation, depth, nodes, timeMs: time_ms } = mover;
      const question = { ...which, moves, name, seed, evaluation, depth, nodes, time_ms };
      try {
        const next = [...moves, await this.workerOf(mover).call<string>("duel.choose", question)];
        [now, moves] = [await judge(next), next];
      } catch (error) {
        const isFault = error instanceof EngineError && error.kind !== "load" && this.referee.alive;
        if (forfeits && isFault && mover.code) {
          const ending = { points: mover === bot ? 0 : 1, reason: error.message, forfeit: true };
          now = { ...now, ending };
        } else if (mover.code && isRefusal(error)) {
          const story = `Your code broke the rules in the position ${now.picture.position}`;
          throw new EngineError("python", `${story}: ${error.message}`);
        } else throw error;
      }
      this.draw(now);
    }
    return { ...now.ending, start, moves };
  }

  private draw({ picture, ending }: Judgement): void {
    if (!ending && performance.now() < this.drawnAt + DRAW_EVERY_MS) return;
    [this.picture, this.drawnAt] = [picture, performance.now()];
    this.changed();
  }

  get progress(): string {
    const [{ length }, { games }] = [this.results, this.terms];
    if (this.state === "finished") {
      return `Finished: ${length} games${length < games ? ", as many as there was time for" : ""}.`;
    }
    if (this.state === "stopped") return `The match stopped after ${length} of ${games} games.`;
    return this.picture ? `Playing game ${length + 1} of ${games}…` : "Starting the match…";
  }

  private renderScore({ rating: [, low, high] }: Result) {
    const points = this.results.reduce((sum, each) => sum + each.points, 0);
    const share = Math.round((100 * points) / this.results.length);
    return html`<p class="my-score">
      <strong>Score: ${points} of ${this.results.length}, or ${share}%</strong>
      (95% interval: ${percent(low)}% to ${percent(high)}%)
    </p>`;
  }

  /** What the games so far come to. */
  protected renderStanding(): TemplateResult {
    const latest = this.results.at(-1);
    return html`${latest ? this.renderScore(latest) : nothing}
      ${renderRating(latest, this.terms.bot.name, latest?.opponent.name ?? "")}`;
  }

  render() {
    const { game, bot, games } = this.terms;
    if (!this.picture) return problemLine(this.problem);
    return html`${problemLine(this.problem)}
      <div class="match">
        <div class="match-game">${miniBoard(game, this.picture)}</div>
        <div>
          ${renderResults(this.results, games, bot.name, [...viewFor(game).sides])}
          ${this.renderStanding()}
        </div>
      </div>`;
  }
}
