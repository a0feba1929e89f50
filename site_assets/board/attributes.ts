// Reads a board's attributes: its setup, with its lesson's defaults, and its key in storage.

import catalog, { type BoardEntry } from "course:catalog";
import { LAST_LESSON, lessonEntry } from "../runtime/downloads.ts";
import { type Side, type View, viewFor } from "../views/index.ts";
import type { Seat } from "./model/seats.ts";
import type { Setup } from "./model/setup.ts";

export const ATTRIBUTES = ["game", "lesson", "position", "side", "level", "seed", "opponent"];
/** These join a board's name in storage only where they are set, so other boards keep theirs. */
export const EXTRA_ATTRIBUTES = ["time-ms", "evaluation", "board", "full"];

const THINKING_TIMES_MS = [100, 300, 1000, 3000, 10_000];
const FULL_BOARD = { levels: [1, 2, 3, 4, 5, 6], level: 3, timeMs: 4000 };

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

/** What the course has added by a lesson. */
function upTo<T extends { lesson: number }>(lesson: number, all: Record<string, T> = {}) {
  return Object.fromEntries(Object.entries(all).filter(([, entry]) => entry.lesson <= lesson));
}

function readLimits(element: Element, board: Omit<BoardEntry, "game" | "opponents"> | undefined) {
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
    // A level on the element, or a full board's, outranks a time that is only offered.
    chosen: { level, timeMs: ownLevel === null && board !== FULL_BOARD ? timeMs : ownTime },
  };
}

function lessonLevels(game: string, players: Setup["players"]): Setup["lessonLevels"] {
  const boards = catalog.lessons.flatMap(({ boards }) => boards).filter((it) => it.game === game);
  const levels = Object.entries(players).map(([name, { depth }]) => {
    const met = boards.filter(({ opponents }) => opponents.includes(name));
    return [name, [depth, ...met.map(({ levels }) => levels)].flatMap((each) => each ?? [])];
  });
  return Object.fromEntries(levels);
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
  return `${catalog.saves ?? "ply-by-ply"}:board:${page}#${board.id || describe(board) + twins.indexOf(board)}`;
}

/** Throws an error that names the attribute at fault. */
export function readSetup(element: Element): Setup {
  const lesson = lessonEntry(wholeNumber(element, "lesson", 0) ?? LAST_LESSON);
  const game = element.getAttribute("game") ?? lesson.boards[0]?.game ?? "";
  const view = viewFor(game);
  const full = element.hasAttribute("full");
  const players = upTo(lesson.number, catalog.players[game]);
  const strongest = Object.keys(players).at(-1);
  const board = lesson.boards.find((each) => each.game === game);
  const start = readStart(element, game);
  const sideText = element.getAttribute("side");
  const side = sideText === null ? view.sideToMove(start.position) : sideNamed(sideText, view);
  const named =
    element.getAttribute("opponent") ?? (full ? strongest : board?.opponents[0]) ?? "none";
  const player = named === "none" ? null : named;
  const offered = full ? Object.keys(players) : player === null ? [] : (board?.opponents ?? []);
  const limits = readLimits(element, full ? FULL_BOARD : board);
  const opponent: Seat = {
    player,
    evaluation: element.getAttribute("evaluation"),
    ...limits.chosen,
  };
  const reader = { ...opponent, player: null };
  return {
    game,
    lesson: lesson.number,
    view,
    full,
    ...start,
    hasOdds: lesson.odds.includes(game),
    hasPool: lesson.pool,
    opponents: player === null ? offered : including(offered, player),
    adviser: strongest && players[strongest]?.evaluation ? strongest : null,
    players,
    evaluations: upTo(lesson.number, catalog.evaluations[game]),
    ...limits.offered,
    lessonLevels: lessonLevels(game, players),
    choices: {
      seats: side === 0 ? [reader, opponent] : [opponent, reader],
      side,
      seed: wholeNumber(element, "seed", 0) ?? 0,
    },
  };
}
