// <sequential-test>: the log-likelihood ratio of a match, wandering until it reaches a bound.

import { html, svg } from "lit";
import { property, state } from "lit/decorators.js";
import { withMinus } from "../../widget/text.ts";
import { fetchValue } from "../data.ts";
import { prefersStillness } from "../figure.ts";
import { LessonFigure } from "../lesson-figure.ts";

interface Walk {
  /** After each pair: the five counts, and their ratio. */
  steps: [number[], number][];
  verdict: string | null;
  bound: number;
}

const TRUE_LEADS = [-50, 0, 10, 20, 50];
const HOPED_LEADS = [10, 20, 30, 50];
const KINDS = ["0", "½", "1", "1½", "2"];
const MOST_GAMES = 10_000;
const MOST_KEPT = 20;
/** The part of the drawing's half height at which a bound lies. */
const REACH = 0.8;

const signed = (value: number, digits = 0) =>
  value > 0 ? `+${value.toFixed(digits)}` : withMinus(value.toFixed(digits));
const counted = (value: number) => value.toLocaleString("en");

class SequentialTest extends LessonFigure {
  /** Real matches by name, with a letter for each game. Without it, the games are made up. */
  @property() accessor data = "";
  @state() accessor real: Record<string, string> = {};
  /** A real match's name, or the true lead of a made-up one. */
  @state() accessor chosen = "20";
  @property({ type: Number }) accessor elo1 = 20;
  /** The last is on show, and the others lie faintly behind it. */
  @state() accessor walks: Walk[] = [];
  @state() accessor pairsShown = 0;
  @state() accessor busy = true;
  #run?: AbortController;
  #seed = 0;

  protected override async start(): Promise<void> {
    if (!HOPED_LEADS.includes(this.elo1)) {
      throw new Error(`elo1 must be one of ${HOPED_LEADS.join(", ")}.`);
    }
    if (this.data) {
      const real = Object.entries((await fetchValue(this.data, this.leaving)) ?? {});
      if (!real[0] || !real.every(([, games]) => /^([WDL]{2})+$/.test(String(games)))) {
        throw new Error(`${this.data} does not hold matches, as a W, D or L for each game.`);
      }
      this.real = Object.fromEntries(real);
      this.chosen = real[0][0];
    }
    await this.#test(false);
  }

  async #test(isAnimated = !prefersStillness()): Promise<void> {
    this.#run?.abort();
    this.#run = new AbortController();
    const signal = AbortSignal.any([this.#run.signal, this.leaving]);
    const games = this.real[this.chosen] ?? Number(this.chosen);
    const request = { games, seed: this.#seed++, most: MOST_GAMES, elo0: 0, elo1: this.elo1 };
    this.pairsShown = this.walks.at(-1)?.steps.length ?? 0;
    this.busy = true;
    try {
      const walk = await this.lease().run<Walk>("sequential.walk", request, { signal });
      this.walks = [...(this.data ? [] : this.walks.slice(1 - MOST_KEPT)), walk];
      const [began, { length }] = [performance.now(), walk.steps];
      const lastsMs = isAnimated ? Math.min(8 * length, 5000) : 0;
      while (!signal.aborted && performance.now() < began + lastsMs) {
        this.pairsShown = Math.floor((length * (performance.now() - began)) / lastsMs);
        await new Promise(requestAnimationFrame);
      }
      if (!signal.aborted) this.pairsShown = length;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.busy = false;
    }
  }

  #change({ target }: Event): void {
    const { name, value } = target as HTMLSelectElement;
    if (name === "elo1") this.elo1 = Number(value);
    else this.chosen = value;
    this.walks = [];
    this.attempt(() => this.#test());
  }

  #renderControls() {
    const option = (value: unknown, text: string, chosen: unknown) =>
      html`<option value=${String(value)} .selected=${String(value) === String(chosen)}>${text}</option>`;
    const matches = this.data
      ? Object.keys(this.real).map((name) => option(name, name, this.chosen))
      : TRUE_LEADS.map((lead) => option(lead, `${signed(lead)} Elo`, this.chosen));
    return html`<div class="fig-fields fig-controls" @change=${this.#change}>
      <label class="fig-grow">${this.data ? "Real games" : "True lead"}
        <select name="games">${matches}</select>
      </label>
      <label class="fig-grow">Test
        <select name="elo1">${HOPED_LEADS.map((it) => option(it, `0 or ${it}?`, this.elo1))}</select>
      </label>
      <button class="fig-primary" @click=${() => this.attempt(() => this.#test())}>
        ${this.data ? "Replay" : "Run another"}
      </button>
    </div>`;
  }

  #renderChart(walk: Walk | undefined) {
    const longest = Math.max(1, ...this.walks.map(({ steps }) => steps.length));
    const width = 250 * Math.ceil(longest / 250);
    const line = (each: Walk) => {
      const steps = each === walk ? each.steps.slice(0, this.pairsShown) : each.steps;
      const points = steps.map(([, ratio], at) => `${at + 1},${(-REACH * ratio) / each.bound}`);
      return svg`<polyline class=${each === walk ? "is-last" : ""} points="0,0 ${points.join(" ")}" />`;
    };
    const bound = (sign: number) => (walk ? ` at ${signed(sign * walk.bound, 2)}` : "");
    return html`<div class="walk-chart">
        <svg viewBox="0 -1 ${width} 2" preserveAspectRatio="none" role="img"
          aria-label="The ratio after each pair of games, between its two bounds">
          <path d="M0 0H${width}" stroke-dasharray="4" />${this.walks.map(line)}
        </svg>
        <span>${`H1${bound(1)}: the change passes`}</span><span>${`H0${bound(-1)}: it fails`}</span>
      </div>
      <div class="fig-legend fig-heading"><span>0</span><span>${counted(2 * width)} games</span></div>`;
  }

  #outcome(walk: Walk | undefined): string {
    if (!walk || this.busy) return this.problem || !this.busy ? "" : "Testing…";
    const said = { H1: "Passed", H0: "Failed" }[String(walk.verdict)] ?? "Undecided";
    const passes = this.walks.filter(({ verdict }) => verdict === "H1").length;
    const tally = this.walks.length > 1 ? ` Of these ${this.walks.length}, ${passes} passed.` : "";
    return `${said} after ${counted(2 * walk.steps.length)} games.${tally}`;
  }

  override render() {
    const walk = this.walks.at(-1);
    const [counts, ratio] = walk?.steps[this.pairsShown - 1] ?? [[], 0];
    const kind = (name: string, at: number) =>
      html`<span>${name}: <strong>${counted(counts[at] ?? 0)}</strong></span>`;
    return html`${this.#renderControls()} ${this.#renderChart(walk)}
      <div class="fig-legend walk-pairs"><span>Pairs, by their points</span>${KINDS.map(kind)}</div>
      <div class="fig-heading walk-outcome">
        <strong>Ratio ${signed(ratio, 2)}</strong><span role="status">${this.#outcome(walk)}</span>
      </div>
      ${this.renderProblem()}`;
  }
}

customElements.define("sequential-test", SequentialTest);
