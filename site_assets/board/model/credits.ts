// Whose game is on a board: the names that it shows, and those that it exports.

import type { Side } from "../../views/view.ts";
import { type Headers, header, namedPlayers, playerTags } from "./headers.ts";
import { isFromElsewhere } from "./line.ts";
import { moverName, seatName } from "./roster.ts";
import { readerSide, SIDES } from "./seats.ts";
import type { Session } from "./session.ts";

/** Whether the game is still as a file or a link brought it. */
function isTheirs({ state: { line }, setup }: Session): boolean {
  return namedPlayers(line.headers).length > 0 || isFromElsewhere(line, setup.view.passMove);
}

export function shownName(session: Session, side: Side): string {
  const { state, setup } = session;
  if (isTheirs(session)) {
    return header(state.line.headers, playerTags(setup.view)[side]) || "Unnamed player";
  }
  return readerSide(state.choices) === side ? "You" : seatName(setup, state.choices.seats[side]);
}

/** All who have moved for a side on this board, listed as PGN lists a team. Or else its seat. */
function moversOf({ plies, state, setup }: Session, side: Side): string {
  const movers = plies.flatMap(
    (ply, index) => (ply.side === side && state.line.movers[index]) || [],
  );
  return [...new Set(movers)].sort().join(":") || moverName(setup, state.choices.seats[side]);
}

/** A game from elsewhere keeps its own headers. One played here gets its players and `date`. */
export function exportedHeaders(session: Session, date: string): Headers {
  const { headers } = session.record;
  if (isTheirs(session)) return { ...headers };
  const tags = playerTags(session.setup.view);
  const players = SIDES.map((side) => [tags[side], moversOf(session, side)]);
  return { ...headers, Date: date, ...Object.fromEntries(players) };
}
