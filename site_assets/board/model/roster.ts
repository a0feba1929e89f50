// What a board calls the course's players and evaluations.

import { capitalised } from "../../widget/text.ts";
import { limitInForce } from "./limits.ts";
import type { Seat } from "./seats.ts";
import type { Setup } from "./setup.ts";

/** Any other is known by its name in the engine. */
const PLAYERS: Record<string, string> = {
  first: "First move",
  alphabeta: "Alpha-beta",
};

const EVALUATIONS: Record<string, string> = {
  tapered: "Piece squares",
  discs: "Disc count",
  cells: "Cell count",
};

export function playerName(name: string): string {
  return PLAYERS[name] ?? capitalised(name);
}

export function evaluationName(name: string): string {
  return EVALUATIONS[name] ?? capitalised(name);
}

export function withLesson(name: string, entry: { lesson: number } | undefined): string {
  return entry ? `${name} (lesson ${`${entry.lesson}`.padStart(2, "0")})` : name;
}

/** Such as "Minimax · level 3". */
export function seatName(setup: Setup, seat: Seat): string {
  if (seat.player === null) return "Human";
  const limit = limitInForce(setup, seat);
  const parts = [
    playerName(seat.player),
    seat.evaluation && evaluationName(seat.evaluation).toLowerCase(),
    limit && (limit.kind === "level" ? `level ${limit.value}` : `${limit.value / 1000} s`),
  ];
  return parts.filter(Boolean).join(" · ");
}
