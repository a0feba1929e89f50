// Checks what a page passes to assets/engine.js, and puts it in the engine's terms.

import { EngineError } from "../errors.ts";
import type { Question } from "./types.ts";

const SEARCH_KEYS = ["game", "position", "moves", "player", "depth", "timeMs", "signal"];
const BOARD_KEYS = ["board", "isBlackTurn", "legalMoves"];
const MARKS = new Map([
  [-1, "X"],
  [1, "O"],
  [0, "-"],
]);
const COLUMNS = "abcdefgh";

export function demand(met: unknown, name: string, rule: string, value: unknown): asserts met {
  if (met) return;
  const plain = typeof value !== "object" || value === null;
  const shown = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
  throw new EngineError("input", `${name} must be ${rule}${plain ? `, not ${shown}` : ""}.`);
}

/** An object's entries, without the null ones. A misspelt key is an error. */
export function readOptions(given: unknown, keys: string[]): Record<string, unknown> {
  const isObject = typeof given === "object" && given !== null && !Array.isArray(given);
  demand(isObject, "The argument", "an object", given);
  for (const key of Object.keys(given)) {
    demand(keys.includes(key), "An option", `one of ${keys.join(", ")}`, key);
  }
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

function listOf<T>(
  value: unknown,
  fits: (item: unknown) => boolean,
  length?: number,
): value is T[] {
  return (
    Array.isArray(value) && [...value].every(fits) && value.length === (length ?? value.length)
  );
}

function readBoard({ board, isBlackTurn, legalMoves }: Record<string, unknown>) {
  const isRow = (row: unknown) => listOf(row, (cell) => MARKS.has(cell as number), 8);
  demand(listOf<number[]>(board, isRow, 8), "board", "8 rows of 8, each -1, 0 or 1", board);
  demand(typeof isBlackTurn === "boolean", "isBlackTurn", "true or false", isBlackTurn);
  const isSquare = (move: unknown) => listOf(move, (index) => isWhole(index, 0, 7), 2);
  demand(
    legalMoves === undefined || listOf<[number, number]>(legalMoves, isSquare),
    "legalMoves",
    "a list of [row, col], each from 0 to 7",
    legalMoves,
  );
  const cells = board.flat().map((cell) => MARKS.get(cell));
  return {
    start: `${cells.join("")} ${isBlackTurn ? "X" : "O"}`,
    only: legalMoves?.map(([row, column]) => `${COLUMNS[column]}${row + 1}`),
  };
}

export function squareOf(move: string): { r: number; c: number } {
  return { r: Number(move[1]) - 1, c: COLUMNS.indexOf(move.charAt(0)) };
}

/** The rules are the engine's to check. This checks only that each value is of the right kind. */
export function readSearch(given: unknown) {
  const options = readOptions(given, [...SEARCH_KEYS, ...BOARD_KEYS]);
  const asGrid = BOARD_KEYS.some((key) => options[key] !== undefined);
  const {
    game = asGrid ? "othello" : undefined,
    position,
    player,
    depth,
    timeMs,
    signal,
  } = options;
  const moves =
    typeof options.moves === "string" ? (options.moves.match(/\S+/g) ?? []) : (options.moves ?? []);
  demand(typeof game === "string", "game", "the name of a game", game);
  demand(position === undefined || typeof position === "string", "position", "text", position);
  const isText = (move: unknown) => typeof move === "string";
  demand(listOf<string>(moves, isText), "moves", "a list of moves as text", moves);
  demand(player === undefined || typeof player === "string", "player", "a name", player);
  const isDepth = depth === undefined || isWhole(depth, 1, Number.MAX_SAFE_INTEGER);
  demand(isDepth, "depth", "a whole number from 1 up", depth);
  demand(
    timeMs === undefined || (typeof timeMs === "number" && timeMs > 0 && timeMs < Infinity),
    "timeMs",
    "a positive number",
    timeMs,
  );
  demand(signal === undefined || signal instanceof AbortSignal, "signal", "an AbortSignal", signal);
  if (asGrid) {
    demand(game === "othello", "With a board, game", '"othello"', game);
    const alone = position === undefined && moves.length === 0;
    demand(alone, "With a board, position and moves", "left out", options);
  }
  const { start, only } = asGrid ? readBoard(options) : { start: position, only: undefined };
  const question: Question = { game, start, moves: [...moves], player, depth, time_ms: timeMs };
  return { question, only, signal, asGrid };
}
