// Reads a board's attributes, with the defaults from its lesson's manifest.

import catalog, { type BoardEntry, type PlayerEntry } from "course:catalog";
import { lessonEntry } from "../runtime/downloads.ts";
import { type Side, type View, viewFor } from "../views/index.ts";

export const ATTRIBUTES = ["game", "lesson", "position", "side", "level", "seed", "opponent"];
/** These join a board's name in storage only where they are set, so other boards keep theirs. */
export const EXTRA_ATTRIBUTES = ["time-ms", "evaluation", "board"];

const THINKING_TIMES_MS = [100, 300, 1000, 3000, 10_000];

/** What the reader can change without starting a new game. */
export interface Choices {
  side: Side;
  /** A player's name, or null when people play both sides. */
  opponent: string | null;
  level: number | null;
  /** The thinking time, or null when the reader has chosen a level instead. */
  timeMs: number | null;
  seed: number;
}

export interface Setup {
  game: string;
  lesson: number;
  view: View;
  /** Where the first game starts. It is empty if only the engine can deal that board. */
  position: string;
  /** Whether this game's boards are dealt by number. */
  dealt: boolean;
  /** The number of the first game's board, if it has one. */
  board: number | null;
  /** Whether the engine can estimate each side's chance. */
  hasOdds: boolean;
  opponents: (string | null)[];
  players: Record<string, PlayerEntry>;
  evaluation: string | null;
  levels: number[];
  times: number[];
  /** The page's own thinking time. */
  timeMs: number | null;
  choices: Choices;
}

function wholeNumber(element: Element, name: string, least: number): number | null {
  const text = element.getAttribute(name);
  if (text === null) return null;
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new Error(`The board's ${name} must be a whole number from ${least} up, not "${text}".`);
}

function sideNamed(text: string, view: View): Side {
  const names = view.sides.map((name) => name.toLowerCase());
  if (text === "0" || text.toLowerCase() === names[0]) return 0;
  if (text === "1" || text.toLowerCase() === names[1]) return 1;
  throw new Error(`The board's side must be ${names.join(" or ")}, not "${text}".`);
}

function including<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list : [...list, item];
}

function readLimits(element: Element, board: BoardEntry | undefined) {
  const ownLevel = wholeNumber(element, "level", 1);
  const ownTime = wholeNumber(element, "time-ms", 1);
  const level = ownLevel ?? board?.level ?? board?.levels?.[0] ?? null;
  const timeMs = ownTime ?? board?.timeMs ?? null;
  const menu = (usual: number[], chosen: number | null) =>
    chosen === null ? [] : including(usual, chosen).toSorted((a, b) => a - b);
  return {
    offered: {
      levels: menu(board?.levels ?? [], level),
      times: menu(THINKING_TIMES_MS, timeMs),
      timeMs,
    },
    // A level on the element outranks a time that only the manifest gives.
    chosen: { level, timeMs: ownLevel === null ? timeMs : ownTime },
  };
}

function readStart(element: Element, game: string) {
  const deals = catalog.deals[game];
  const position = element.getAttribute("position");
  const board = wholeNumber(element, "board", 0);
  if (board !== null && !deals) throw new Error(`A game of ${game} has no board number.`);
  if (board !== null && position !== null) {
    throw new Error("The board takes a position or a board number, not both.");
  }
  if (deals && position === null) {
    return { dealt: true, board: board ?? 0, position: deals[board ?? 0] ?? "" };
  }
  return { dealt: Boolean(deals), board, position: position ?? catalog.starts[game] ?? "" };
}

/** Throws an error that names the attribute at fault. */
export function readSetup(element: Element): Setup {
  const lesson = lessonEntry(
    wholeNumber(element, "lesson", 0) ?? Math.max(...catalog.lessons.map((each) => each.number)),
  );
  const game = element.getAttribute("game") ?? lesson.boards[0]?.game ?? "";
  const view = viewFor(game);
  const board = lesson.boards.find((each) => each.game === game);
  const start = readStart(element, game);
  const side = element.getAttribute("side");
  const named = element.getAttribute("opponent") ?? board?.opponents[0] ?? "none";
  const opponent = named === "none" ? null : named;
  const limits = readLimits(element, board);
  return {
    game,
    lesson: lesson.number,
    view,
    ...start,
    hasOdds: lesson.odds.includes(game),
    opponents: opponent === null ? [null] : including(board?.opponents ?? [], opponent),
    players: catalog.players[game] ?? {},
    evaluation: element.getAttribute("evaluation"),
    ...limits.offered,
    choices: {
      side: side === null ? view.sideToMove(start.position) : sideNamed(side, view),
      opponent,
      ...limits.chosen,
      seed: wholeNumber(element, "seed", 0) ?? 0,
    },
  };
}
