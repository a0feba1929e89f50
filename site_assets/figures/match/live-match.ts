// <live-match>: two of a lesson's players play a match in the page.

import catalog from "course:catalog";
import { html } from "lit";
import { property, state } from "lit/decorators.js";
import { type View, viewFor } from "../../views/index.ts";
import { LessonFigure } from "../lesson-figure.ts";
import { miniBoard } from "../mini-board.ts";
import { MatchRun, type Speed } from "./match-run.ts";
import { renderRating, renderResults } from "./scoreboard.ts";

const SPEEDS: [Speed, string][] = [
  ["watch", "Watch"],
  ["fast", "Fast"],
];

class LiveMatch extends LessonFigure {
  @property() accessor game = "chess";
  @property() accessor first = "";
  @property() accessor second = "";
  @property({ type: Number }) accessor games = 40;
  @property({ type: Number }) accessor seed = 0;
  @property({ type: Number, attribute: "first-depth" }) accessor firstDepth: number | undefined;
  @property({ type: Number, attribute: "second-depth" }) accessor secondDepth: number | undefined;
  @property({ type: Number }) accessor nodes: number | undefined;
  @property({ type: Number, attribute: "time-ms" }) accessor timeMs: number | undefined;
  @state() accessor view: View | undefined;
  @state() accessor speed: Speed = "fast";
  @state() accessor players: { name: string; summary: string }[] = [];
  @state() accessor run: MatchRun | undefined;

  protected override async start(): Promise<void> {
    this.view = viewFor(this.game);
    this.onLeaving(() => this.run?.stop());
    this.players = await this.lease().ask("figures.players", { game: this.game });
  }

  #startOrStop(event: SubmitEvent): void {
    event.preventDefault();
    if (this.run?.state === "playing") {
      this.run.stop();
      return;
    }
    const limits = { nodes: this.nodes, time_ms: this.timeMs };
    const request = {
      game: this.game,
      first: { name: this.first, depth: this.firstDepth, ...limits },
      second: { name: this.second, depth: this.secondDepth, ...limits },
      games: this.games,
      seed: this.seed,
    };
    const run = new MatchRun(
      () => this.speed,
      () => this.requestUpdate(),
    );
    this.run = run;
    this.attempt(() => run.play(this.lease(), request));
  }

  /** Takes a changed field, and clears results that no longer belong to the settings on show. */
  #change({ target }: Event): void {
    const { name, value, validity } = target as HTMLInputElement;
    if (!validity.valid) return;
    if (name === "first" || name === "second") this[name] = value;
    if (name === "games" || name === "seed") this[name] = Number(value);
    this.run = undefined;
  }

  /** The entrants as they are named in the figure, which differ even in a match with itself. */
  get #names(): [string, string] {
    const named = (name: string, depth?: number) => (depth ? `${name}, depth ${depth}` : name);
    const first = named(this.first, this.firstDepth);
    const second = named(this.second, this.secondDepth);
    return first === second ? [`${first} 1`, `${second} 2`] : [first, second];
  }

  #progress(): string {
    const { run } = this;
    if (!run) return "Ready to start";
    if (run.state === "finished") return `Finished: ${run.results.length} games`;
    if (run.state === "stopped") return `Stopped after ${run.results.length} of ${this.games}`;
    return run.picture ? `Game ${run.index + 1} of ${this.games}, ply ${run.ply}` : "Starting…";
  }

  #renderGame(start: string, sides: readonly string[]) {
    const { run } = this;
    const index = run?.index ?? 0;
    // The entrants swap sides after every game.
    const firstSide = run?.results[index]?.firstSide ?? index % 2;
    const renderSeat = (side: number) =>
      html`<p class="match-seat">
        <span>${sides[side]}</span> <strong>${this.#names[side === firstSide ? 0 : 1]}</strong>
      </p>`;
    return html`<div class="match-game">
      ${renderSeat(1)} ${miniBoard(this.game, run?.picture ?? { position: start })} ${renderSeat(0)}
    </div>`;
  }

  #renderPlayer(seat: "first" | "second", label: string) {
    const chosen = this[seat];
    const listed = this.players.some(({ name }) => name === chosen);
    const players = listed ? this.players : [{ name: chosen, summary: "" }, ...this.players];
    return html`<label class="fig-grow">${label}
      <select name=${seat}>
        ${players.map(
          ({ name, summary }) =>
            html`<option value=${name} title=${summary} .selected=${name === chosen}>${name}</option>`,
        )}
      </select>
    </label>`;
  }

  #renderForm() {
    const playing = this.run?.state === "playing";
    const renderSpeed = ([speed, name]: [Speed, string]) =>
      html`<button type="button" aria-pressed=${this.speed === speed} @click=${() => {
        this.speed = speed;
      }}>${name}</button>`;
    return html`<form @submit=${this.#startOrStop} @change=${this.#change}>
      <fieldset class="fig-fields" aria-label="The match" ?disabled=${playing}>
        ${this.#renderPlayer("first", "Player")} ${this.#renderPlayer("second", "Opponent")}
        <label>Games
          <input name="games" type="number" min="2" max="400" step="2" required value=${this.games} />
        </label>
        <label>Seed
          <input name="seed" type="number" min="0" max="4294967295" required value=${this.seed} />
        </label>
      </fieldset>
      <div class="fig-controls">
        <button class="fig-primary">${playing ? "Stop" : "Start"}</button>
        <div class="fig-switch" role="group" aria-label="Speed">${SPEEDS.map(renderSpeed)}</div>
        <span class="match-progress" aria-live=${playing ? "off" : "polite"}>${this.#progress()}</span>
      </div>
    </form>`;
  }

  override render() {
    if (!this.view) return this.renderProblem();
    const { sides } = this.view;
    const start = catalog.starts[this.game] ?? "";
    const [first, second] = this.#names;
    const results = this.run?.results ?? [];
    return html`${this.#renderForm()} ${this.renderProblem()}
      <div class="match">
        ${this.#renderGame(start, sides)}
        <div>
          ${renderResults(results, this.games, first, [...sides])}
          ${renderRating(results.at(-1), first, second)}
        </div>
      </div>`;
  }
}

customElements.define("live-match", LiveMatch);
