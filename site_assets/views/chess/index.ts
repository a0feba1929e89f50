// What a board needs to know to show chess.

import { html } from "lit";
import type { View } from "../view.ts";
import "./chess-view.ts";
import { spokenMove } from "./speech.ts";

const HOW_TO_PLAY = [
  "White moves first. You win by checkmate: the other king is attacked, and no move saves it. No move may leave your own king attacked.",
  "A rook moves any distance along a rank or a file, a bishop along a diagonal, and the queen along either. None of them can jump. The king moves one square. A knight jumps two squares one way and one square sideways. Each captures by landing on an enemy piece.",
  "A pawn moves one square forward, or two from where it started, and captures one square diagonally forward. Straight after a two-square move, it can be captured as if it had moved one (en passant). On the last rank it becomes a queen, rook, bishop or knight.",
  "To castle, move the king two squares towards a rook. Neither may have moved, the squares between them must be empty, and the king may not start on, cross or land on an attacked square.",
  "The game is drawn when the side to move has no move and is not in check, when a position occurs for the third time, after fifty moves each with no capture or pawn move, or when too few pieces are left to mate.",
];

export const view: View = {
  sides: ["White", "Black"],
  sideToMove: (position) => (position.trim().split(/\s+/)[1] === "b" ? 1 : 0),
  moveNumber: (position) => Number(position.trim().split(/\s+/)[5]) || 1,
  positionName: "FEN",
  composer: async () => (await import("./composer.ts")).composer,
  moveExample: "Nf3 or g1f3",
  rotates: true,
  firstRowOnTop: false,
  howToPlay: HOW_TO_PLAY,
  spokenMove,
  draw: (scene, onPick) => html`<chess-view .scene=${scene} .onPick=${onPick}></chess-view>`,
};
