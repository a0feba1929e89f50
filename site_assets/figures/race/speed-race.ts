// <speed-race>: one Othello minimax as compiled Python, JavaScript and interpreted Python, timed.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { onSchemeChange } from "../../widget/scheme.ts";
import { drawChart } from "../chart.ts";
import { LessonFigure } from "../lesson-figure.ts";
import { checkAgreement, type Lap, laps, RUNNERS } from "./runners.ts";

/** After f5 d6 c3 d3 c4. */
const OPENING = "------------------XO------XXX------OXX-----O-------------------- O";
const DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const RATIO = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

function duration(ms: number): string {
  if (ms < 1) return `${DIGITS.format(ms * 1000)} µs`;
  return ms < 1000 ? `${DIGITS.format(ms)} ms` : `${DIGITS.format(ms / 1000)} s`;
}

class SpeedRace extends LessonFigure {
  @property() accessor position = OPENING;
  @property({ type: Number }) accessor levels = 6;
  /** Each runner's laps so far, from level 1 up. */
  @state() accessor results: Lap[][] = [];
  @state() accessor run: AbortController | undefined;
  @state() accessor status = "";
  #chart?: { destroy(): void };

  get #levels(): number[] {
    return Array.from({ length: this.levels }, (_, index) => index + 1);
  }

  protected override async start(): Promise<void> {
    onSchemeChange(() => this.#draw(), this.leaving);
    this.onLeaving(() => {
      this.#chart?.destroy();
      this.run?.abort();
    });
  }

  async #race(): Promise<void> {
    if (!(this.levels >= 1)) throw new Error("levels must be a number from 1 up.");
    this.run = new AbortController();
    const { signal } = this.run;
    const results: Lap[][] = [];
    this.results = [];
    try {
      for (const runner of RUNNERS) {
        const own: Lap[] = [];
        results.push(own);
        this.status = `${runner.name} is running…`;
        for await (const lap of laps(runner, this, signal)) {
          checkAgreement(own.length + 1, runner, lap, results[0]?.[own.length] ?? lap);
          own.push(lap);
          this.results = [...results];
        }
      }
      this.status = "Finished. All three found the same moves, scores and node counts.";
    } catch (error) {
      this.status = signal.aborted ? "Stopped." : "";
      if (!signal.aborted) throw error;
    } finally {
      this.run = undefined;
    }
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("results")) this.#draw();
  }

  #draw(): void {
    this.#chart?.destroy();
    const canvas = this.querySelector("canvas");
    if (!canvas || !this.isConnected) return;
    this.#chart = drawChart(canvas, {
      kind: "line",
      log: true,
      xTitle: "Level (times are in milliseconds)",
      labels: this.#levels.map(String),
      series: RUNNERS.map(({ name }, index) => ({
        name,
        values: this.#levels.map((level) => this.results[index]?.[level - 1]?.ms ?? null),
      })),
      places: [],
      diagonal: false,
      errors: [],
    });
  }

  #renderRow(level: number) {
    const row = RUNNERS.map((_, index) => this.results[index]?.[level - 1]);
    const [first] = row;
    const cell = (lap: Lap | undefined) => {
      if (!lap || !first) return html`<td>–</td>`;
      const ratio =
        lap === first ? nothing : html`<small>×${RATIO.format(lap.ms / first.ms)}</small>`;
      return html`<td>${duration(lap.ms)} ${ratio}</td>`;
    };
    return html`<tr>
      <th scope="row">${level}</th>
      <td>${first?.move ?? "–"}</td>
      <td>${first?.nodes.toLocaleString("en") ?? "–"}</td>
      ${row.map(cell)}
    </tr>`;
  }

  override render() {
    const columns = ["Level", "Move", "Nodes", ...RUNNERS.map(({ name }) => name)];
    const press = () => (this.run ? this.run.abort() : this.attempt(() => this.#race()));
    return html`<div class="fig-heading"><strong>One search, three ways, on your machine</strong></div>
      <div class="fig-controls">
        <button type="button" class="fig-primary" @click=${press}>${this.run ? "Stop" : "Race"}</button>
        <span role="status">${this.status}</span>
      </div>
      ${this.renderProblem()}
      <div class="chart-area">${
        this.results.length > 0
          ? html`<canvas role="img" aria-label="Time by level, on a log scale. The numbers follow."></canvas>`
          : html`<p class="fig-waiting">The chart is drawn as the times come in.</p>`
      }</div>
      <table class="race-table" aria-label="The time of one search">
        <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${this.#levels.map((level) => this.#renderRow(level))}</tbody>
      </table>
      <span class="fig-legend">× is how many times as long as compiled Python a runner took.</span>`;
  }
}

customElements.define("speed-race", SpeedRace);
