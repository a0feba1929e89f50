// What a board needs to know to show Othello.

import { html } from "lit";
import type { Scene, View } from "../view.ts";
import "./othello-view.ts";

const SIDES = ["Black", "White"] as const;

const HOW_TO_PLAY = [
  "Black moves first. Put a disc on an empty square so that it traps an unbroken line of your opponent's discs against another of yours: along a row, a column or a diagonal. Every disc that it traps turns to your colour.",
  "Each move must turn at least one disc. The squares that do are marked. If you have none you must pass, and the board does that for you.",
  "The game ends when neither side can move. Whoever has more discs wins.",
];

function discs(details: Scene["details"]): number[] {
  return (details?.discs as number[] | undefined) ?? [];
}

export const view: View = {
  sides: SIDES,
  sideToMove: (position) => (position.trim().toUpperCase().endsWith(" O") ? 1 : 0),
  positionName: "64 of X, O or -, then the mover",
  composer: async () => (await import("./composer.ts")).composer,
  moveExample: "a square, like f5",
  passMove: "pass",
  rotates: false,
  firstRowOnTop: true,
  howToPlay: HOW_TO_PLAY,
  draw: (scene, onPick) => html`<othello-view .scene=${scene} .onPick=${onPick}></othello-view>`,
  tally: ({ details }) =>
    html`${SIDES.map(
      (name, side) =>
        html`<span class="othello-count" data-side=${side}>${name} <b>${discs(details)[side]}</b></span> `,
    )}`,
  counts: discs,
};
