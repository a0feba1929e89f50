// Sets up an Othello position: discs to its text and back.

import { html } from "lit";
import type { Composer } from "../composer.ts";

export const composer: Composer = {
  columns: [..."abcdefgh"],
  rows: [..."12345678"],
  palette: { X: "black disc", O: "white disc" },
  empty: "-",
  picture: (mark) => html`<i class="composer-disc" data-mark=${mark}></i>`,

  read(position) {
    const [, squares, mover] =
      /^([XO-]{64})([XO]?)/.exec(position.replace(/\s/g, "").toUpperCase()) ?? [];
    return squares ? { marks: [...squares], turn: mover === "O" ? 1 : 0, options: [] } : null;
  },

  write: ({ marks, turn }) => `${marks.join("")} ${"XO"[turn]}`,
};
