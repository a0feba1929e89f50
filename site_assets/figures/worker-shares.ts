// <worker-shares>: one worker, then several, search to the same depth, with who did what and when.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { timeText } from "../board/model/cost.ts";
import { MAX_WORKERS, Pool, usualSize } from "../runtime/pool/pool.ts";
import type { Found, Stint } from "../runtime/pool/types.ts";
import { sourceOf } from "../runtime/source.ts";
import { withMinus } from "../widget/text.ts";
import { LessonFigure } from "./lesson-figure.ts";

class WorkerShares extends LessonFigure {
  @property() accessor game = "othello";
  @property() accessor moves = "";
  @property({ type: Number }) accessor depth = 12;
  /** Each search, with the number of workers that it was offered. */
  @state() accessor results: (Found & { offered: number })[] = [];
  @state() accessor status = "Press Measure to time one worker, and then several, on this machine.";
  @state() accessor run: Pool | undefined;

  protected override async start(): Promise<void> {
    this.onLeaving(() => this.#stop());
  }

  async #measure(form: FormData): Promise<void> {
    const pool = new Pool(sourceOf(this, this.lesson), Number(form.get("workers")));
    const moves = String(form.get("moves")).match(/\S+/g) ?? [];
    const question = { game: this.game, moves, depth: Number(form.get("depth")) };
    this.run = pool;
    this.results = [];
    try {
      this.status = `Starting ${pool.size} workers…`;
      await pool.start(pool.size);
      // Browsers optimise Wasm as it runs, which would count against whoever went first.
      await pool.search({ ...question, depth: null, time_ms: 1000 });
      for (const workers of [1, pool.size]) {
        this.status = workers === 1 ? "One worker is searching…" : `${workers} are searching…`;
        const found = await pool.search(question, { workers, together: true });
        if (!found) throw new Error("That game is over, so there is nothing to search.");
        this.results = [...this.results, { ...found, offered: workers }];
      }
      this.status = this.#verdict();
    } catch (error) {
      if (this.run !== pool) return;
      this.status = "";
      throw error;
    } finally {
      pool.dispose();
      if (this.run === pool) this.run = undefined;
    }
  }

  #verdict(): string {
    const [one, many] = this.results.map(({ choice }) => choice);
    if (!one || !many) return "";
    if (many.workers === 1) {
      return "Only one worker had anything to do, so there is no speed-up to measure. Go deeper, or try a position with more moves.";
    }
    const [speed, work] = [one.timeMs / many.timeMs, many.nodes / one.nodes];
    return `Speed-up: ${speed.toFixed(2)} times, for ${work.toFixed(2)} times the nodes.`;
  }

  #stop(): void {
    this.run?.dispose();
    this.run = undefined;
    this.status = "Stopped.";
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    if (this.run) this.#stop();
    else this.attempt(() => this.#measure(new FormData(event.target as HTMLFormElement)));
  }

  #renderLane({ names }: Found, stints: Stint[], longestMs: number) {
    const named = (moves: number[]) => moves.map((move) => names[move] ?? "").join(" ");
    const share = (ms: number) => `${(100 * ms) / longestMs}%`;
    const bar = ({ moves, depth, fromMs, toMs }: Stint) =>
      html`<span class=${depth % 2 ? "is-odd" : ""} title="Depth ${depth}: ${named(moves)}"
        style="left: ${share(fromMs)}; width: ${share(toMs - fromMs)}"
        >${toMs - fromMs > longestMs / 14 && moves.length === 1 ? named(moves) : nothing}</span>`;
    const deepest = stints.filter(({ depth }) => depth === stints.at(-1)?.depth);
    const held = named([...new Set(deepest.flatMap(({ moves }) => moves))]).trim();
    const nodes = stints.reduce((sum, stint) => sum + stint.nodes, 0);
    return html`<div class="shares-lane" aria-hidden="true">${stints.map(bar)}</div>
      <div class="fig-legend shares-held">
        Worker ${(stints[0]?.worker ?? 0) + 1}: ${held || "every move"} · ${nodes.toLocaleString("en")} nodes
      </div>`;
  }

  #renderResult(found: Found, offered: number) {
    const { workers, line, score, timeMs } = found.choice;
    const longestMs = Math.max(...this.results.map(({ choice }) => choice.timeMs));
    const seats = [...new Set(found.stints.map(({ worker }) => worker))].sort((a, b) => a - b);
    const stintsOf = (seat: number) => found.stints.filter(({ worker }) => worker === seat);
    const idle = workers < offered ? `, ${offered - workers} of them idle` : "";
    return html`<div class="shares-result">
      <div class="fig-heading">
        <strong>${offered === 1 ? "One worker" : `${offered} workers${idle}`}</strong>
        <span>${line[0]} (${withMinus(score ?? "")}) in ${timeText(timeMs)}</span>
      </div>
      ${seats.map((seat) => this.#renderLane(found, stintsOf(seat), longestMs))}
    </div>`;
  }

  override render() {
    return html`<form class="fig-fields fig-controls" @submit=${this.#submit}>
        <label class="fig-wide">Moves so far
          <input name="moves" value=${this.moves} spellcheck="false" autocomplete="off" />
        </label>
        <label>Depth <input name="depth" type="number" min="1" max="30" required value=${this.depth} /></label>
        <label>Workers
          <input name="workers" type="number" min="2" max=${MAX_WORKERS} required value=${Math.max(2, usualSize())} />
        </label>
        <button class="fig-primary" ?formnovalidate=${Boolean(this.run)}>${this.run ? "Stop" : "Measure"}</button>
      </form>
      ${this.results.map((found) => this.#renderResult(found, found.offered))}
      <p class="shares-status" aria-live="polite">${this.status}</p>
      ${this.renderProblem()}`;
  }
}

customElements.define("worker-shares", WorkerShares);
