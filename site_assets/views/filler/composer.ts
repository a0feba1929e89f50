// Sets up a Filler position: colours to its text and back.

import { html } from "lit";
import type { Composer } from "../composer.ts";
import { COLOURS, colourOf, HEIGHT, WIDTH } from "./colours.ts";

const CELLS = WIDTH * HEIGHT;

export const composer: Composer = {
  columns: [..."abcdefgh"],
  rows: [..."7654321"],
  palette: Object.fromEntries(
    COLOURS.map(({ letter, name, symbol }) => [letter, `${name} ${symbol}`]),
  ),
  picture: (mark) =>
    html`<span class="filler-swatch"><span data-colour=${mark}><i class="filler-symbol"></i></span></span>`,

  read(position) {
    const letters = [...position.replace(/[\s/]/g, "").toLowerCase()];
    const marks = letters.slice(0, CELLS);
    if (marks.length < CELLS || !marks.every(colourOf)) return null;
    return { marks, turn: letters[CELLS] === "2" ? 1 : 0, options: [] };
  },

  write({ marks, turn }) {
    const rows = Array.from({ length: HEIGHT }, (_, y) =>
      marks.slice(y * WIDTH, (y + 1) * WIDTH).join(""),
    );
    return `${rows.join("/")} ${turn + 1}`;
  },
};
