// <exact-scores>: where each legal move on a board leads with perfect play, best first.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { readSetup } from "../board/attributes.ts";
import type { GameBoard } from "../board/game-board.ts";
import type { Lease } from "../runtime/lease.ts";
import { type Move, scoreRow } from "../widget/score-rows.ts";
import { BoardFigure } from "./board-figure.ts";

const FIRST_TRY_MS = 15_000;
const SECOND_TRY_MS = 300_000;

/** What bridge/outcomes.py has proven so far. */
interface Outcomes {
  ties: { margin: number; text: string; moves: Move[] }[];
  open: Move[];
  nodes: number;
  tooEarly: boolean;
}

class ExactScores extends BoardFigure {
  @state() accessor known: Outcomes | undefined;
  @state() accessor solving: AbortController | undefined;
  #workers?: Lease;
  #side = "";
  #question = "";
  /** After Stop, nothing is solved until the reader asks. */
  #stopped = false;

  protected override async start(): Promise<void> {
    const { board } = this;
    [this.#workers, this.#question] = [this.lease(board), ""];
    board.addEventListener("change", () => this.#follow(board), { signal: this.leaving });
    await board.ready;
    this.#follow(board);
  }

  #follow(board: GameBoard): void {
    const { game, view } = readSetup(board);
    const { start, moves, turn } = board.state;
    const question = JSON.stringify({ game, start, moves });
    if (question === this.#question) return;
    [this.#question, this.#side, this.known] = [question, view.sides[turn], undefined];
    this.requestUpdate();
    if (!this.#stopped) this.#solve(FIRST_TRY_MS);
  }

  #solve(timeMs: number): void {
    this.solving?.abort();
    const solving = new AbortController();
    [this.solving, this.#stopped] = [solving, false];
    const { signal } = solving;
    const onProgress = (known: unknown) => {
      if (!signal.aborted) this.known = known as Outcomes;
    };
    const question = { ...JSON.parse(this.#question), time_ms: timeMs };
    this.attempt(async () => {
      try {
        onProgress(await this.#workers?.run("outcomes.solve", question, { signal, onProgress }));
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        if (this.solving === solving) this.solving = undefined;
      }
    });
  }

  #toggle(): void {
    this.#stopped = Boolean(this.solving);
    if (this.solving) this.solving.abort();
    else this.#solve(SECOND_TRY_MS);
  }

  #status(): string {
    const { known } = this;
    if (this.solving) return "Solving…";
    if (known?.tooEarly) return "Too far from the end to solve. Play on.";
    if (!known || known.open.length > 0) {
      return this.#stopped ? "Stopped." : "Nothing more was proven in the time.";
    }
    if (known.ties.length === 0) return "The game is over.";
    return `Solved in ${known.nodes.toLocaleString("en")} nodes. On your turn, pick a move to play it.`;
  }

  #renderRow(text: string, moves: Move[], share = 0) {
    return scoreRow({ label: text, text, share, moves }, false, (move) => this.pick(move));
  }

  override render() {
    if (!this.#question) return this.renderWaiting();
    const { ties = [], open = [], tooEarly = false } = this.known ?? {};
    const widest = Math.max(1, ...ties.map(({ margin }) => Math.abs(margin)));
    const settled = !this.solving && this.known && (tooEarly || open.length === 0);
    return html`<div class="fig-heading" tabindex="-1">
        <strong>With perfect play, ${this.#side}…</strong>
        <span class="fig-controls"><button type="button" class="fig-primary" ?disabled=${settled} @click=${this.#toggle}
          >${this.solving ? "Stop" : "Solve"}</button></span>
      </div>
      <p class="fig-legend" aria-live="polite">${this.#status()}</p>
      ${ties.map(({ text, moves, margin }) => this.#renderRow(text, moves, margin / widest))}
      ${open.length > 0 ? this.#renderRow("not proven", open) : nothing} ${this.renderProblem()}`;
  }
}

customElements.define("exact-scores", ExactScores);
