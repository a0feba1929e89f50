// What the figures that follow a board share: finding it, and playing a picked move on it.

import { html } from "lit";
import { property } from "lit/decorators.js";
import { readSetup } from "../board/attributes.ts";
import type { GameBoard } from "../board/game-board.ts";
import { Lease } from "../runtime/lease.ts";
import { sourceOf } from "../runtime/source.ts";
import { Figure } from "./figure.ts";

export abstract class BoardFigure extends Figure {
  /** The board's id. */
  @property() accessor for = "";

  protected get board(): GameBoard {
    const element = document.getElementById(this.for);
    if (element?.localName !== "game-board") {
      throw new Error(`There is no board with the id "${this.for}".`);
    }
    return element as GameBoard;
  }

  /** The board's own workers, until the figure leaves the page. */
  protected lease(board: GameBoard): Lease {
    return new Lease(sourceOf(board, readSetup(board).lesson), this.leaving);
  }

  protected pick(move: string): void {
    // The button is about to go, and would take the keyboard's place in the page with it.
    this.querySelector<HTMLElement>(".fig-heading")?.focus({ preventScroll: true });
    this.attempt(async () => this.board.play(move));
  }

  /** Never shrinks, so that the page below does not jump up and down with every move. */
  protected override updated(): void {
    this.holdHeight();
  }

  protected renderWaiting() {
    return this.problem
      ? this.renderProblem()
      : html`<p class="fig-waiting">Loading the engine…</p>`;
  }
}
