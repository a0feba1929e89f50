// What bounds the computer's search: a level or a thinking time, and never both.

import type { Seat } from "./seats.ts";
import type { Setup } from "./setup.ts";

export type Limit = { kind: "level" | "time"; value: number };

/** The thinking times that can be typed on a full board. */
export const SHORTEST_MS = 100;
export const LONGEST_MS = 600_000;

/** Every limit in a lesson board's menu, levels first. */
export function limitsOf({ levels, times }: Setup): Limit[] {
  return [
    ...levels.map((value): Limit => ({ kind: "level", value })),
    ...times.map((value): Limit => ({ kind: "time", value })),
  ];
}

/** A full board also offers the depth at which the lessons meet a player. */
export function levelsFor({ full, levels, players }: Setup, player: string | null): number[] {
  const usual = players[player ?? ""]?.depth;
  return full && usual && !levels.includes(usual) ? [...levels, usual] : levels;
}

/** Whether a board offers this thinking time. */
export function isTime({ full, times }: Setup, ms: unknown): ms is number {
  if (typeof ms !== "number") return false;
  return times.includes(ms) || (full && ms >= SHORTEST_MS && ms <= LONGEST_MS);
}

/** Whether a seat's player takes any notice of this kind of limit. */
export function heeds(setup: Setup, seat: Seat, kind: Limit["kind"]): boolean {
  const player = setup.players[seat.player ?? ""];
  return Boolean(kind === "time" ? player?.hasClock : player?.hasDepth);
}

/** The reader's choice if the player heeds it, else the other kind, else none. */
export function limitInForce(setup: Setup, seat: Seat): Limit | null {
  const candidates = [
    { kind: "time", value: seat.timeMs },
    { kind: "level", value: seat.level },
    { kind: "time", value: setup.timeMs },
  ] as const;
  for (const { kind, value } of candidates) {
    if (value !== null && heeds(setup, seat, kind)) return { kind, value };
  }
  return null;
}

export function limitedTo({ kind, value }: Limit): Partial<Seat> {
  return kind === "time" ? { timeMs: value } : { level: value, timeMs: null };
}
