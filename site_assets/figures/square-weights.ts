// <square-weights>: what an evaluation thinks each square is worth, as a heat map.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { LINES } from "../views/cursor.ts";
import { viewFor } from "../views/index.ts";
import { withMinus } from "../widget/text.ts";
import { LessonFigure } from "./lesson-figure.ts";

/** Each table has 64 weights, a1 first. */
type Tables = Record<string, number[]>;

/** The weight that gets no colour: zero, or the median of a table that lies to one side of it. */
function neutral(weights: number[]): number {
  const sorted = weights.toSorted((a, b) => a - b);
  const straddles = Math.min(...weights) < 0 && Math.max(...weights) > 0;
  return straddles ? 0 : (sorted[sorted.length / 2] ?? 0);
}

class SquareWeights extends LessonFigure {
  @property() accessor game = "othello";
  @property() accessor evaluation: string | undefined;
  @property() accessor table: string | undefined;
  @state() accessor tables: Tables | undefined;
  #rows = LINES;

  protected override async start(): Promise<void> {
    this.#rows = viewFor(this.game).firstRowOnTop ? LINES : LINES.toReversed();
    const request = { game: this.game, evaluation: this.evaluation ?? null };
    const tables = await this.lease().ask<Tables>("figures.weight_tables", request);
    const names = Object.keys(tables);
    this.table ??= names[0] ?? "";
    if (!names.includes(this.table)) {
      throw new Error(`There is no table called "${this.table}": choose from ${names.join("; ")}.`);
    }
    this.tables = tables;
  }

  #renderChooser(names: string[]) {
    const choose = (event: Event) => {
      this.table = (event.target as HTMLSelectElement).value;
    };
    return html`<div class="fig-fields">
      <select aria-label="Table" name="table" @change=${choose}>
        ${names.map((name) => html`<option .selected=${name === this.table}>${name}</option>`)}
      </select>
    </div>`;
  }

  #renderMap(weights: number[]) {
    const middle = neutral(weights);
    const reach = Math.max(1, ...weights.map((weight) => Math.abs(weight - middle)));
    const cell = (weight: number) => {
      // The root keeps small weights visible beside one that dwarfs them.
      const heat = Math.sqrt(Math.abs(weight - middle) / reach);
      return html`<td style="--heat: ${heat.toFixed(3)}" ?data-low=${weight < middle}>${withMinus(`${weight}`)}</td>`;
    };
    const row = (at: number) =>
      html`<tr><th scope="row">${at + 1}</th>${weights.slice(at * 8, at * 8 + 8).map(cell)}</tr>`;
    return html`<table class="weights-map" aria-label=${this.table ?? ""}>
      <thead><tr><td></td>${[..."abcdefgh"].map((file) => html`<th scope="col">${file}</th>`)}</tr></thead>
      <tbody>${this.#rows.map(row)}</tbody>
    </table>`;
  }

  override render() {
    const weights = this.tables?.[this.table ?? ""];
    if (this.problem) return this.renderProblem();
    if (!weights) return html`<p class="fig-waiting">Loading the engine…</p>`;
    const names = Object.keys(this.tables ?? {});
    const several = names.length > 1;
    return html`<div class="fig-heading">
        ${several ? this.#renderChooser(names) : html`<strong>${this.table}</strong>`}
        <span class="fig-legend weights-legend">
          ${several ? html`<span>For ${viewFor(this.game).sides[0]}</span>` : nothing}
          <span><i data-low></i> Worse</span><span><i></i> Better</span>
        </span>
      </div>
      ${this.#renderMap(weights)}`;
  }
}

customElements.define("square-weights", SquareWeights);
