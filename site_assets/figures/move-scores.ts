// <move-scores>: what each legal move on a board scores at one ply, best first.

import { html, nothing } from "lit";
import type { GameBoard } from "../board/game-board.ts";
import { readSetup } from "../board/setup.ts";
import { type Rules, rulesFor } from "../runtime/client.ts";
import { sourceOf } from "../runtime/source.ts";
import { Figure } from "./figure.ts";
import { scoreRows, type Tie } from "./score-rows.ts";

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
    // The button is about to go, and would take the keyboard's place in the page with it.
    this.querySelector<HTMLElement>(".fig-heading")?.focus({ preventScroll: true });
    this.attempt(async () => this.#board?.play(move));
  }

  /** Never shrinks, so that the page below does not jump up and down with every move. */
  protected override updated(): void {
    this.holdHeight();
  }

  override render() {
    if (!this.shown) {
      return this.problem
        ? this.renderProblem()
        : html`<p class="fig-waiting">Loading the engine…</p>`;
    }
    const { side, ties } = this.shown;
    const over = ties.length === 0;
    return html`<div class="fig-heading" tabindex="-1">
        <strong>${over ? "The game is over: no moves to score" : `What each move scores for ${side}`}</strong>
        ${over ? nothing : html`<span class="fig-legend">On your turn, pick one to play it</span>`}
      </div>
      ${scoreRows(ties, this.stale, (move) => this.#pick(move))} ${this.renderProblem()}`;
  }
}

customElements.define("move-scores", MoveScores);
