// <peeking-matches>: a hundred made-up matches, each judged in three ways.

import { html } from "lit";
import { state } from "lit/decorators.js";
import { LessonFigure } from "../lesson-figure.ts";

type Finding = [isStronger: boolean, games: number];

const MATCHES = 100;
const GAMES = 400;
const ELO1 = 50;
const WAYS = [
  `Look once, after ${GAMES} games`,
  "Look after every pair",
  `Sequential test, 0 or ${ELO1}?`,
];

class PeekingMatches extends LessonFigure {
  @state() accessor lead = 0;
  /** For each match, what each way made of it. */
  @state() accessor judged: Finding[][] = [];
  @state() accessor run: AbortController | undefined;
  #nextSeed = 0;

  protected override async start(): Promise<void> {
    this.onLeaving(() => this.#stop());
  }

  async #play(): Promise<void> {
    const run = new AbortController();
    const { signal } = run;
    this.run = run;
    this.judged = [];
    const seeds = Array.from({ length: MATCHES }, () => this.#nextSeed++);
    const onProgress = (findings: unknown) => {
      if (!signal.aborted) this.judged = [...this.judged, findings as Finding[]];
    };
    try {
      const request = { lead: this.lead, seeds, games: GAMES, elo1: ELO1 };
      await this.lease().run("sequential.peek", request, { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.run === run) this.run = undefined;
    }
  }

  #stop(): void {
    this.run?.abort();
    this.run = undefined;
  }

  #change({ target }: Event): void {
    this.#stop();
    this.lead = Number((target as HTMLSelectElement).value);
    this.judged = [];
  }

  #renderWay(name: string, way: number) {
    const findings = this.judged.map((match): Finding => match[way] ?? [false, 0]);
    const { length } = findings;
    const passes = findings.filter(([isStronger]) => isStronger).length;
    const games = Math.round(findings.reduce((sum, [, games]) => sum + games, 0) / length);
    const cell = (_: unknown, at: number) => html`<i data-passed=${findings[at]?.[0] ?? ""}></i>`;
    return html`<div class="peek-way">
      <div class="fig-heading">
        <strong>${name}</strong>
        <span>${length ? `${passes} of ${length} passed, in ${games} games on average` : "No matches yet"}</span>
      </div>
      <div class="peek-cells" aria-hidden="true">${Array.from({ length: MATCHES }, cell)}</div>
    </div>`;
  }

  override render() {
    const press = () => (this.run ? this.#stop() : this.attempt(() => this.#play()));
    return html`<div class="fig-fields fig-controls">
        <label class="fig-grow">The truth
          <select name="lead" @change=${this.#change}>
            <option value="0">The players are equal</option>
            <option value=${ELO1}>One is ${ELO1} Elo ahead</option>
          </select>
        </label>
        <button class="fig-primary" @click=${press}>${this.run ? "Stop" : "Start"}</button>
      </div>
      <div data-lead=${this.lead} aria-live=${this.run ? "off" : "polite"}>
        ${WAYS.map((name, way) => this.#renderWay(name, way))}
      </div>
      <p class="fig-legend">A square is a match. It is filled if the change passed as stronger.</p>
      ${this.renderProblem()}`;
  }
}

customElements.define("peeking-matches", PeekingMatches);
