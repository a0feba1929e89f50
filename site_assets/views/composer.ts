// What a view provides so that a position can be set up by hand. It only reads and writes text:
// whether the position is a possible one is for the engine to say.

import type { TemplateResult } from "lit";
import type { Side } from "./view.ts";

export interface Draft {
  /** One character for each square, row by row from the top left. */
  marks: string[];
  turn: Side;
  /** The keys of the options that are ticked. */
  options: string[];
}

export interface Composer {
  /** The columns' names from the left, and the rows' from the top. Together they name a square. */
  columns: string[];
  rows: string[];
  /** The name of each thing that a square can hold, by its mark. Typing the mark places it. */
  palette: Record<string, string>;
  /** The mark of an empty square, in a game that has them. */
  empty?: string;
  /** Whether the things are pieces to drag about, and not paint to spread. */
  movable?: boolean;
  /** Tick boxes, such as castling rights: their heading, and each one's name by its key. */
  options?: { title: string; names: Record<string, string> };
  picture(mark: string): TemplateResult;
  /** Null for a text that cannot be drawn. */
  read(position: string): Draft | null;
  write(draft: Draft): string;
}
