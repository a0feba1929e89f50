// The board on which the reader plays their bot. Its game outlasts edits and changes of bot.

import type { PlayerEntry } from "course:catalog";
import type { GameBoard } from "../../board/game-board.ts";
import { limitedTo } from "../../board/model/limits.ts";
import { otherSide, withSeat } from "../../board/model/seats.ts";
import type { Bot } from "./bot.ts";

export function newBoard(game: string, lesson: number, { player }: Bot): GameBoard {
  const board = document.createElement("game-board") as GameBoard;
  const attributes = { id: `arena-${game}`, game, lesson, opponent: player.name, telemetry: "" };
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, `${value}`);
  return board;
}

/** Make the bot the board's only opponent, and go on from any failure. */
export async function seat({ session }: GameBoard, { player, evaluation, limit }: Bot) {
  if (!session) return;
  const { setup } = session;
  const { name, hasDepth, hasClock } = player;
  const known = { lesson: setup.lesson, summary: "", evaluation: null, depth: null };
  const entry: PlayerEntry = { ...known, ...setup.players[name], hasDepth, hasClock };
  // With no pool, the bot searches on one worker, as it does in a match.
  Object.assign(setup, { opponents: [name], levels: [], times: [], timeMs: null, hasPool: false });
  setup.players[name] = entry;
  if (session.failure !== null) session.retry();
  const unlimited = { level: null, timeMs: null, nodes: undefined };
  const seat = { player: name, evaluation, ...unlimited, ...(limit && limitedTo(limit)) };
  // The board draws its own failures.
  await session.choose((now) => withSeat(now, otherSide(now.side), seat)).catch(() => {});
}
