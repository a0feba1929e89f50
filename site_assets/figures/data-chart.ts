// <data-chart>: a bar, line or scatter chart of measured data, with the same numbers as a table.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { onSchemeChange } from "../widget/scheme.ts";
import { withMinus } from "../widget/text.ts";
import { drawChart, type Plot } from "./chart.ts";
import { fetchRows, type Row } from "./data.ts";
import { Figure } from "./figure.ts";

function cellText(value: unknown): string {
  if (typeof value !== "number") return String(value ?? "");
  return withMinus(value.toLocaleString("en", { maximumFractionDigits: 6 }));
}

/** A column's values. Numbers set as text for a table, like "−1,200" or "55.0%", count too. */
function numbers(rows: Row[], column: string): (number | null)[] {
  return rows.map(({ [column]: value }) => {
    if (value === null || typeof value === "number") return value;
    const plain = String(value).replace("−", "-").replace(/,|%$/g, "");
    if (/^[+-]?\d+(\.\d+)?$/.test(plain)) return Number(plain);
    throw new Error(`The column "${column}" holds ${JSON.stringify(value)}, not a number.`);
  });
}

class DataChart extends Figure {
  @property() accessor data = "";
  @property() accessor x = "";
  @property() accessor y = "";
  @property() accessor kind = "bar";
  @property({ type: Boolean }) accessor log = false;
  @property({ type: Boolean }) accessor diagonal = false;
  @property() accessor error = "";
  @property() accessor label = "";
  @state() accessor rows: Row[] = [];
  #chart?: { destroy(): void };

  get #series(): string[] {
    return this.y.split(",").map((column) => column.trim());
  }

  get #columns(): string[] {
    return [this.x, ...this.#series, ...(this.error ? [this.error] : [])];
  }

  protected override async start(): Promise<void> {
    const { kind, leaving } = this;
    if (kind !== "bar" && kind !== "line" && kind !== "scatter") {
      throw new Error(`kind is bar, line or scatter, not "${kind}".`);
    }
    if (this.diagonal && (kind !== "scatter" || this.log)) {
      throw new Error("Only a scatter chart without a log scale can have a diagonal.");
    }
    const rows = await fetchRows(this.data, this.#columns, leaving);
    const plot: Plot = {
      kind,
      log: this.log,
      xTitle: this.x,
      labels: rows.map((row) => cellText(row[this.x])),
      places: kind === "scatter" ? numbers(rows, this.x) : [],
      diagonal: this.diagonal,
      series: this.#series.map((name) => ({ name, values: numbers(rows, name) })),
      errors: this.error ? numbers(rows, this.error) : [],
    };
    this.rows = rows;
    await this.updateComplete;
    if (leaving.aborted) return;
    onSchemeChange(() => this.#draw(plot), leaving);
    this.onLeaving(() => this.#chart?.destroy());
    this.#draw(plot);
  }

  #draw(plot: Plot): void {
    const canvas = this.querySelector("canvas");
    this.#chart?.destroy();
    if (canvas) this.#chart = drawChart(canvas, plot);
  }

  #renderTable() {
    const columns = this.#columns;
    const renderRow = (row: Row) =>
      html`<tr>${columns.map((column) => html`<td>${cellText(row[column])}</td>`)}</tr>`;
    return html`<details class="chart-numbers">
      <summary>The numbers</summary>
      <div tabindex="0">
        <table>
          <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
          <tbody>${this.rows.map(renderRow)}</tbody>
        </table>
      </div>
    </details>`;
  }

  override render() {
    if (this.problem) return this.renderProblem();
    const title = this.label || `${this.#series.join(", ")} by ${this.x.toLowerCase()}`;
    const key = html`<span class="fig-legend">On the dashed line the two are equal</span>`;
    return html`<div class="chart-titled">
        <div class="fig-heading"><strong>${title}</strong>${this.diagonal ? key : nothing}</div>
        <div class="chart-area">
          <canvas role="img" aria-label="A ${this.kind} chart: ${title}. The numbers follow."></canvas>
        </div>
      </div>
      ${this.rows.length > 0 ? this.#renderTable() : nothing}`;
  }
}

customElements.define("data-chart", DataChart);
