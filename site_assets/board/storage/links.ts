// A game in the part of an address after "#": its name, its start and its moves, but no players.

import catalog from "course:catalog";
import type { GameRecord } from "../model/line.ts";

export interface Link {
  game: string;
  start: string;
  moves: string[];
  board?: number | null;
  /** Once the reader has played on, the name under which their browser keeps those moves. */
  copy?: string;
}

/** Null for an ordinary anchor. Whether the game is a legal one is for the engine to say. */
export function readLink(hash: string): Link | null {
  if (!/^#(game|start|moves)=/.test(hash)) return null;
  const fields = new URLSearchParams(hash.slice(1));
  const game = fields.get("game") ?? "";
  const board = Object.hasOwn(catalog.deals, game) ? fields.get("board") : null;
  return {
    game,
    board: board ? Number(board) : null,
    start: fields.get("start") ?? usualStart(game),
    moves: fields.get("moves")?.match(/\S+/g) ?? [],
    copy: fields.get("copy")?.match(/^link-\w{1,16}-\w{1,16}$/)?.[0],
  };
}

export function hashOf({ game, board, start, moves, copy }: Link): string {
  const fields = new URLSearchParams({ game });
  if (typeof board === "number") fields.set("board", `${board}`);
  if (start !== usualStart(game) || game in catalog.deals) fields.set("start", start);
  if (moves.length > 0) fields.set("moves", moves.join(" "));
  if (copy) fields.set("copy", copy);
  return `#${fields}`.replaceAll("%2F", "/");
}

/** The address that opens this game: on its Play page, or on this page if it has none. */
export function linkTo(game: string, { board, start, moves }: GameRecord): string {
  const page = catalog.playPages.includes(game)
    ? new URL(`../play/${game}/`, import.meta.url)
    : new URL(location.pathname, location.href);
  return page.href + hashOf({ game, board, start, moves });
}

function usualStart(game: string): string {
  return Object.hasOwn(catalog.starts, game) ? (catalog.starts[game] ?? "") : "";
}
