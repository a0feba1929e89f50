// Othello's entry in the registry of views.

import { html } from "lit";
import type { Scene, View } from "../view.ts";
import "./othello-view.ts";

const SIDES = ["Black", "White"] as const;

function discs(details: Scene["details"]): number[] {
  return (details?.discs as number[] | undefined) ?? [];
}

export const othelloView: View = {
  sides: SIDES,
  sideToMove: (position) => (position.trim().toUpperCase().endsWith(" O") ? 1 : 0),
  positionName: "64 of X, O or -, then the mover",
  moveExample: "a square, like f5",
  passMove: "pass",
  rotates: false,
  firstRowOnTop: true,
  draw: (scene, onPick) => html`<othello-view .scene=${scene} .onPick=${onPick}></othello-view>`,
  tally: ({ details }) =>
    html`${SIDES.map(
      (name, side) =>
        html`<span class="othello-count" data-side=${side}>${name} <b>${discs(details)[side]}</b></span> `,
    )}`,
  counts: discs,
};
