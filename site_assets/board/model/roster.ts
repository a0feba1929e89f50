// What a board calls the course's players and evaluations.

import catalog from "course:catalog";
import { capitalised } from "../../widget/text.ts";
import { type Limit, limitInForce } from "./limits.ts";
import names from "./names.json";
import type { Seat } from "./seats.ts";
import type { Setup } from "./setup.ts";

/** The ladder reads these too. Any other is known by its name in the engine. */
const PLAYERS: Record<string, string> = names.players;
const EVALUATIONS: Record<string, string> = names.evaluations;

/** Saves hold this, for a person's moves. */
export const HUMAN = "Human";

export function playerName(name: string): string {
  return catalog.titles?.[name] ?? PLAYERS[name] ?? capitalised(name);
}

export function evaluationName(name: string): string {
  return EVALUATIONS[name] ?? capitalised(name);
}

export function withLesson(name: string, entry: { lesson: number } | undefined): string {
  return entry ? `${name} (lesson ${`${entry.lesson}`.padStart(2, "0")})` : name;
}

export function limitName({ kind, value }: Limit): string {
  if (kind === "nodes") return `${value.toLocaleString("en")} nodes`;
  return kind === "level" ? `level ${value}` : `${value / 1000} s`;
}

/** Such as "Minimax · level 3". */
export function seatName(setup: Setup, seat: Seat): string {
  if (seat.player === null) return HUMAN;
  const limit = limitInForce(setup, seat);
  const parts = [
    playerName(seat.player),
    seat.evaluation && evaluationName(seat.evaluation).toLowerCase(),
    limit && limitName(limit),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The same, as a file has it. */
export function moverName(setup: Setup, seat: Seat): string {
  return seatName(setup, seat).replaceAll(" ·", ",");
}
