// <move-scores>: what each legal move on a board scores at one ply, best first.

import { html, nothing } from "lit";
import type { GameBoard } from "../board/game-board.ts";
import { readSetup } from "../board/setup.ts";
import { type Rules, rulesFor } from "../runtime/client.ts";
import { sourceOf } from "../runtime/source.ts";
import { Figure, withMinus } from "./figure.ts";

/** The moves that share one score. */
interface Tie {
  score: number;
  text: string;
  moves: { move: string; notation: string }[];
}

class MoveScores extends Figure {
  static override properties = { for: {}, shown: { state: true }, stale: { state: true } };

  declare for: string;
  declare shown: { side: string; ties: Tie[] } | undefined;
  /** The board has moved on, and its new scores have not come yet. */
  declare stale: boolean;
  #board?: GameBoard;
  #requests = 0;

  protected override async start(): Promise<void> {
    const { leaving } = this;
    const element = document.getElementById(this.for);
    if (element?.localName !== "game-board") {
      throw new Error(`There is no board with the id "${this.for ?? ""}".`);
    }
    const board = element as GameBoard;
    const rules = rulesFor(sourceOf(board, readSetup(board).lesson));
    this.onLeaving(() => rules.release());
    this.#board = board;
    const follow = () => this.attempt(() => this.#score(board, rules));
    board.addEventListener("change", follow, { signal: leaving });
    await this.#score(board, rules);
  }

  async #score(board: GameBoard, rules: Rules): Promise<void> {
    const request = ++this.#requests;
    const { game, view } = readSetup(board);
    const { start, moves, turn } = board.state;
    this.stale = true;
    const ties = await rules.call<Tie[]>("figures.move_scores", { game, start, moves });
    if (request !== this.#requests) return;
    this.shown = { side: view.sides[turn], ties };
    this.stale = false;
  }

  #pick(move: string): void {
    if (this.stale) return;
    // The button is about to go, and would take the keyboard's place in the page with it.
    this.querySelector<HTMLElement>(".fig-heading")?.focus({ preventScroll: true });
    this.attempt(async () => this.#board?.play(move));
  }

  /** Never shrinks, so that the page below does not jump up and down with every move. */
  protected override updated(): void {
    this.style.minHeight = `${this.offsetHeight}px`;
  }

  #renderTie({ score, text, moves }: Tie, longest: number) {
    const width = 50 * Math.min(1, Math.abs(score) / longest);
    const renderMove = ({ move, notation }: Tie["moves"][number]) =>
      html`<button type="button" aria-disabled=${this.stale} @click=${() => this.#pick(move)}
        >${notation}</button>`;
    return html`<div class="score-row" role="group" aria-label="Scoring ${withMinus(text)}">
      <span class="score-value">${withMinus(text)}</span>
      <span class="score-bar"><span style="width: ${width}%" ?data-negative=${score < 0}></span></span>
      <span class="score-moves">${moves.map(renderMove)}</span>
    </div>`;
  }

  override render() {
    if (!this.shown) {
      return this.problem
        ? this.renderProblem()
        : html`<p class="fig-waiting">Loading the engine…</p>`;
    }
    const { side, ties } = this.shown;
    // Only scores that read as numbers set the scale: a won game would flatten all the others.
    const sizes = ties.filter(({ text }) => !Number.isNaN(Number(text))).map((tie) => tie.score);
    const longest = Math.max(1, ...sizes.map(Math.abs));
    const over = ties.length === 0;
    return html`<div class="fig-heading" tabindex="-1">
        <strong>${over ? "The game is over: no moves to score" : `What each move scores for ${side}`}</strong>
        ${over ? nothing : html`<span class="fig-legend">On your turn, pick one to play it</span>`}
      </div>
      ${ties.map((tie) => this.#renderTie(tie, longest))} ${this.renderProblem()}`;
  }
}

customElements.define("move-scores", MoveScores);
