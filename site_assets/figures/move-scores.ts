// <move-scores>: what each legal move on a board scores at one ply, best first.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { readSetup } from "../board/attributes.ts";
import type { GameBoard } from "../board/game-board.ts";
import type { Lease } from "../runtime/lease.ts";
import { scoreRows, type Tie } from "../widget/score-rows.ts";
import { BoardFigure } from "./board-figure.ts";

class MoveScores extends BoardFigure {
  @state() accessor shown: { side: string; ties: Tie[] } | undefined;
  /** The board has moved on, and its new scores have not come yet. */
  @state() accessor stale = false;
  #requests = 0;

  protected override async start(): Promise<void> {
    const { board, leaving } = this;
    const workers = this.lease(board);
    const follow = () => this.attempt(() => this.#score(board, workers));
    board.addEventListener("change", follow, { signal: leaving });
    await this.#score(board, workers);
  }

  async #score(board: GameBoard, workers: Lease): Promise<void> {
    const request = ++this.#requests;
    const { game, view } = readSetup(board);
    const { start, moves, turn } = board.state;
    this.stale = true;
    const ties = await workers.ask<Tie[]>("figures.move_scores", { game, start, moves });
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
