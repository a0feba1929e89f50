// What a board's save holds, and how it is read back.

import type { Choice } from "../../runtime/choice.ts";
import { budgetsOf, isTime, levelsFor } from "./limits.ts";
import type { GameRecord, Line } from "./line.ts";
import { HUMAN, moverName } from "./roster.ts";
import { type Choices, otherSide, readerSide, type Seat } from "./seats.ts";
import type { Setup } from "./setup.ts";
import { type State, TABS } from "./state.ts";

const VERSION = 1;

type Stored = Record<string, unknown>;

export interface Save {
  /** The stored JSON, for the engine to restore. */
  text: string;
  /** To draw while Python loads. */
  position: string;
  state: State;
  /** Whether it is only a game, as a link gives one, with no word on who plays it. */
  bare: boolean;
}

/** Where a board's save is kept. */
export interface SaveStore {
  /** The save, as `parse` reads it. One that makes it throw is set aside. */
  read<T>(parse: (text: string) => T): T | null;
  write(text: string): void;
  /** Move a save that cannot be restored out of the way. The next read finds what comes after. */
  setAside(text: string, cause: string): void;
  /** Keep the game that the reader is leaving for another. "viewed": no person moved in it here. */
  leaveGame(reason: "left" | "finished" | "viewed"): void;
}

function fields(stored: unknown): Stored {
  return { ...(stored as Stored) };
}

function isMoves(stored: unknown): stored is string[] {
  return Array.isArray(stored) && stored.every((move) => typeof move === "string");
}

function wholeNumber(stored: unknown): number | null {
  return Number.isSafeInteger(stored) && Number(stored) >= 0 ? Number(stored) : null;
}

function texts(stored: unknown): Record<string, string> {
  const entries = Object.entries(fields(stored)).filter(([, text]) => typeof text === "string");
  return Object.fromEntries(entries) as Record<string, string>;
}

function isChoice(value: unknown): value is Choice {
  const { move, score, depth, nodes, timeMs, workers, line } = { ...(value as Choice) };
  return (
    Array.isArray(line) &&
    [move, score ?? "", ...line].every((text) => typeof text === "string") &&
    [depth, nodes, timeMs, workers].every((number) => Number.isFinite(number) && number >= 0)
  );
}

/** Costs only describe a game, so one that is damaged or names another move is just left out. */
function parseCosts(stored: unknown, moves: string[]): Line["costs"] {
  const entries = Object.entries(fields(stored)).filter(
    ([ply, cost]) => isChoice(cost) && cost.move === moves[Number(ply)],
  );
  return Object.fromEntries(entries) as Record<number, Choice>;
}

function parseLine(saved: Stored): Line {
  const { start, moves, undone = [] } = saved;
  if (typeof start !== "string") throw new Error("it has no starting position");
  if (!isMoves(moves) || !isMoves(undone)) throw new Error("it has no list of moves");
  const all = [...moves, ...undone];
  return {
    start,
    moves: all,
    end: moves.length,
    at: Math.min(moves.length, wholeNumber(saved.at) ?? moves.length),
    board: wholeNumber(saved.board),
    headers: texts(saved.headers),
    comments: texts(saved.comments),
    costs: parseCosts(saved.costs, all),
    movers: texts(saved.movers),
  };
}

/** Who moved, in a save that does not say. If it has headers, its first moves were imported. */
function likelyMovers(line: Line, { seats }: Choices, setup: Setup): Line["movers"] {
  const imported = Object.keys(line.headers).length > 0;
  const firstHere = imported ? Math.min(...Object.keys(line.costs).map(Number)) - 1 : 0;
  const opener = setup.view.sideToMove(line.start);
  const movers = line.moves.flatMap((move, ply) => {
    if (ply < firstHere || move === setup.view.passMove) return [];
    const seat = seats[ply % 2 === 0 ? opener : otherSide(opener)];
    const computer = seat.player === null ? "Computer" : moverName(setup, seat);
    return [[ply, line.costs[ply] ? computer : HUMAN]];
  });
  return Object.fromEntries(movers);
}

/** A choice that the page no longer offers gives way to the default; the game is still good. */
function parseChoices(saved: Stored, setup: Setup): Choices {
  const defaults = setup.choices;
  const seed = wholeNumber(saved.seed) ?? defaults.seed;
  if (!Array.isArray(saved.seats)) return { ...defaults, seed };
  const usual = defaults.seats[otherSide(defaults.side)];
  const seat = (stored: unknown): Seat => {
    const { player, evaluation, level, timeMs, nodes } = fields(stored);
    const offered = [null, ...setup.opponents].includes(player as string);
    const judge = setup.full && Object.hasOwn(setup.evaluations, `${evaluation}`);
    return {
      player: offered ? (player as Seat["player"]) : usual.player,
      evaluation: judge ? `${evaluation}` : usual.evaluation,
      level: levelsFor(setup, `${player}`).find((each) => each === level) ?? usual.level,
      timeMs: timeMs === null || isTime(setup, timeMs) ? timeMs : usual.timeMs,
      ...(budgetsOf(setup).includes(nodes as number) && { nodes: nodes as number }),
    };
  };
  const side = saved.side === 0 || saved.side === 1 ? saved.side : defaults.side;
  const choices: Choices = { seats: [seat(saved.seats[0]), seat(saved.seats[1])], side, seed };
  return { ...choices, side: readerSide(choices) ?? side };
}

/** Throws an error that says what is wrong with the text. */
export function parseSave(text: string, setup: Setup): Save {
  let saved: Stored;
  try {
    saved = fields(JSON.parse(text));
  } catch {
    throw new Error("it is not valid JSON");
  }
  const { version, game, position } = saved;
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`a newer version of this site saved it, in format ${version}`);
  }
  if (version !== VERSION) throw new Error("it has no format version");
  if (game !== setup.game) throw new Error(`it is not a game of ${setup.game}`);
  const [line, choices] = [parseLine(saved), parseChoices(saved, setup)];
  const bare = !Array.isArray(saved.seats);
  const state: State = {
    line: bare || saved.movers ? line : { ...line, movers: likelyMovers(line, choices, setup) },
    choices,
    paused: saved.paused === true,
    borrowedSide: saved.borrowedSide === true,
    flipped: saved.flipped === true,
    overlay: typeof saved.overlay === "boolean" ? saved.overlay : undefined,
    tab: TABS.find((tab) => tab === saved.tab) ?? "Moves",
  };
  return {
    text,
    state,
    bare,
    position: typeof position === "string" ? position : state.line.start,
  };
}

function storedLine({ start, moves, end, board, ...rest }: Line) {
  const numbered = board !== null && { board };
  return { start, moves: moves.slice(0, end), undone: moves.slice(end), ...numbered, ...rest };
}

/** A save of only a game, as a link gives one. */
export function bareSaveText(game: string, record: GameRecord, position: string): string {
  return JSON.stringify({ version: VERSION, game, ...record, position });
}

export function saveText(game: string, state: State, position: string): string {
  const { line, choices, ...rest } = state;
  return JSON.stringify({
    version: VERSION,
    game,
    ...storedLine(line),
    position,
    ...choices,
    ...rest,
  });
}
