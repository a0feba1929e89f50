// <othello-view>: a grid of squares and two-faced discs, with a1 at the top left unless flipped.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { PageElement } from "../../widget/widget.ts";
import { type Cursor, focusSquare, LINES, stepped } from "../cursor.ts";
import type { Scene } from "../view.ts";

const FILES = "abcdefgh";
const COLOURS: Record<string, string> = { X: "black", O: "white" };

function squareAt([row, column]: Cursor): string {
  return `${FILES[column]}${row + 1}`;
}

class OthelloView extends PageElement {
  @property({ attribute: false }) accessor scene: Scene = { position: "" };
  declare onPick?: (move: string) => void;
  @state() private accessor cursor: Cursor = [3, 3];

  /** From a place on the board to where it is seen, or back. */
  private turned([row, column]: Cursor): Cursor {
    return this.scene.flipped ? [7 - row, 7 - column] : [row, column];
  }

  private isLegal(square: string): boolean {
    return this.scene.legalMoves?.includes(square) ?? false;
  }

  private pick(at: Cursor): void {
    this.cursor = at;
    if (this.isLegal(squareAt(at))) this.onPick?.(squareAt(at));
  }

  private onKey(event: KeyboardEvent, at: Cursor): void {
    const seen = stepped(this.turned(at), event.key);
    if (seen) {
      const next = this.turned(seen);
      this.cursor = next;
      focusSquare(this.querySelector<HTMLElement>(`[data-square=${squareAt(next)}]`));
    } else if (event.key === "Enter" || event.key === " ") {
      this.pick(at);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** How many squares lie between the last move and this one: flips spread out from it. */
  private ripple([row, column]: Cursor): number {
    const [, file = "", rank] = /^([a-h])([1-8])$/.exec(this.scene.lastMove ?? "") ?? [];
    if (!rank) return 0;
    return Math.max(Math.abs(row + 1 - Number(rank)), Math.abs(column - FILES.indexOf(file)));
  }

  private renderSquare(at: Cursor) {
    const square = squareAt(at);
    const { position, lastMove, hint } = this.scene;
    const letter = position.trim().charAt(at[0] * 8 + at[1]);
    const colour = COLOURS[letter.toUpperCase()];
    const marks = {
      "is-last": square === lastMove,
      "is-target": this.isLegal(square),
      "is-hint": square === hint,
    };
    const label = [
      square,
      colour && `${colour} disc`,
      marks["is-last"] && "last move",
      marks["is-target"] && "legal move",
      marks["is-hint"] && "hint",
    ];
    const disc = html`<div class="othello-disc" data-colour=${colour} style="--ripple: ${this.ripple(at)}"></div>`;
    return html`<div
      class="othello-square ${classMap(marks)}"
      role="gridcell"
      data-square=${square}
      aria-label=${label.filter(Boolean).join(", ")}
      tabindex=${this.onPick && square === squareAt(this.cursor) ? 0 : -1}
      @click=${() => this.pick(at)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, at)}
    >${colour ? disc : nothing}</div>`;
  }

  protected override render() {
    const lines = this.scene.flipped ? LINES.toReversed() : LINES;
    const rows = lines.map(
      (row) =>
        html`<div role="row">${lines.map((column) => this.renderSquare([row, column]))}</div>`,
    );
    const mover = COLOURS[this.scene.position.trim().slice(-1).toUpperCase()];
    return html`<div class="othello-frame">
      <div class="othello-files" aria-hidden="true">${lines.map((at) => html`<span>${FILES[at]}</span>`)}</div>
      <div class="othello-ranks" aria-hidden="true">${lines.map((at) => html`<span>${at + 1}</span>`)}</div>
      <div class="othello-squares" role="grid" aria-label="Othello board" data-mover=${mover ?? nothing}>${rows}</div>
    </div>`;
  }
}

customElements.define("othello-view", OthelloView);
