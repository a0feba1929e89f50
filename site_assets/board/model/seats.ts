// Who plays each side of a board.

import type { Side } from "../../views/view.ts";

export interface Seat {
  /** A player's name, or null for a person. The rest is kept for when a player sits down. */
  player: string | null;
  /** Null for the player's own. */
  evaluation: string | null;
  level: number | null;
  /** The thinking time, or null when a level is chosen instead. */
  timeMs: number | null;
  /** The nodes for a move, when they are chosen in place of either. */
  nodes?: number;
}

/** What the reader can change without starting a new game. */
export interface Choices {
  seats: [Seat, Seat];
  /** The side that the board faces: the reader's, when they play the computer. */
  side: Side;
  seed: number;
}

export const SIDES: readonly Side[] = [0, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isPerson({ seats }: Choices, side: Side): boolean {
  return seats[side].player === null;
}

export function people(choices: Choices): Side[] {
  return SIDES.filter((side) => isPerson(choices, side));
}

/** The reader's side, if they play one side against the computer. */
export function readerSide(choices: Choices): Side | undefined {
  const sides = people(choices);
  return sides.length === 1 ? sides[0] : undefined;
}

export function swapped({ seats, side, seed }: Choices): Choices {
  return { seats: [seats[1], seats[0]], side: otherSide(side), seed };
}

export function withSeat(choices: Choices, side: Side, changes: Partial<Seat>): Choices {
  const seats: Choices["seats"] = [...choices.seats];
  seats[side] = { ...seats[side], ...changes };
  const changed = { ...choices, seats };
  return { ...changed, side: readerSide(changed) ?? choices.side };
}
