// <monte-carlo-tree>: the lesson's real tree, with each move as wide as its share of the playouts.

import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Game } from "../../board/model/engine.ts";
import type { Lease } from "../../runtime/lease.ts";
import { viewFor } from "../../views/index.ts";
import { LessonFigure } from "../lesson-figure.ts";
import { miniBoard } from "../mini-board.ts";

const MOST_PLAYOUTS = 2 ** 14;
const EXPLORATIONS = [0, 0.15, 2, 50];
const ROWS = 8;

interface Branch {
  move: string;
  visits: number;
  points: number;
  /** Whether the last playout went through it. */
  last: boolean;
  children: Branch[];
}

interface Grown {
  playouts: number;
  branches: Branch[];
}

const count = (number: number) => number.toLocaleString("en");
const mean = ({ points, visits }: Branch) => (visits ? (points / visits).toFixed(2) : "–");

function lastPath(branches: Branch[]): string[] {
  const taken = branches.find(({ last }) => last);
  return taken ? [taken.move, ...lastPath(taken.children)] : [];
}

class MonteCarloTree extends LessonFigure {
  @property() accessor game = "othello";
  @property() accessor position = "";
  @property({ type: Number }) accessor playouts = 32;
  @state() accessor exploration = 0.15;
  @state() accessor shown: Game | undefined;
  @state() accessor tree: Grown | undefined;
  #workers?: Lease;
  #growing = false;

  protected override async start(): Promise<void> {
    viewFor(this.game);
    this.#workers = this.lease();
    const request = { game: this.game, start: this.position || null };
    const game = await this.#workers.ask<Game>("games.replay", request);
    if (game.result) throw new Error("That game is over, so there is nothing to search.");
    this.shown = game;
    await this.#grow();
  }

  /** Presses that come while a tree is growing are answered together, by the next one. */
  async #grow(): Promise<void> {
    if (this.#growing) return;
    this.#growing = true;
    const { game, playouts, exploration } = this;
    try {
      const request = { game, position: this.shown?.position, playouts, exploration };
      this.tree = await this.#workers?.run<Grown>("montecarlo.grow", request);
    } finally {
      this.#growing = false;
    }
    if (playouts !== this.playouts || exploration !== this.exploration) await this.#grow();
  }

  #set(playouts: number, exploration = this.exploration): void {
    this.playouts = Math.min(playouts, MOST_PLAYOUTS);
    this.exploration = exploration;
    this.attempt(() => this.#grow());
  }

  #renderBranches(branches: Branch[], whole: number, row: number): TemplateResult[] {
    const drawn = row < ROWS ? branches.filter(({ visits }) => visits > 0) : [];
    return drawn.map((branch) => {
      const { move, visits, points, last, children } = branch;
      const forFirst = row % 2 ? 1 - points / visits : points / visits;
      return html`<div style="width: ${(100 * visits) / whole}%">
        <p class=${last ? "is-last" : ""} style="--mean: ${100 * forFirst}%"
          title="${move}: ${count(visits)} visits, mean ${mean(branch)}"
          ><span>${move} <small>${mean(branch)}</small></span></p>
        <div class="carlo-replies">${this.#renderBranches(children, visits, row + 1)}</div>
      </div>`;
    });
  }

  #renderTable(branches: Branch[]) {
    const most = Math.max(1, ...branches.map(({ visits }) => visits));
    return html`<table class="cost-table" aria-label="The first moves">
      <thead><tr>${["Move", "Visits", "Mean"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${branches.map(
        (branch) => html`<tr class=${branch.visits === most ? "is-most" : ""}>
          <td>${branch.move}</td><td>${count(branch.visits)}</td><td>${mean(branch)}</td></tr>`,
      )}</tbody>
    </table>`;
  }

  #renderControls() {
    const full = this.playouts >= MOST_PLAYOUTS;
    const explore = (event: Event) =>
      this.#set(this.playouts, Number((event.target as HTMLSelectElement).value));
    return html`<div class="fig-fields fig-controls">
      <button class="fig-primary" aria-disabled=${full} @click=${() => this.#set(2 * this.playouts || 1)}>Double</button>
      <button aria-disabled=${full} @click=${() => this.#set(this.playouts + 1)}>One more</button>
      <button @click=${() => this.#set(0)}>Clear</button>
      <label>Exploration <select name="exploration" @change=${explore}>${EXPLORATIONS.map(
        (value) => html`<option ?selected=${value === this.exploration}>${value}</option>`,
      )}</select></label>
    </div>`;
  }

  override render() {
    if (!this.shown || !this.tree) {
      return this.problem
        ? this.renderProblem()
        : html`<p class="fig-waiting">Loading the engine…</p>`;
    }
    const { position, details, turn } = this.shown;
    const { playouts, branches } = this.tree;
    const { sides } = viewFor(this.game);
    const path = lastPath(branches).join(" ");
    return html`<div class="carlo-top">
        ${miniBoard(this.game, { position, details })}${this.#renderTable(branches)}
      </div>
      ${this.#renderControls()}
      <p class="carlo-status" aria-live="polite">
        <strong>${count(playouts)} playout${playouts === 1 ? "" : "s"}.</strong>
        ${path ? `The last began ${path}.` : nothing}
      </p>
      <div class="carlo-tree" role="img"
        aria-label="The tree. Each move is as wide as its visits, with its replies beneath it."
        >${this.#renderBranches(branches, playouts, 0)}</div>
      <div class="fig-legend carlo-key">
        <span style="--mean: 100%">${sides[turn]} wins</span>
        <span style="--mean: 0%">${sides[1 - turn]} wins</span>
        <span class="is-last" style="--mean: 50%">The last path</span>
      </div>
      ${this.renderProblem()}`;
  }
}

customElements.define("monte-carlo-tree", MonteCarloTree);
