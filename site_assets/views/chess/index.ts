// Chess's entry in the registry of views.

import { html } from "lit";
import type { View } from "../view.ts";
import "./chess-view.ts";

export const chessView: View = {
  sides: ["White", "Black"],
  sideToMove: (position) => (position.trim().split(/\s+/)[1] === "b" ? 1 : 0),
  positionName: "FEN",
  moveExample: "Nf3 or g1f3",
  rotates: true,
  firstRowOnTop: false,
  draw: (scene, onPick) => html`<chess-view .scene=${scene} .onPick=${onPick}></chess-view>`,
};
