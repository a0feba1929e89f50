// A game's moves, with how many of them stand and how many are on show.

import type { Choice } from "../../runtime/choice.ts";

/** A game as a file or a link holds it. */
export interface GameRecord {
  start: string;
  moves: string[];
  /** As in PGN. The names of the sides, such as "White", give the players. */
  headers?: Record<string, string>;
  /** By the number of plies played before each. */
  comments?: Record<number, string>;
}

/** Always `at <= end <= moves.length`. */
export interface Line extends Required<GameRecord> {
  /** The number of the board that this game was dealt on. */
  board: number | null;
  /** How many of the moves stand. The rest were undone, and can be redone. */
  end: number;
  /** How many are on the board. Fewer than `end` while the reader looks back. */
  at: number;
  /** The computer's choices, by the index of the ply that each made. */
  costs: Record<number, Choice>;
}

/** Headers that are true only of the game as it was imported. */
const ABOUT_THE_END = ["Result", "Termination", "PlyCount"];

export function lineOf(record: GameRecord, board: number | null = null): Line {
  const { start, moves, headers = {}, comments = {} } = record;
  return { start, moves, headers, comments, board, end: moves.length, at: moves.length, costs: {} };
}

function before<T>(byPly: Record<number, T>, length: number): Record<number, T> {
  return Object.fromEntries(Object.entries(byPly).filter(([ply]) => Number(ply) < length));
}

function openEnded(headers: Line["headers"]): Line["headers"] {
  const kept = Object.entries(headers).filter(([name]) => !ABOUT_THE_END.includes(name));
  return Object.fromEntries(kept);
}

/** The game as it stands, without what was undone. */
export function recordOf({ start, moves, end, headers, comments }: Line): GameRecord {
  return {
    start,
    moves: moves.slice(0, end),
    headers: end < moves.length ? openEnded(headers) : headers,
    comments: before(comments, end + 1),
  };
}

/** A move from the position on show, in place of whatever followed it. */
export function extended(line: Line, move: string, cost?: Choice): Line {
  const { at } = line;
  return {
    ...line,
    moves: [...line.moves.slice(0, at), move],
    end: at + 1,
    at: at + 1,
    headers: openEnded(line.headers),
    comments: before(line.comments, at + 1),
    costs: { ...before(line.costs, at), ...(cost && { [at]: cost }) },
  };
}

export function endingAt(line: Line, end: number): Line {
  return { ...line, end, at: end };
}

/** Whether `next` gives up the game in `line`: for another, or to play on from an earlier move. */
export function displaces(next: Line, line: Line): boolean {
  if (line.at < line.end && next.end === line.at) return true;
  // Moves that were undone are given up by any move, and count only against a fresh start.
  const wanted = next.moves.length > 0 ? line.moves.slice(0, line.end) : line.moves;
  return wanted.some((move, ply) => next.start !== line.start || move !== next.moves[ply]);
}
