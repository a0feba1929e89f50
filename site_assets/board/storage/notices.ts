// What a board says when it puts a game aside, cannot save, or is given a bad link.

import type { Kept } from "./kept.ts";

export interface Notice {
  text: string;
  /** Whether something went wrong. */
  grave: boolean;
  /** The game that it is about. */
  kept?: Kept;
}

export const NOT_SAVED =
  "This browser's storage is blocked or full. You can play, but the game will not be saved.";

const WHERE = {
  aside: "It is kept aside.",
  "in place":
    "This browser's storage is too full for a copy, so it stays where it is, " +
    "and the game on the board will not be saved.",
  "in memory": "This browser's storage is blocked or full, so it lasts until you leave this page.",
};

/** A cause as the end of a sentence. It may quote a link or a save, so its length is bounded. */
function clause(cause: string): string {
  const reason = cause.replace("the saved game cannot be replayed: ", "");
  return `${reason.slice(0, 400).replace(/\.$/, "")}.`;
}

export function keptNotice(kept: Kept, cause: string, where: keyof typeof WHERE): Notice {
  const faults: Record<string, string> = {
    unreadable: `Your saved game could not be restored: ${clause(cause)}`,
    tab: "Another tab saved a different game on this board.",
  };
  const fault = faults[kept.reason];
  const text = `${fault ?? "The previous game has left the board."} ${WHERE[where]}`;
  return { text, kept, grave: Boolean(fault) || where !== "aside" };
}

export function badLink(cause: string): Notice {
  const text = `The link could not be opened: ${clause(cause)} Your own game is unchanged.`;
  return { text, grave: true };
}
