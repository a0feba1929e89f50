// Draws Connect Four: seven columns, each a button that holds six cells.

import { html } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Scene, View } from "../view.ts";

const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
const COLOURS: Record<string, string> = { R: "red", Y: "yellow" };

function column(scene: Scene, move: string, onPick?: (move: string) => void) {
  const [rows = "", mover = ""] = scene.position.trim().toUpperCase().split(/\s+/);
  const at = COLUMNS.indexOf(move);
  const colours = rows.split("/").map((row) => COLOURS[row.charAt(at)]);
  const four = (scene.details?.four as number[] | undefined) ?? [];
  const last = move === scene.lastMove ? colours.findIndex(Boolean) : -1;
  const legal = scene.legalMoves?.includes(move) ?? false;
  const hinted = move === scene.hint;
  const discs = colours.filter(Boolean).reverse().join(", ");
  const label = `Column ${move}: ${discs ? `${discs} from the bottom` : "empty"}`;

  const cell = (colour: string | undefined, row: number) => {
    const marks = { "is-last": row === last, "is-won": four.includes(row * COLUMNS.length + at) };
    const disc = html`<i class=${classMap(marks)} data-disc=${colour} style="--row: ${row}"></i>`;
    return html`<span class="connect4-cell">${colour && disc}</span>`;
  };
  return html`<button
    type="button"
    class=${classMap({ "is-hint": hinted })}
    aria-label=${hinted ? `${label}, hint` : label}
    aria-disabled=${!legal}
    @click=${() => legal && onPick?.(move)}
  ><b data-disc=${COLOURS[mover]}>${move}</b>${colours.map(cell)}</button>`;
}

export const view: View = {
  sides: ["Red", "Yellow"],
  sideToMove: (position) => (position.trim().toUpperCase().endsWith(" Y") ? 1 : 0),
  positionName: "six rows of R, Y and dots, parted by /, then the mover",
  moveExample: "a column, like 4",
  rotates: false,
  keys: Object.fromEntries(COLUMNS.map((move) => [move, move])),
  spokenMove: (move) => `column ${move}`,
  howToPlay: [
    "Red starts. Pick a column, and your disc falls to its lowest empty cell. Once the board has the focus, the keys 1 to 7 pick one too.",
    "Four of your discs in a line win: across, down or diagonally. A full board is a draw.",
  ],
  draw(scene, onPick) {
    const moves = scene.flipped ? COLUMNS.toReversed() : COLUMNS;
    return html`<div class="connect4 board-drawing" role="group" aria-label="Connect Four board">
      ${moves.map((move) => column(scene, move, onPick))}
    </div>`;
  },
};
