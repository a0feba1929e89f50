// What bounds the computer's search: a level, a thinking time or a number of nodes, and only one.

import type { Seat } from "./seats.ts";
import type { Setup } from "./setup.ts";

export type Limit = { kind: "level" | "time" | "nodes"; value: number };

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

/** A full board also offers the depths at which the lessons meet a player. */
export function levelsFor({ full, levels, lessonLevels }: Setup, player: string | null): number[] {
  const others = full ? (lessonLevels[player ?? ""] ?? []) : [];
  return [...new Set([...levels, ...others])].toSorted((a, b) => a - b);
}

/** A full board offers the numbers of nodes that the ladder rates. */
export function budgetsOf({ full }: Setup): number[] {
  return full ? [5000, 10_000, 25_000] : [];
}

/** Every limit in a full board's menu for a seat. */
export function strengthsFor(setup: Setup, seat: Seat): Limit[] {
  return [
    ...levelsFor(setup, seat.player).map((value): Limit => ({ kind: "level", value })),
    ...budgetsOf(setup).map((value): Limit => ({ kind: "nodes", value })),
    { kind: "time", value: seat.timeMs ?? setup.timeMs ?? SHORTEST_MS },
  ];
}

/** Whether a board offers this thinking time. */
export function isTime({ full, times }: Setup, ms: unknown): ms is number {
  if (typeof ms !== "number") return false;
  return times.includes(ms) || (full && ms >= SHORTEST_MS && ms <= LONGEST_MS);
}

/** Whether a seat's player takes any notice of this kind of limit. */
export function heeds(setup: Setup, seat: Seat, kind: Limit["kind"]): boolean {
  const player = setup.players[seat.player ?? ""];
  return Boolean(kind === "level" ? player?.hasDepth : player?.hasClock);
}

/** The reader's choice if the player heeds it, else another kind, else none. */
export function limitInForce(setup: Setup, seat: Seat): Limit | null {
  const candidates = [
    { kind: "nodes", value: seat.nodes ?? null },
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
  const field = { level: "level", time: "timeMs", nodes: "nodes" }[kind];
  return { timeMs: null, nodes: undefined, [field]: value };
}
