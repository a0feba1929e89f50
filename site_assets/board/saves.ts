// Keeps one board's game in localStorage, and never destroys a save that it cannot read.

import { messageOf } from "../runtime/errors.ts";
import { type Choice, isChoice } from "./cost.ts";
import { type Game, movesOf } from "./engine.ts";
import { ATTRIBUTES, type Choices, EXTRA_ATTRIBUTES, type Setup } from "./setup.ts";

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

/** A board is known by its id, or else by its attributes and its place among identical boards. */
export function saveKey(board: Element): string {
  const describe = (element: Element) =>
    [
      ...ATTRIBUTES.map((name) => element.getAttribute(name)),
      ...EXTRA_ATTRIBUTES.flatMap((name) => element.getAttribute(name) ?? []),
    ].join();
  const twins = [...document.querySelectorAll(`${board.localName}:not([id])`)].filter(
    (other) => describe(other) === describe(board),
  );
  const page = location.pathname.replace(/index\.html$/, "");
  return `ply-by-ply:board:${page}#${board.id || describe(board) + twins.indexOf(board)}`;
}

/** Costs only describe a game, so one that is damaged or names another move is just left out. */
function parseCosts(stored: unknown, moves: unknown[]): Map<number, Choice> {
  const entries = Object.entries({ ...(stored as object) }).flatMap(([ply, cost]) =>
    isChoice(cost) && cost.move === moves[Number(ply)] ? [[Number(ply), cost] as const] : [],
  );
  return new Map(entries);
}

function parse(text: string, setup: Setup): Save {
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

export class SaveSlot {
  private usable = true;

  constructor(
    private readonly key: string,
    private readonly setup: Setup,
    private readonly report: (problem: string) => void,
  ) {}

  read(): Save | null {
    const text = this.withStorage((storage) => storage.getItem(this.key));
    if (text === null) return null;
    try {
      return parse(text, this.setup);
    } catch (error) {
      this.setAside(text, messageOf(error));
      return null;
    }
  }

  write(game: Game, board: number | null, choices: Choices, costs: Map<number, Choice>): void {
    const saved = {
      version: VERSION,
      game: this.setup.game,
      start: game.start,
      moves: movesOf(game),
      position: game.position,
      ...(board !== null && { board }),
      ...choices,
      costs: Object.fromEntries(costs),
    };
    this.withStorage((storage) => storage.setItem(this.key, JSON.stringify(saved)));
  }

  /** Move a save that cannot be restored out of the next game's way. */
  setAside(text: string, cause: string): void {
    this.withStorage((storage) => {
      let copy = 1;
      while (storage.getItem(`${this.key}:aside:${copy}`) !== null) copy++;
      storage.setItem(`${this.key}:aside:${copy}`, text);
      storage.removeItem(this.key);
      this.report(
        `Your saved game could not be restored: ${cause.replace(/\.$/, "")}. ` +
          "It is kept aside in this browser's storage, and this is a new game.",
      );
    });
  }

  private withStorage<T>(use: (storage: Storage) => T): T | null {
    if (!this.usable) return null;
    try {
      return use(localStorage);
    } catch {
      this.usable = false;
      this.report(
        "This browser's storage is blocked or full. You can play, but the game will not be saved.",
      );
      return null;
    }
  }
}
