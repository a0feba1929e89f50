// A game's moves, with how many of them stand and how many are on show.

import type { Choice } from "../../runtime/choice.ts";
import { type Headers, header, openEnded, playedOn } from "./headers.ts";

/** A game as a file or a link holds it. */
export interface GameRecord {
  start: string;
  moves: string[];
  /** As in PGN. The names of the sides, such as "White", give the players. */
  headers?: Headers;
  /** By the number of plies played before each. */
  comments?: Record<number, string>;
  /** The number of the board that this game was dealt on. */
  board?: number | null;
}

/** Always `at <= end <= moves.length`. */
export interface Line extends Required<GameRecord> {
  /** How many of the moves stand. The rest were undone, and can be redone. */
  end: number;
  /** How many are on the board. Fewer than `end` while the reader looks back. */
  at: number;
  /** The computer's choices, by the index of the ply that each made. */
  costs: Record<number, Choice>;
  /** Who chose each ply on this board. A forced pass has nobody, nor has a ply from elsewhere. */
  movers: Record<number, string>;
}

export function lineOf(record: GameRecord): Line {
  const { start, moves, headers = {}, comments = {}, board = null } = record;
  const { length } = moves;
  return { start, moves, headers, comments, board, end: length, at: length, costs: {}, movers: {} };
}

function before<T>(byPly: Record<number, T>, length: number): Record<number, T> {
  return Object.fromEntries(Object.entries(byPly).filter(([ply]) => Number(ply) < length));
}

/** The game as it stands, without what was undone. */
export function recordOf({ start, moves, end, headers, comments, board }: Line): GameRecord {
  return {
    start,
    moves: moves.slice(0, end),
    headers: end < moves.length ? openEnded(headers) : headers,
    comments: before(comments, end + 1),
    ...(board !== null && { board }),
  };
}

/** The result that an imported game gives for the moves that stand. It may have been resigned. */
export function recordedResult({ moves, end, headers }: Line): string {
  return end > 0 && end === moves.length ? header(headers, "Result") : "";
}

/** Whether the moves that stand all came from a file or a link. */
export function isFromElsewhere({ moves, end, movers }: Line, pass?: string): boolean {
  const chosen = moves.slice(0, end).some((move) => move !== pass);
  return chosen && Object.keys(before(movers, end)).length === 0;
}

/** A move from the position on show, in place of whatever followed it. */
export function extended(line: Line, move: string, mover: string, cost?: Choice): Line {
  const { at } = line;
  return {
    ...line,
    moves: [...line.moves.slice(0, at), move],
    end: at + 1,
    at: at + 1,
    headers: playedOn(line.headers),
    comments: before(line.comments, at + 1),
    costs: { ...before(line.costs, at), ...(cost && { [at]: cost }) },
    movers: { ...before(line.movers, at), [at]: mover },
  };
}

export function endingAt(line: Line, end: number): Line {
  return { ...line, end, at: end };
}

function beginsWith(line: Line, moves: string[]): boolean {
  return moves.every((move, ply) => move === line.moves[ply]);
}

/** Whether `next` gives up the game in `line`: for another, or for a move in place of one of its. */
export function displaces(next: Line, line: Line): boolean {
  // Moves that were undone are given up by any move, and count only against a fresh start.
  const wanted = next.moves.length > 0 ? line.moves.slice(0, line.end) : line.moves;
  return next.start !== line.start || !beginsWith(next, wanted);
}

/** Whether `next` lacks any move of `line`, even one that was undone, or any of its headers. */
export function loses(next: Line, line: Line): boolean {
  const changed = Object.entries(line.headers).some(([name, text]) => next.headers[name] !== text);
  return changed || !beginsWith(next, line.moves);
}
