// What a board's save holds, and how it is read back.

import { type Choice, isChoice } from "./cost.ts";
import { type Game, movesOf } from "./engine.ts";
import type { Choices, Setup } from "./setup.ts";

const VERSION = 1;

export interface Save {
  /** The stored JSON, for the engine to restore. */
  text: string;
  /** To draw while Python loads. */
  position: string;
  /** The number of the board that the game was dealt on. */
  board: number | null;
  choices: Choices;
  /** The computer's choices, by the index of the ply that each made. */
  costs: Map<number, Choice>;
}

/** Costs only describe a game, so one that is damaged or names another move is just left out. */
function parseCosts(stored: unknown, moves: unknown[]): Map<number, Choice> {
  const entries = Object.entries({ ...(stored as object) }).flatMap(([ply, cost]) =>
    isChoice(cost) && cost.move === moves[Number(ply)] ? [[Number(ply), cost] as const] : [],
  );
  return new Map(entries);
}

/** Throws an error that says what is wrong with the text. */
export function parseSave(text: string, setup: Setup): Save {
  let saved: Record<string, unknown>;
  try {
    saved = { ...JSON.parse(text) };
  } catch {
    throw new Error("it is not valid JSON");
  }
  const { version, game, start, moves, position, side, opponent, level, timeMs, seed } = saved;
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`a newer version of this site saved it, in format ${version}`);
  }
  if (version !== VERSION) throw new Error("it has no format version");
  if (game !== setup.game) throw new Error(`it is not a game of ${setup.game}`);
  if (typeof start !== "string") throw new Error("it has no starting position");
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== "string")) {
    throw new Error("it has no list of moves");
  }
  // A choice that the page no longer offers gives way to the default; the game is still good.
  const defaults = setup.choices;
  const choices = {
    side: side === 0 || side === 1 ? side : defaults.side,
    opponent: setup.opponents.find((each) => each === opponent) ?? defaults.opponent,
    level: setup.levels.find((each) => each === level) ?? defaults.level,
    timeMs:
      timeMs === null ? null : (setup.times.find((each) => each === timeMs) ?? defaults.timeMs),
    seed: Number.isSafeInteger(seed) ? Number(seed) : defaults.seed,
  };
  const costs = parseCosts(saved.costs, moves);
  const board = Number.isSafeInteger(saved.board) ? Number(saved.board) : null;
  return { text, board, choices, costs, position: typeof position === "string" ? position : start };
}

export function saveText(setup: Setup, game: Game, kept: Omit<Save, "text" | "position">): string {
  return JSON.stringify({
    version: VERSION,
    game: setup.game,
    start: game.start,
    moves: movesOf(game),
    position: game.position,
    ...(kept.board !== null && { board: kept.board }),
    ...kept.choices,
    costs: Object.fromEntries(kept.costs),
  });
}
