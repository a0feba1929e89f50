// Sets up a chess position: pieces to a FEN and back.

import { html } from "lit";
import type { Composer } from "../composer.ts";
import { installSprite, pieceName } from "./pieces.ts";

const RIGHTS = {
  K: "White kingside",
  Q: "White queenside",
  k: "Black kingside",
  q: "Black queenside",
};

function pieceOf(mark: string): string {
  return (mark === mark.toLowerCase() ? "b" : "w") + mark.toLowerCase();
}

installSprite();

export const composer: Composer = {
  columns: [..."abcdefgh"],
  rows: [..."87654321"],
  palette: Object.fromEntries([..."KQRBNPkqrbnp"].map((mark) => [mark, pieceName(pieceOf(mark))])),
  empty: ".",
  movable: true,
  options: { title: "Castling", names: RIGHTS },
  picture: (mark) => html`<svg viewBox="0 0 40 40"><use href="#${pieceOf(mark)}"></use></svg>`,

  read(position) {
    const [placement = "", turn, rights = ""] = position.trim().split(/\s+/);
    const squares = placement.replace(/[1-8]/g, (gap) => ".".repeat(Number(gap)));
    if (!/^([.pnbrqk]{8}\/){7}[.pnbrqk]{8}$/i.test(squares)) return null;
    return {
      marks: [...squares.replaceAll("/", "")],
      turn: turn === "b" ? 1 : 0,
      options: [...rights],
    };
  },

  /** No move led to such a position, so it has no en passant square and its counters start anew. */
  write({ marks, turn, options }) {
    const ranks = marks.join("").match(/.{8}/g) ?? [];
    const placement = ranks.join("/").replace(/\.+/g, (gap) => `${gap.length}`);
    const rights = Object.keys(RIGHTS).filter((right) => options.includes(right));
    return `${placement} ${"wb"[turn]} ${rights.join("") || "-"} - 0 1`;
  },
};
