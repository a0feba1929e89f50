// What a board needs to know to show Filler.

import { html, nothing } from "lit";
import type { Scene, View } from "../view.ts";
import { COLOURS, type Details, SIDES } from "./colours.ts";
import "./filler-view.ts";

function cells(details: Details = {}): number[] {
  return details.cells ?? [];
}

function tally({ details }: Scene) {
  const { colours }: Details = details ?? {};
  return html`${SIDES.map(
    (name, side) =>
      html`<span class="filler-count">
        <span data-colour=${colours?.[side] ?? nothing}><i class="filler-symbol"></i></span>
        ${name} <b>${cells(details)[side]}</b>
      </span> `,
  )}`;
}

const HOW_TO_PLAY = [
  "Player 1 starts from the bottom left corner and moves first. Player 2 starts from the top right.",
  "On your turn, pick any colour but the two that the players have now. Your territory turns that colour, and takes every free cell of that colour that it touches along an edge.",
  "The game ends when no cell is free, or after ten moves in a row that take nothing. Whoever has more cells wins.",
  "Each button says how many cells it would take. Point at it, or tab to it, to see which. Once you have clicked the board or tabbed to it, the keys 1 to 6 pick a colour.",
  "An enclosed cell is a free one that only one player can still reach. It counts in the score once it is taken.",
];

export const view: View = {
  sides: SIDES,
  sideToMove: (position) => (position.trim().split(/\s+/)[1] === "2" ? 1 : 0),
  positionName: "seven rows of r y g b p k, then the mover",
  composer: async () => (await import("./composer.ts")).composer,
  moveExample: "one of r y g b p k",
  rotates: false,
  firstRowOnTop: true,
  keys: Object.fromEntries(COLOURS.map(({ letter }, index) => [index + 1, letter])),
  overlayName: "Show enclosed cells",
  howToPlay: HOW_TO_PLAY,
  draw: (scene, onPick) => html`<filler-view .scene=${scene} .onPick=${onPick}></filler-view>`,
  tally,
  counts: cells,
  spokenScore: (details) => `Cells: ${cells(details).join(" to ")}`,
};
