// A match between a reader's player and a lesson's. The referee runs none of the reader's code.

import { html, nothing } from "lit";
import { problemLine } from "../figures/figure.ts";
import { type Result, renderRating, renderResults } from "../figures/match/scoreboard.ts";
import { miniBoard, type Picture } from "../figures/mini-board.ts";
import { EngineError, isRefusal, messageOf } from "../runtime/errors.ts";
import { PythonWorker } from "../runtime/python.ts";
import { viewFor } from "../views/index.ts";
import type { MatchPlan } from "./plans.ts";
import type { ReaderCode } from "./reader-code.ts";

const GAMES = 20;
/** No pair of games starts after this long. */
const BUDGET_MS = 45_000;
const DRAW_EVERY_MS = 200;

interface Opening {
  start: string;
  moves: string[];
  seed: number;
}

interface Judgement {
  picture: Picture;
  turn: number;
  ending: { points: number; reason: string } | null;
}

/** The share of the points that a lead in Elo stands for. */
function percent(elo: string): number {
  return Math.round(100 / (1 + 10 ** (-Number(elo) / 400)));
}

export class Duel {
  state: "playing" | "finished" | "stopped" = "playing";
  private problem = "";
  private readonly results: Result[] = [];
  private picture?: Picture;
  private drawnAt = 0;
  private readonly reader: PythonWorker;
  private readonly referee: PythonWorker;

  constructor(
    code: ReaderCode,
    private readonly plan: MatchPlan,
    private readonly opponent: string,
    private readonly changed: () => void,
  ) {
    this.reader = code.spawn("match");
    this.referee = new PythonWorker(plan.referee, "referee");
    this.play()
      .catch((error) => {
        if (this.state === "playing") this.problem = messageOf(error);
      })
      .finally(() => this.stop());
  }

  stop(): void {
    if (this.state === "playing") this.state = "stopped";
    this.reader.stop();
    this.referee.stop();
    this.changed();
  }

  private async play(): Promise<void> {
    await Promise.all([this.reader.ready, this.referee.ready]);
    const end = performance.now() + BUDGET_MS;
    for (let pair = 0; pair < GAMES / 2 && performance.now() < end; pair++) {
      const request = { game: this.plan.game, seed: 0, pair };
      const opening = await this.referee.call<Opening>("duel.opening", request);
      for (const side of [0, 1]) {
        const ending = await this.playGame(opening, side);
        const points = [...this.results, ending].map((each) => each.points);
        const rating = await this.referee.call<Result["rating"]>("figures.rating", { points });
        this.results.push({ ...ending, firstSide: side, rating });
        this.changed();
      }
    }
    this.state = "finished";
  }

  private async playGame({ start, seed, moves: opening }: Opening, side: number) {
    const { game, depth, nodes, player } = this.plan;
    const moves = [...opening];
    const soFar = { game, start, moves, number: this.results.length };
    let now = await this.referee.call<Judgement>("duel.judge", { ...soFar, side });
    while (!now.ending) {
      const [worker, name] =
        now.turn === side ? [this.reader, player] : [this.referee, this.opponent];
      try {
        moves.push(
          await worker.call<string>("duel.choose", { ...soFar, name, seed, depth, nodes }),
        );
        now = await this.referee.call("duel.judge", { ...soFar, side });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const story = `Your code broke the rules in the position ${now.picture.position}`;
        throw new EngineError("python", `${story}: ${error.message}`);
      }
      this.draw(now);
    }
    return now.ending;
  }

  private draw({ picture, ending }: Judgement): void {
    if (!ending && performance.now() < this.drawnAt + DRAW_EVERY_MS) return;
    [this.picture, this.drawnAt] = [picture, performance.now()];
    this.changed();
  }

  get progress(): string {
    const { length } = this.results;
    if (this.state === "finished") {
      return `Finished: ${length} games${length < GAMES ? ", as many as there was time for" : ""}.`;
    }
    if (this.state === "stopped") return `The match stopped after ${length} of ${GAMES} games.`;
    return this.picture ? `Playing game ${length + 1} of ${GAMES}…` : "Starting the match…";
  }

  private renderScore({ rating: [, low, high] }: Result) {
    const points = this.results.reduce((sum, each) => sum + each.points, 0);
    const share = Math.round((100 * points) / this.results.length);
    return html`<p class="my-score">
      <strong>Score: ${points} of ${this.results.length}, or ${share}%</strong>
      (95% interval: ${percent(low)}% to ${percent(high)}%)
    </p>`;
  }

  render() {
    const { game, player } = this.plan;
    const [readerName, opponentName] = [`your ${player}`, `the lesson's ${this.opponent}`];
    const latest = this.results.at(-1);
    if (!this.picture) return problemLine(this.problem);
    return html`${problemLine(this.problem)}
      <div class="match">
        <div class="match-game">${miniBoard(game, this.picture)}</div>
        <div>
          ${renderResults(this.results, GAMES, readerName, [...viewFor(game).sides])}
          ${latest ? this.renderScore(latest) : nothing} ${renderRating(latest, readerName, opponentName)}
        </div>
      </div>`;
  }
}
