// <chess-view>: cm-chessboard's pieces and pointer input, over a grid of squares of our own
// that carries the marks, the coordinates, the keyboard focus and the names that are spoken.

import { Chessboard, type MoveInput } from "cm-chessboard/src/Chessboard.js";
import { Position } from "cm-chessboard/src/model/Position.js";
import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { PageElement } from "../../widget/widget.ts";
import { type Cursor, focusSquare, LINES, stepped } from "../cursor.ts";
import type { Scene } from "../view.ts";
import { hintArrow } from "./hint.ts";
import { installSprite, pieceName, placementOf } from "./pieces.ts";
import { promotionChooser } from "./promotion.ts";

const SLIDE_MS = 180;

function coordinate(kind: "rank" | "file", text?: string) {
  return html`<span class="chess-${kind}" aria-hidden="true" data-text=${text}></span>`;
}

class ChessView extends PageElement {
  @property({ attribute: false }) accessor scene: Scene = { position: "" };
  declare onPick?: (move: string) => void;
  @state() private accessor selected: string | null = null;
  @state() private accessor hovered: string | null = null;
  @state() private accessor promotions: string[] = [];
  /** The square that the keyboard is on. */
  @state() private accessor cursor: Cursor = [6, 4];
  private board?: Chessboard;
  private pieces = new Position(placementOf(""));
  private shown = "";
  private stale = true;

  constructor() {
    super();
    // The press that ends a move must neither click nor unfocus the promotion chooser it opens.
    const onPress = (event: Event) => this.selected && event.preventDefault();
    for (const type of ["mousedown", "touchstart"]) {
      this.addEventListener(type, onPress, { capture: true, passive: false });
    }
    this.addEventListener("keydown", (event) => event.key === "Escape" && this.cancel());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.shown = "";
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.board?.destroy();
    this.board = undefined;
  }

  private get legalMoves(): readonly string[] {
    return this.scene.legalMoves ?? [];
  }

  private get bottom(): string {
    return this.scene.orientation === 1 ? "b" : "w";
  }

  /** "w" or "b": the colour of the pieces that can be picked up, if any can. */
  private get mover(): string | undefined {
    const [move] = this.legalMoves;
    return move && this.pieces.getPiece(move.slice(0, 2))?.charAt(0);
  }

  /** The legal moves from a square, or (given two squares as one text) between them. */
  private movesAlong(squares: string): string[] {
    return this.legalMoves.filter((move) => move.startsWith(squares));
  }

  protected override willUpdate(): void {
    const { position, orientation } = this.scene;
    const wanted = [position, orientation, this.legalMoves.length].join();
    if (wanted === this.shown) return;
    if (this.selected && this.board?.getOrientation() === this.bottom) this.board.cancelMoveInput();
    if (this.querySelector(".chess-promotion:focus-within")) this.focusCursor();
    this.letGo();
    this.pieces = new Position(placementOf(position));
    this.shown = wanted;
    this.stale = true;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.stale && this.isConnected) this.drawPieces();
    if (changed.has("promotions")) {
      this.querySelector<HTMLElement>(".chess-promotion button")?.focus({ preventScroll: true });
    }
  }

  private drawPieces(): void {
    this.stale = false;
    const position = placementOf(this.scene.position);
    const orientation = this.bottom;
    if (this.board?.getOrientation() === orientation) {
      this.board.setPosition(position, !matchMedia("(prefers-reduced-motion: reduce)").matches);
    } else {
      installSprite();
      this.board?.destroy();
      this.board = new Chessboard(this.querySelector(".chess-pieces") as Element, {
        position,
        orientation,
        style: { cssClass: "ply", animationDuration: SLIDE_MS, showCoordinates: false },
      });
    }
    this.board.disableMoveInput();
    if (this.mover) this.board.enableMoveInput((input) => this.onPointer(input), this.mover);
  }

  private onPointer({ type, squareFrom, squareTo }: MoveInput): boolean {
    switch (type) {
      case "moveInputStarted":
        return this.pickUp(squareFrom);
      case "movingOverSquare":
        this.hovered = squareTo ?? null;
        return true;
      case "validateMoveInput": {
        // On true, cm-chessboard moves the piece itself. That is right for a piece that was
        // dragged there; any other waits for the engine's position and slides with the rest.
        const dragged = document.querySelector(".cm-chessboard-draggable-piece") !== null;
        return this.putDown(`${squareFrom}${squareTo}`) && dragged;
      }
      case "moveInputCanceled":
        this.selected = this.hovered = null;
        return true;
      default:
        return true;
    }
  }

  private pickUp(square: string): boolean {
    this.selected = this.movesAlong(square).length > 0 ? square : null;
    return this.selected !== null;
  }

  /** Returns whether the two squares made a whole move. */
  private putDown(squares: string): boolean {
    const moves = this.movesAlong(squares);
    this.letGo();
    if (moves.length > 1) this.promotions = moves;
    else if (moves[0]) this.onPick?.(moves[0]);
    return moves.length === 1;
  }

  private letGo(): void {
    this.selected = this.hovered = null;
    this.promotions = [];
  }

  private cancel(): void {
    if (this.promotions.length > 0) this.focusCursor();
    this.board?.cancelMoveInput();
    this.letGo();
  }

  private promote(move: string | null): void {
    this.cancel();
    if (move) this.onPick?.(move);
  }

  /** Enter, Space or a screen reader's tap on a square. */
  private activate(square: string): void {
    const from = this.selected;
    this.cancel();
    if (from && this.movesAlong(from + square).length > 0) this.putDown(from + square);
    else if (from !== square) this.pickUp(square);
  }

  private onKey(event: KeyboardEvent, row: number, column: number): void {
    const next = stepped([row, column], event.key);
    if (next) {
      this.cursor = next;
      this.focusCursor();
    } else if (event.key === "Enter" || event.key === " ") {
      this.activate(this.squareAt(row, column));
    } else {
      return;
    }
    event.preventDefault();
  }

  private focusCursor(): void {
    const [row, column] = this.cursor;
    focusSquare(this.querySelectorAll<HTMLElement>(".chess-square")[row * 8 + column]);
  }

  private squareAt(row: number, column: number): string {
    const flipped = this.scene.orientation === 1;
    return "abcdefgh".charAt(flipped ? 7 - column : column) + (flipped ? row + 1 : 8 - row);
  }

  private renderSquare(row: number, column: number) {
    const square = this.squareAt(row, column);
    const piece = this.pieces.getPiece(square);
    const last = this.scene.lastMove ?? "";
    const target = this.selected !== null && this.movesAlong(this.selected + square).length > 0;
    const check = this.scene.details?.check === square;
    const marks = {
      "is-dark": (row + column) % 2 === 1,
      "is-last": square === last.slice(0, 2) || square === last.slice(2, 4),
      "is-selected": square === this.selected,
      "is-target": target,
      "is-hovered": target && square === this.hovered,
      "is-occupied": piece !== null,
      "is-check": check,
    };
    const label = [
      square,
      piece && pieceName(piece),
      check && "in check",
      marks["is-last"] && "last move",
      target && "legal move",
    ];
    if (this.scene.hint?.includes(square)) label.push("hint");
    const focusable = this.onPick && this.cursor[0] === row && this.cursor[1] === column;
    return html`<div
      class="chess-square ${classMap(marks)}"
      role="gridcell"
      data-name=${square}
      aria-label=${label.filter(Boolean).join(", ")}
      aria-selected=${square === this.selected}
      tabindex=${focusable ? 0 : -1}
      @click=${() => this.activate(square)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, row, column)}
    >${column === 0 ? coordinate("rank", square[1]) : nothing}${row === 7 ? coordinate("file", square[0]) : nothing}</div>`;
  }

  protected override render() {
    const rows = LINES.map(
      (row) => html`<div role="row">${LINES.map((column) => this.renderSquare(row, column))}</div>`,
    );
    return html`
      <div class="chess-squares" role="grid" aria-label="Chess board">${rows}</div>
      <div class="chess-pieces" aria-hidden="true"></div>
      ${this.scene.hint ? hintArrow(this.scene.hint, this.bottom === "b") : nothing}
      ${
        this.promotions.length > 0 && this.mover
          ? promotionChooser(this.promotions, this.mover, (move) => this.promote(move))
          : nothing
      }`;
  }
}

customElements.define("chess-view", ChessView);
