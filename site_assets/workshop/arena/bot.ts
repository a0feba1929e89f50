// The reader's bot: which of their players it is, how it judges, and how long it thinks.

import type { Limit } from "../../board/model/limits.ts";
import { limitName } from "../../board/model/roster.ts";
import type { Entrant } from "../../my-code/duel.ts";
import type { Edits } from "../../runtime/protocol.ts";

export interface Listed {
  name: string;
  file: string;
}

export interface ListedPlayer extends Listed {
  hasDepth: boolean;
  hasClock: boolean;
}

/** What bridge/arena.py finds in the reader's engine. */
export interface Roster {
  players: ListedPlayer[];
  evaluations: Listed[];
  problems: string[];
}

export interface Bot {
  player: ListedPlayer;
  /** Null for the player's own. */
  evaluation: string | null;
  limit?: Limit;
}

/** What the reader has picked. Whatever is missing follows their code. */
export interface Picks {
  game?: string;
  player?: string;
  evaluation?: string;
  limit?: string;
}

const LIMITS = [
  ...[1, 2, 3, 4, 5, 6].map((value): Limit => ({ kind: "level", value })),
  ...[1000, 5000, 10_000, 25_000].map((value): Limit => ({ kind: "nodes", value })),
  ...[100, 300, 1000, 3000].map((value): Limit => ({ kind: "time", value })),
];
const USUAL_LIMITS = ["5,000 nodes", "level 3"];

export function limitsFor({ hasDepth, hasClock }: ListedPlayer): Limit[] {
  return LIMITS.filter(({ kind }) => (kind === "level" ? hasDepth : hasClock));
}

/** Those that are in the reader's own files, and the rest. */
export function ownAndOthers<T extends Listed>(listed: T[], files: Edits): [T[], T[]] {
  return [
    listed.filter(({ file }) => file in files),
    listed.filter(({ file }) => !(file in files)),
  ];
}

/** A pick that has gone missing stays picked: another must not quietly play in its place. */
export function botFor(picks: Picks, roster: Roster, files: Edits): Bot {
  const players = ownAndOthers(roster.players, files).flat();
  const name = picks.player ?? players[0]?.name ?? "";
  const missing = { name, file: "", hasDepth: false, hasClock: false };
  const player = players.find((each) => each.name === name) ?? missing;
  const [limit] = [picks.limit, ...USUAL_LIMITS].flatMap((wanted) =>
    limitsFor(player).filter((each) => limitName(each) === wanted),
  );
  return { player, evaluation: picks.evaluation || null, limit };
}

export function entrantFor({ player, evaluation, limit }: Bot, owner: string): Entrant {
  const parts = [`${owner} ${player.name}`, evaluation, limit && limitName(limit)];
  const field = limit && { level: "depth", nodes: "nodes", time: "timeMs" }[limit.kind];
  return {
    name: parts.filter(Boolean).join(", "),
    player: player.name,
    evaluation,
    ...(field && { [field]: limit?.value }),
  };
}
