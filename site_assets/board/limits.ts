// What bounds the computer's search: a level or a thinking time, and never both.

import type { Choices, Setup } from "./setup.ts";

export type Limit = { kind: "level" | "time"; value: number };

/** Every limit that a board offers, levels first. */
export function limitsOf({ levels, times }: Setup): Limit[] {
  return [
    ...levels.map((value): Limit => ({ kind: "level", value })),
    ...times.map((value): Limit => ({ kind: "time", value })),
  ];
}

/** Whether the chosen opponent takes any notice of this kind of limit. */
export function heeds(setup: Setup, { opponent }: Choices, kind: Limit["kind"]): boolean {
  const player = setup.players[opponent ?? ""];
  return Boolean(kind === "time" ? player?.hasClock : player?.hasDepth);
}

/** The reader's choice if the opponent heeds it, else the other kind, else none. */
export function limitInForce(setup: Setup, choices: Choices): Limit | null {
  const candidates = [
    { kind: "time", value: choices.timeMs },
    { kind: "level", value: choices.level },
    { kind: "time", value: setup.timeMs },
  ] as const;
  for (const { kind, value } of candidates) {
    if (value !== null && heeds(setup, choices, kind)) return { kind, value };
  }
  return null;
}
