// What every game's view is given and provides. A view draws; it knows no rules.

import type { TemplateResult } from "lit";
import type { Composer } from "./composer.ts";

/** 0 is the side that starts a game. */
export type Side = 0 | 1;

export interface Scene {
  position: string;
  /** The engine's `details()`: whatever else this game needs drawn. */
  details?: Record<string, unknown>;
  lastMove?: string | null;
  /** The moves that may be picked. With none, the view is only a picture. */
  legalMoves?: readonly string[];
  /** The side that sits at the bottom. */
  orientation?: Side;
  /** Whether a view that does not face either side is turned half round. */
  flipped?: boolean;
  /** A move to suggest. */
  hint?: string;
  /** The side that the reader plays against the computer. */
  reader?: Side;
  /** Whether the view's overlay is switched on. */
  overlay?: boolean;
}

export interface View {
  /** The sides' names, which the page needs before Python has loaded. */
  sides: readonly [string, string];
  /** The mover as written in a position, to face the board the right way while Python loads. */
  sideToMove(position: string): Side;
  /** The number of the move to be played, in a game whose positions say. */
  moveNumber?(position: string): number;
  /** What this game's position text is called. */
  positionName: string;
  /** Loads what is needed to set up a position by hand. Without it, a position is only typed. */
  composer?(): Promise<Composer>;
  /** Moves as a reader might type them. */
  moveExample: string;
  /** The move of a side that has no other, in a game that has one. The board plays it unasked. */
  passMove?: string;
  /** Whether the board turns round to put the reader's side at the bottom. */
  rotates: boolean;
  /** Whether row 1 is drawn at the top. */
  firstRowOnTop?: boolean;
  /** Moves by the key that plays each, while the focus is in the board. */
  keys?: Record<string, string>;
  /** The label of the overlay's switch, in a view that has one. */
  overlayName?: string;
  /** The rules in a few paragraphs. */
  howToPlay?: string[];
  /** A move's notation in words, where a screen reader would stumble over it. */
  spokenMove?(notation: string): string;
  /** What a screen reader adds to each move. */
  spokenScore?(details: Scene["details"]): string;
  /** What each side holds, in a game that is won on a count. */
  counts?(details: Scene["details"]): number[];
  /** Those counts, drawn for the panel. */
  tally?(scene: Scene): TemplateResult;
  /** A drawing that fills the width that it is given. As a picture, it is square. */
  draw(scene: Scene, onPick?: (move: string) => void): TemplateResult;
}
