// <compare-players>: several players search one position, one after another, live.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { costCells } from "../board/model/cost.ts";
import type { Game } from "../board/model/engine.ts";
import type { Choice } from "../runtime/choice.ts";
import type { Lease } from "../runtime/lease.ts";
import { viewFor } from "../views/index.ts";
import { LessonFigure } from "./lesson-figure.ts";
import { miniBoard } from "./mini-board.ts";

const COLUMNS = ["Move", "Score", "Depth", "Nodes", "Time"];

interface Row {
  state: "Searching…" | "Stopped" | "Done";
  /** The result, or that of the last depth to finish. */
  choice?: Choice;
}

class ComparePlayers extends LessonFigure {
  @property() accessor game = "chess";
  @property() accessor position = "";
  @property() accessor players = "";
  @property() accessor labels = "";
  @state() accessor shown: Game | undefined;
  @state() accessor rows: Row[] = [];
  @state() accessor run: AbortController | undefined;
  #workers?: Lease;

  get #entrants(): string[] {
    return this.players.split(/\s+/).filter(Boolean);
  }

  protected override async start(): Promise<void> {
    viewFor(this.game);
    if (this.#entrants.length === 0) throw new Error("The figure names no players to compare.");
    this.#workers = this.lease();
    this.onLeaving(() => this.#stop());
    await this.#setUp(this.position);
    if (!this.#typed) this.position ||= this.shown?.position ?? "";
  }

  /** If the engine refuses the position, the one on show stays, with its results. */
  async #setUp(position: string): Promise<void> {
    const request = { game: this.game, start: position || null };
    const game = await this.#workers?.ask<Game>("games.replay", request);
    if (game?.position === this.shown?.position) return;
    this.#stop();
    this.rows = [];
    this.shown = game;
  }

  async #compare(position: string): Promise<void> {
    await this.#setUp(position);
    this.#stop();
    this.rows = [];
    this.run = new AbortController();
    const { signal } = this.run;
    try {
      for (const index of this.#entrants.keys()) await this.#search(index, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#stop();
    }
  }

  async #search(index: number, signal: AbortSignal): Promise<void> {
    const show = (row: Row) => {
      if (!signal.aborted) this.rows = [...this.rows.slice(0, index), row];
    };
    const onProgress = (choice: unknown) => show({ state: "Searching…", choice: choice as Choice });
    const position = this.shown?.position;
    const request = { game: this.game, position, entrant: this.#entrants[index] };
    show({ state: "Searching…" });
    const options = { signal, onProgress };
    const choice = await this.#workers?.run<Choice>("figures.consult", request, options);
    show({ state: "Done", choice });
  }

  #stop(): void {
    this.run?.abort();
    this.run = undefined;
    this.rows = this.rows.map((row) => (row.state === "Done" ? row : { ...row, state: "Stopped" }));
  }

  get #typed(): string {
    return this.querySelector("input")?.value.trim() ?? "";
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    if (this.run) this.#stop();
    else this.attempt(() => this.#compare(this.#typed));
  }

  #renderRow(entrant: string, index: number) {
    const label = this.labels.split("|")[index]?.trim();
    const { state, choice } = this.rows[index] ?? {};
    const cost = choice && costCells(choice);
    const cells = cost && [choice.line[0], cost.score, cost.depth, cost.nodes, cost.time];
    return html`<tbody aria-busy=${state === "Searching…"}>
      <tr><th colspan="5" scope="rowgroup">
        ${label || entrant} ${label ? html`<small>${entrant}</small>` : nothing}
        <em>${state === "Done" ? nothing : state}</em>
      </th></tr>
      <tr class="compare-cost">${COLUMNS.map((_, at) => html`<td>${cells?.[at] ?? "–"}</td>`)}</tr>
      <tr><td colspan="5" class="compare-line">${choice ? `Expects ${choice.line.join(" ")}` : nothing}</td></tr>
    </tbody>`;
  }

  #renderBoard() {
    if (!this.shown) {
      return html`<p class="fig-waiting">${this.problem ? "" : "Loading the engine…"}</p>`;
    }
    const { position, details, result, reason, turn } = this.shown;
    const mover = `${viewFor(this.game).sides[turn]} to move`;
    return html`${miniBoard(this.game, { position, details })}
      <span class="fig-legend">${result ? `Game over: ${result} (${reason})` : mover}</span>`;
  }

  override render() {
    const done = this.rows.filter(({ state }) => state === "Done").length;
    return html`<div class="compare-layout">
        <div class="compare-board">${this.#renderBoard()}</div>
        <table class="cost-table" aria-label="What each player finds">
          <thead><tr>${COLUMNS.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
          ${this.#entrants.map((entrant, index) => this.#renderRow(entrant, index))}
        </table>
      </div>
      <form class="fig-fields fig-controls" @submit=${this.#submit}>
        <label class="fig-wide">Position
          <input name="position" .value=${this.position} spellcheck="false" autocomplete="off"
            @change=${() => this.attempt(() => this.#setUp(this.#typed))} />
        </label>
        <button class="fig-primary" ?disabled=${!this.#workers}>${this.run ? "Stop" : "Compare"}</button>
      </form>
      <span class="board-spoken" aria-live="polite">${done ? `${done} of ${this.#entrants.length} searches done` : ""}</span>
      ${this.renderProblem()}`;
  }
}

customElements.define("compare-players", ComparePlayers);
