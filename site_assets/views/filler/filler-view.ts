// <filler-view>: the cells, the outlines of the two territories, and a button for each colour.

import { html, nothing, svg } from "lit";
import { property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { PageElement } from "../../widget/widget.ts";
import type { Scene } from "../view.ts";
import { COLOURS, colourOf, type Details, HEIGHT, lettersOf, SIDES, WIDTH } from "./colours.ts";
import { outline } from "./outline.ts";

/** The cells that carry the players' labels. */
const CORNERS = [(HEIGHT - 1) * WIDTH, WIDTH - 1];

function moveAt(target: EventTarget | null): string | undefined {
  return (target as Element | null)?.closest<HTMLElement>("[data-move]")?.dataset.move;
}

class FillerView extends PageElement {
  @property({ attribute: false }) accessor scene: Scene = { position: "" };
  declare onPick?: (move: string) => void;
  @state() private accessor hovered: string | undefined;
  @state() private accessor focused: string | undefined;

  private get details(): Details {
    return this.scene.details ?? {};
  }

  private isLegal(move: string | undefined): move is string {
    return this.scene.legalMoves?.includes(move ?? "") ?? false;
  }

  /** The cells that a colour would take, if it may be picked now. */
  private gains(move: string | undefined): number[] | undefined {
    return this.isLegal(move) ? this.details.gains?.[move] : undefined;
  }

  /** A disabled button loses the focus, and the number keys would go with it. */
  protected override willUpdate(): void {
    const move = this.contains(document.activeElement) && moveAt(document.activeElement);
    if (move && !this.isLegal(move)) {
      this.querySelector<HTMLElement>(".filler-frame")?.focus({ preventScroll: true });
    }
  }

  private onClick({ target }: Event): void {
    const move = moveAt(target);
    if (this.isLegal(move)) this.onPick?.(move);
  }

  private onPointer({ type, target, pointerType }: PointerEvent): void {
    this.hovered = type === "pointerleave" || pointerType === "touch" ? undefined : moveAt(target);
  }

  private onFocus({ type, target }: FocusEvent): void {
    const byKeyboard = type === "focusin" && (target as Element).matches(":focus-visible");
    this.focused = byKeyboard ? moveAt(target) : undefined;
    if (this.focused) this.hovered = undefined;
  }

  private renderCell(cell: number, letter: string | undefined, preview: number[] | undefined) {
    const colour = colourOf(letter);
    const owner = SIDES[Number(this.details.owners?.[cell]) - 1];
    const keeper = this.scene.overlay ? Number(this.details.enclosed?.[cell]) : 0;
    const corner = CORNERS.indexOf(cell);
    const marks = { "is-owned": Boolean(owner), "is-gain": preview?.includes(cell) ?? false };
    const label = [
      colour ? `${colour.name} ${colour.symbol}` : "not dealt yet",
      owner,
      keeper && `enclosed by ${SIDES[keeper - 1]}`,
    ];
    const badge = corner === this.scene.reader ? "You" : `P${corner + 1}`;
    return html`<div
      class="filler-cell ${classMap(marks)}"
      role="cell"
      aria-label=${label.filter(Boolean).join(", ")}
      data-colour=${colour?.letter ?? nothing}
      data-enclosed=${keeper || nothing}
      data-move=${this.gains(letter)?.includes(cell) ? letter : nothing}
    ><i class="filler-symbol"></i>${corner < 0 ? nothing : html`<b aria-hidden="true">${badge}</b>`}</div>`;
  }

  private renderOutlines(preview: number[] | undefined) {
    const border = (path: string, kind: string) =>
      svg`<g class=${kind}><path d=${path} /><path d=${path} /></g>`;
    const territory = (mark: string) => outline((cell) => this.details.owners?.[cell] === mark);
    const gained = outline((cell) => preview?.includes(cell) ?? false);
    return html`<svg class="filler-outlines ${this.scene.flipped ? "is-flipped" : ""}" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      ${border(gained, "filler-gained")}
      ${border(territory("1"), "filler-territory")} ${border(territory("2"), "filler-territory")}
    </svg>`;
  }

  private renderButton({ letter, name, symbol }: (typeof COLOURS)[number], index: number) {
    const holder = this.details.colours?.indexOf(letter) ?? -1;
    const count = this.gains(letter)?.length;
    const takes = count === undefined ? "" : `, takes ${count} ${count === 1 ? "cell" : "cells"}`;
    const label = `${name} ${symbol}${holder < 0 ? takes : `, held by ${SIDES[holder]}`}`;
    const hinted = letter === this.scene.hint;
    const held = holder === this.scene.reader ? "You" : `P${holder + 1}`;
    return html`<button
      type="button" class=${classMap({ "is-held": holder >= 0, "is-hint": hinted })}
      data-colour=${letter} data-move=${letter} ?disabled=${!this.isLegal(letter)}
      aria-keyshortcuts=${index + 1}
    >
      <kbd aria-hidden="true">${index + 1}</kbd>
      <i class="filler-symbol" role="img" aria-label=${hinted ? `${label}, hint` : label}></i>
      <span aria-hidden="true">${holder >= 0 ? held : count === undefined ? "" : `+${count}`}</span>
    </button>`;
  }

  protected override render() {
    const letters = lettersOf(this.scene.position);
    const preview =
      this.gains(this.hovered) ?? this.gains(this.focused) ?? this.gains(this.scene.hint);
    const cellAt = (seen: number) => (this.scene.flipped ? WIDTH * HEIGHT - 1 - seen : seen);
    const row = (first: number) =>
      Array.from({ length: WIDTH }, (_, x) =>
        this.renderCell(cellAt(first + x), letters[cellAt(first + x)], preview),
      );
    const rows = Array.from(
      { length: HEIGHT },
      (_, y) => html`<div role="row">${row(y * WIDTH)}</div>`,
    );
    const field = html`<div class="filler-field ${preview ? "is-previewing" : ""}">
      <div class="filler-cells" role="table" aria-label="Cells">${rows}</div>
      ${this.renderOutlines(preview)}
    </div>`;
    if (!this.onPick) return html`<div class="filler-picture">${field}</div>`;
    return html`<div
      class="filler-frame" role="group" tabindex="0"
      aria-label="Filler board. Keys 1 to 6 pick a colour"
      @click=${this.onClick} @pointermove=${this.onPointer} @pointerleave=${this.onPointer}
      @focusin=${this.onFocus} @focusout=${this.onFocus}
    >
      ${field}
      <div class="filler-palette">${COLOURS.map((colour, at) => this.renderButton(colour, at))}</div>
    </div>`;
  }
}

customElements.define("filler-view", FillerView);
