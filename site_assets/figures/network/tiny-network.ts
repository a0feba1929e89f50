// <tiny-network>: a weighted sum and a small network learn whether a king can catch a pawn.

import { html, nothing, svg } from "lit";
import { property, state } from "lit/decorators.js";
import { installSprite } from "../../views/chess/pieces.ts";
import { prefersStillness } from "../figure.ts";
import { LessonFigure } from "../lesson-figure.ts";
import { SQUARES } from "./squares.ts";
import { styles } from "./styles.ts";

interface Verdicts {
  /** For each of the pawn's squares, those from which the king is thought to catch it. */
  caught: Record<number, number[]>;
  mistakes: number;
}

interface Race {
  truth: Verdicts;
  sum: Verdicts;
  heldOut: number;
  passes: number;
}

const UNITS = [1, 2, 4, 8, 16];

const column = (square: number) => square % 8;
const row = (square: number) => 7 - Math.floor(square / 8);

function outline(squares: number[]) {
  const [columns, rows] = [squares.map(column), squares.map(row)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  const [width, height] = [Math.max(...columns) + 1 - x, Math.max(...rows) + 1 - y];
  return svg`<rect class="net-truth" x=${x} y=${y} width=${width} height=${height} />`;
}

function cross(square: number) {
  const path = `M${column(square) + 0.3} ${row(square) + 0.3}l.4 .4m0 -.4l-.4 .4`;
  return svg`<path class="net-wrong" d=${path} />`;
}

class TinyNetwork extends LessonFigure {
  @property() accessor pawn = "b6";
  @state() accessor units = 8;
  @state() accessor seed = 0;
  @state() accessor race: Race | undefined;
  /** What the network thought after each pass so far. */
  @state() accessor passes: Verdicts[] = [];
  @state() accessor learning: AbortController | undefined;

  protected override async start(): Promise<void> {
    installSprite();
    const race = await this.lease().run<Race>("network.race");
    if (!(SQUARES.indexOf(this.pawn) in race.truth.caught)) {
      throw new Error(`The pawn must be on a square from a3 to h7, not "${this.pawn}".`);
    }
    this.race = race;
  }

  async #learn(): Promise<void> {
    const learning = new AbortController();
    const { signal } = learning;
    const passes: Verdicts[] = [];
    const onProgress = (verdicts: unknown) => {
      passes.push(verdicts as Verdicts);
      if (!prefersStillness()) this.passes = [...passes];
    };
    this.learning = learning;
    this.passes = [];
    try {
      const request = { units: this.units, seed: this.seed };
      await this.lease().run("network.learn", request, { signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.learning = undefined;
      this.passes = passes;
    }
  }

  #learnOrStop(event: SubmitEvent): void {
    event.preventDefault();
    if (this.learning) this.learning.abort();
    else this.attempt(() => this.#learn());
  }

  /** Takes a changed field, and forgets a network that no longer belongs to the fields on show. */
  #change({ target }: Event): void {
    const { name, value, validity } = target as HTMLInputElement;
    if (name === "pawn") this.pawn = value;
    if ((name === "units" || name === "seed") && validity.valid) {
      this[name] = Number(value);
      this.passes = [];
    }
  }

  #renderMap(race: Race, title: string, verdicts: Verdicts | undefined) {
    const pawn = SQUARES.indexOf(this.pawn);
    const truth = race.truth.caught[pawn] ?? [];
    const caught = verdicts?.caught[pawn];
    const wrong = [...SQUARES.keys()].filter(
      (king) => caught && caught.includes(king) !== truth.includes(king),
    );
    const listed = wrong.map((king) => SQUARES[king]).join(", ") || "no square";
    const label = `${title}, with the pawn on ${this.pawn}: ${caught ? `wrong for a king on ${listed}` : "no answers yet"}`;
    const renderSquare = (name: string, square: number) => {
      const open = square in race.truth.caught;
      const move = () => {
        if (open) this.pawn = name;
      };
      return svg`<rect class="net-square" x=${column(square)} y=${row(square)} width="1" height="1"
        ?data-caught=${caught?.includes(square)} ?data-open=${open} @click=${move} />`;
    };
    return html`<div>
      <strong>${title}</strong>
      <svg viewBox="-0.05 -0.05 8.1 8.1" role="img" aria-label=${label}>
        ${SQUARES.map(renderSquare)} ${outline(truth)} ${wrong.map(cross)}
        <use href="#wp" transform="translate(${column(pawn)} ${row(pawn)}) scale(0.025)" />
      </svg>
      <p>${verdicts ? `Wrong in ${verdicts.mistakes} of ${race.heldOut} held-out races` : nothing}</p>
    </div>`;
  }

  #progress(race: Race): string {
    const done = this.passes.length;
    if (done > 0) return `Pass ${done} of ${race.passes}`;
    return this.learning ? "Learning…" : "Not trained yet";
  }

  #renderForm(race: Race) {
    const busy = this.learning !== undefined;
    const pawns = SQUARES.filter((_, square) => square in race.truth.caught);
    const options = <T>(values: T[], chosen: T) =>
      values.map((value) => html`<option .selected=${value === chosen}>${value}</option>`);
    return html`<form class="fig-fields" @submit=${this.#learnOrStop} @change=${this.#change}>
      <label>Pawn <select name="pawn">${options(pawns, this.pawn)}</select></label>
      <label>Units <select name="units" ?disabled=${busy}>${options(UNITS, this.units)}</select></label>
      <label>Seed
        <input name="seed" type="number" min="0" max="9999" required value=${this.seed} ?disabled=${busy} />
      </label>
      <div class="fig-controls">
        <button class="fig-primary">${busy ? "Stop" : "Learn"}</button>
        <span aria-live=${busy ? "off" : "polite"}>${this.#progress(race)}</span>
      </div>
    </form>`;
  }

  override render() {
    const { race } = this;
    if (!race) {
      return this.problem
        ? this.renderProblem()
        : html`<p class="fig-waiting">Loading the engine…</p>`;
    }
    return html`${styles} ${this.#renderForm(race)} ${this.renderProblem()}
      <div class="net-maps">
        ${this.#renderMap(race, "Weighted sum", race.sum)}
        ${this.#renderMap(race, "Network", this.passes.at(-1))}
      </div>
      <p class="fig-legend">
        A king inside the outline catches the pawn. Each learner shades the squares where it thinks
        so, and a cross marks a mistake. Pick a square to move the pawn.
      </p>`;
  }
}

customElements.define("tiny-network", TinyNetwork);
