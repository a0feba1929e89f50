// <ply-strip>: rows of cells, one a ply, filled where a branch of the code is taken.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { fetchRows } from "./data.ts";
import { Figure } from "./figure.ts";

const PLIES_IN_A_BLOCK = 10;

interface Strip {
  label: string;
  cells: boolean[];
}

/** The plies that are filled, as runs: "4 to 11, 13". */
function describeRuns(cells: boolean[]): string {
  const runs = [...cells.map(Number).join("").matchAll(/1+/g)].map(({ 0: run, index }) =>
    run.length === 1 ? `${index}` : `${index} to ${index + run.length - 1}`,
  );
  return runs.join(", ") || "none";
}

function renderBlock(cells: boolean[], first: number) {
  return html`<span class="strip-block">
    <span class="strip-number">${first}</span>
    ${cells
      .slice(first, first + PLIES_IN_A_BLOCK)
      .map(
        (on, i) => html`<span class="strip-cell" ?data-on=${on} title="Ply ${first + i}"></span>`,
      )}
  </span>`;
}

class PlyStrip extends Figure {
  @property() accessor data = "";
  @property() accessor on = "Capture branch";
  @property() accessor off = "Any move";
  @state() accessor strips: Strip[] = [];

  protected override async start(): Promise<void> {
    const rows = await fetchRows(this.data, ["label", "cells"], this.leaving);
    this.strips = rows.map(({ label, cells }) => {
      if (typeof cells !== "string" || !/^[01]+$/.test(cells)) {
        throw new Error(`The cells of "${label}" must be a text of 0s and 1s.`);
      }
      return { label: String(label), cells: [...cells].map((cell) => cell === "1") };
    });
  }

  #renderStrip({ label, cells }: Strip) {
    const blocks = Math.ceil(cells.length / PLIES_IN_A_BLOCK);
    return html`<div class="fig-heading">
        <strong>${label}</strong>
        <span>${cells.filter(Boolean).length} of ${cells.length} plies</span>
      </div>
      <div class="strip" role="img" aria-label="${this.on} at plies: ${describeRuns(cells)}">
        ${Array.from({ length: blocks }, (_, i) => renderBlock(cells, i * PLIES_IN_A_BLOCK))}
      </div>`;
  }

  override render() {
    const legend = html`<div class="fig-legend">
      <span><span class="strip-cell" data-on></span> ${this.on}</span>
      <span><span class="strip-cell"></span> ${this.off}</span>
      <span>One cell a ply, numbered from 0</span>
    </div>`;
    return html`${this.renderProblem()} ${this.strips.map((strip) => this.#renderStrip(strip))}
    ${this.strips.length > 0 ? legend : nothing}`;
  }
}

customElements.define("ply-strip", PlyStrip);
