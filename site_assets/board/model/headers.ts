// A game's headers: what they say, and which of them stay true once the reader plays on.

import type { View } from "../../views/view.ts";

export type Headers = Record<string, string>;

const PGN_TAGS = ["White", "Black"] as const;
const ABOUT_THE_END = ["Result", "Termination", "PlyCount"];

/** By side. PGN knows only White and Black, so in a game of other sides the first is White. */
export function playerTags({ sides }: View): readonly [string, string] {
  return PGN_TAGS.every((tag) => sides.includes(tag)) ? sides : PGN_TAGS;
}

/** A header's text, unless it is missing or only PGN's question marks. */
export function header(headers: Headers, name: string): string {
  const text = headers[name] ?? "";
  return /^[?.*\s]*$/.test(text) ? "" : text;
}

export function namedPlayers(headers: Headers): string[] {
  return PGN_TAGS.map((tag) => header(headers, tag)).filter(Boolean);
}

/** The headers of a game that is cut short. */
export function openEnded(headers: Headers): Headers {
  const kept = Object.entries(headers).filter(([name]) => !ABOUT_THE_END.includes(name));
  return Object.fromEntries(kept);
}

/** The headers of a game that is played on, and so is no longer the game of those it names. */
export function playedOn(headers: Headers): Headers {
  const names = namedPlayers(headers).join(" and ");
  return names ? { Event: `A line tried in the game of ${names}` } : openEnded(headers);
}

/** Who played an imported game, where and when, and how it ended. */
export function caption(headers: Headers, view: View): string {
  const names = playerTags(view).map((tag) => header(headers, tag));
  const players = names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
  const facts = ["Event", "Date", "Result"].map((name) =>
    header(headers, name).replaceAll(".??", ""),
  );
  return [players, ...facts].filter(Boolean).join(" · ");
}
