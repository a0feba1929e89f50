// What a board is and offers, which no game changes. board/attributes.ts reads it from the page.

import type { EvaluationEntry, PlayerEntry } from "course:catalog";
import type { View } from "../../views/view.ts";
import type { Choices } from "./seats.ts";

export interface Setup {
  game: string;
  lesson: number;
  view: View;
  /** Whether it is a Play page's board, with every opponent and with analysis. */
  full: boolean;
  /** Where the first game starts. It is empty if only the engine can deal that board. */
  position: string;
  /** Whether this game's boards are dealt by number. */
  dealt: boolean;
  /** The number of the first game's board, if it has one. */
  board: number | null;
  /** Whether the engine can estimate each side's chance. */
  hasOdds: boolean;
  /** Whether the engine can share a search among workers. */
  hasPool: boolean;
  opponents: string[];
  /** The player that gives hints: the lesson's strongest, if it judges positions at all. */
  adviser: string | null;
  players: Record<string, PlayerEntry>;
  evaluations: Record<string, EvaluationEntry>;
  levels: number[];
  /** The levels at which the lessons meet each player. */
  lessonLevels: Record<string, number[]>;
  times: number[];
  /** The page's own thinking time. */
  timeMs: number | null;
  choices: Choices;
}
