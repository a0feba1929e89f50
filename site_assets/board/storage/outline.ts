// What can be told about a saved game without the engine: enough to compare two, and to name one.

import { HUMAN } from "../model/roster.ts";
import { parseSave } from "../model/saves.ts";
import type { Setup } from "../model/setup.ts";

export interface Outline {
  start: string;
  /** With those that were undone. */
  moves: string[];
  headers: Record<string, string>;
  /** Its headers and comments as one text, which is empty if it has none. */
  notes: string;
  /** Whether it is a new game as the board deals it, with at most the computer's opening move. */
  blank: boolean;
}

/** Null for a save that this version cannot read. */
export function outlineOf(text: string | null, setup: Setup): Outline | null {
  if (text === null) return null;
  try {
    const { start, moves, headers, comments, board, movers } = parseSave(text, setup).state.line;
    const notes = Object.entries({ ...headers, ...comments }).join();
    const dealt = start === setup.position || board !== null;
    const opening = (movers[0] ?? HUMAN) === HUMAN ? 0 : 1;
    return { start, moves, headers, notes, blank: dealt && !notes && moves.length <= opening };
  } catch {
    return null;
  }
}

/** Whether one save holds all that another does: the same game, as far or further. */
export function covers(whole: string | null, part: string | null, setup: Setup): boolean {
  if (part === null || part === whole) return true;
  const [long, short] = [outlineOf(whole, setup), outlineOf(part, setup)];
  if (!long || !short) return short?.blank ?? false;
  const sameStart = long.start === short.start && (!short.notes || short.notes === long.notes);
  return short.blank || (sameStart && short.moves.every((move, ply) => move === long.moves[ply]));
}
