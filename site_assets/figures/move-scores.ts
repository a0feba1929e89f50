// <move-scores>: what each legal move on a board scores at one ply, best first.

import { html, nothing } from "lit";
import type { GameBoard } from "../board/game-board.ts";
import { readSetup } from "../board/model/setup.ts";
import { type Rules, rulesFor } from "../runtime/lease.ts";
import { sourceOf } from "../runtime/source.ts";
import { scoreRows, type Tie } from "../widget/score-rows.ts";
import { BoardFigure } from "./board-figure.ts";

class MoveScores extends BoardFigure {
  static override properties = { shown: { state: true }, stale: { state: true } };

  declare shown: { side: string; ties: Tie[] } | undefined;
  /** The board has moved on, and its new scores have not come yet. */
  declare stale: boolean;
  #requests = 0;

  protected override async start(): Promise<void> {
    const { board, leaving } = this;
    const rules = rulesFor(sourceOf(board, readSetup(board).lesson));
    this.onLeaving(() => rules.release());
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

  override render() {
    if (!this.shown) return this.renderWaiting();
    const { side, ties } = this.shown;
    const over = ties.length === 0;
    return html`<div class="fig-heading" tabindex="-1">
        <strong>${over ? "The game is over: no moves to score" : `What each move scores for ${side}`}</strong>
        ${over ? nothing : html`<span class="fig-legend">On your turn, pick one to play it</span>`}
      </div>
      ${scoreRows(ties, this.stale, (move) => this.pick(move))} ${this.renderProblem()}`;
  }
}

customElements.define("move-scores", MoveScores);
