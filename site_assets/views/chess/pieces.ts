// The pieces' pictures and names. A piece is a colour and a kind: "wk" is the white king.

import sprite from "cm-chessboard/assets/pieces/standard.svg";

const SPRITE_ID = "cm-chessboard-sprite";
const PLACEMENT = /^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+(?!\S)/i;

export const KINDS: Record<string, string> = {
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
  k: "king",
  p: "pawn",
};

export function pieceName(piece: string): string {
  return `${piece.startsWith("w") ? "white" : "black"} ${KINDS[piece.charAt(1)]}`;
}

/** The part of a FEN that places the pieces; an empty board if it cannot be drawn. */
export function placementOf(position: string): string {
  return PLACEMENT.exec(position.trim())?.[0] ?? "8/8/8/8/8/8/8/8";
}

/** Put the pictures where cm-chessboard looks for them, so that it has nothing to download. */
export function installSprite(): void {
  if (document.getElementById(SPRITE_ID)) return;
  const holder = document.createElement("div");
  holder.id = SPRITE_ID;
  holder.ariaHidden = "true";
  holder.append(new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement);
  document.body.append(holder);
}
