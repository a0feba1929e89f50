// <position-editor>: a palette and a grid of squares, for any game whose view has a composer.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { Composer } from "../../views/composer.ts";
import { PageElement } from "../../widget/widget.ts";

/** The tool that moves a piece. Every other is a mark to put down. */
const MOVE = "move";
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ICONS = {
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  erase: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v6M14 11v6",
};

class PositionEditor extends PageElement {
  declare composer: Composer;
  @property({ attribute: false }) accessor marks!: string[];
  @property({ attribute: false }) accessor flipped!: boolean;
  declare onEdit: (marks: string[]) => void;
  @state() private accessor tool!: string;
  /** The keyboard's square. Like all squares here, it is an index into `marks`. */
  @state() private accessor cursor!: number;
  /** The square of the piece that is being moved. */
  @state() private accessor lifted: number | undefined;
  @state() private accessor spoken = "";
  /** The square where the pointer went down, and whether it has been to another since. */
  private drag?: { from: number; left: boolean };

  protected override willUpdate(): void {
    this.tool ??= this.composer.movable ? MOVE : (Object.keys(this.composer.palette)[0] ?? "");
    this.cursor ??= this.seenAt(0);
  }

  /** Turns a place on the screen into a square, and a square into its place. */
  private seenAt(index: number): number {
    return this.flipped ? this.marks.length - 1 - index : index;
  }

  private describe(square: number, marks = this.marks): string {
    const { columns, rows, palette } = this.composer;
    const name = `${columns[square % columns.length]}${rows[Math.floor(square / columns.length)]}`;
    return `${name}, ${palette[marks[square] ?? ""] ?? "empty"}`;
  }

  private put(square: number, mark: string, marks = this.marks): void {
    this.lifted = undefined;
    this.marks = marks.with(square, mark);
    this.spoken = this.describe(square);
    this.onEdit(this.marks);
  }

  private move(from: number, to: number): void {
    this.put(to, this.marks[from] ?? "", this.marks.with(from, this.composer.empty ?? ""));
  }

  /** A click, a tap, Enter or Space. */
  private use(square: number): void {
    const { tool, lifted, marks, composer } = this;
    this.cursor = square;
    if (tool !== MOVE) this.put(square, marks[square] === tool ? (composer.empty ?? tool) : tool);
    else if (lifted !== undefined) this.move(lifted, square);
    else if (marks[square] !== composer.empty) this.lifted = square;
  }

  private squareUnder({ clientX, clientY }: MouseEvent): number | undefined {
    const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-index]");
    return cell ? Number(cell.dataset.index) : undefined;
  }

  private onPointerDown(event: PointerEvent): void {
    const from = this.squareUnder(event);
    this.drag = from === undefined || event.button !== 0 ? undefined : { from, left: false };
  }

  /** Dragging spreads the mark in hand, or carries a piece. */
  private onPointerMove(event: PointerEvent): void {
    const { drag, tool } = this;
    const square = this.squareUnder(event);
    if (!drag || event.buttons !== 1 || square === undefined) return;
    if (square === drag.from && !drag.left) return;
    drag.left = true;
    if (tool === MOVE)
      this.lifted = this.marks[drag.from] === this.composer.empty ? undefined : drag.from;
    else
      for (const each of [drag.from, square]) if (this.marks[each] !== tool) this.put(each, tool);
  }

  private onPointerUp(event: PointerEvent): void {
    const square = this.squareUnder(event);
    if (this.drag?.left && this.lifted !== undefined && square !== undefined)
      this.move(this.lifted, square);
  }

  private onClick(square: number): void {
    if (!this.drag?.left) this.use(square);
    this.drag = undefined;
  }

  private onKey(event: KeyboardEvent, square: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const { palette, empty } = this.composer;
    const arrow = ARROWS[key];
    const typed = [key, key.toUpperCase(), key.toLowerCase()].find((mark) => mark in palette);
    if (arrow) this.step(square, ...arrow);
    else if (key === "Enter" || key === " ") this.use(square);
    else if (typed) this.put(square, typed);
    else if (empty && (key === "Delete" || key === "Backspace")) this.put(square, empty);
    else if (key === "Escape" && this.lifted !== undefined) this.lifted = undefined;
    else return;
    event.preventDefault();
  }

  private step(square: number, down: number, right: number): void {
    const { columns, rows } = this.composer;
    const place = this.seenAt(square);
    const within = (line: number, count: number) => Math.max(0, Math.min(count - 1, line));
    const row = within(Math.floor(place / columns.length) + down, rows.length);
    const column = within((place % columns.length) + right, columns.length);
    this.cursor = this.seenAt(row * columns.length + column);
    this.querySelector<HTMLElement>(`[data-index="${this.cursor}"]`)?.focus();
  }

  private renderSquare(row: number, column: number) {
    const square = this.seenAt(row * this.composer.columns.length + column);
    const mark = this.marks[square] ?? "";
    const filled = mark !== this.composer.empty;
    const looks = { "is-dark": (row + column) % 2 === 1, "is-held": filled && this.tool === MOVE };
    return html`<div
      class="composer-square ${classMap(looks)}" role="gridcell" data-index=${square}
      aria-label=${this.describe(square)} aria-selected=${square === this.lifted}
      tabindex=${square === this.cursor ? 0 : -1}
      @click=${() => this.onClick(square)} @keydown=${(event: KeyboardEvent) => this.onKey(event, square)}
    >${filled ? html`<span class="composer-picture" aria-hidden="true">${this.composer.picture(mark)}</span>` : nothing}</div>`;
  }

  private renderTool(tool: string, name: string, icon?: string) {
    const choose = () => {
      this.tool = tool;
      this.lifted = undefined;
    };
    const picture = icon
      ? html`<svg class="composer-icon" viewBox="0 0 24 24"><path d=${icon} /></svg>`
      : this.composer.picture(tool);
    return html`<label title=${name}>
      <input type="radio" name="composer-tool" aria-label=${name} .checked=${tool === this.tool} @change=${choose} />
      <span class="composer-picture" aria-hidden="true">${picture}</span>
    </label>`;
  }

  protected override render() {
    const { columns, rows, palette, empty, movable } = this.composer;
    const labels = (names: string[]) =>
      (this.flipped ? names.toReversed() : names).map((name) => html`<span>${name}</span>`);
    const tools = Object.entries(palette).map(([mark, name]) => this.renderTool(mark, name));
    if (movable)
      tools.splice(
        Math.ceil(tools.length / 2),
        0,
        this.renderTool(MOVE, "Move a piece", ICONS.move),
      );
    if (empty) tools.push(this.renderTool(empty, "Erase", ICONS.erase));
    return html`
      <div class="composer-palette" role="radiogroup" aria-label="Palette">${tools}</div>
      <div class="composer-frame">
        <div class="composer-rows" aria-hidden="true">${labels(rows)}</div>
        <div
          class="composer-grid" role="grid" aria-label="Squares. Enter uses the palette's choice"
          @pointerdown=${this.onPointerDown} @pointermove=${this.onPointerMove} @pointerup=${this.onPointerUp}
        >
          ${rows.map((_, row) => html`<div role="row">${columns.map((_, column) => this.renderSquare(row, column))}</div>`)}
        </div>
        <div class="composer-columns" aria-hidden="true">${labels(columns)}</div>
      </div>
      <div class="board-spoken" aria-live="polite">${this.spoken}</div>`;
  }
}

customElements.define("position-editor", PositionEditor);
