// What passes between the pool, its users and bridge/pool.py. Moves are the engine's integers.

import type { Choice } from "../choice.ts";

/** The arguments of `pool.prepare` in the bridge. */
export interface Question {
  game: string;
  start?: string | null;
  moves?: string[];
  player?: string | null;
  seed?: number;
  depth?: number | null;
  time_ms?: number | null;
  /** For a search by one worker. */
  nodes?: number | null;
  evaluation?: string | null;
}

export interface SearchOptions {
  signal?: AbortSignal;
  /** Use no more than this many of the pool's workers. */
  workers?: number;
  /** Start the clock only when every worker is set up, so that none of them joins late. */
  together?: boolean;
  /** Choose among these moves only. */
  only?: string[];
  /** Hears of the best move at each depth that every share has finished. */
  onDepth?(best: Choice): void;
}

export interface Plan {
  /** Whether more workers would help. If not, only `shares` follows. */
  divisible: boolean;
  /** Whether the page drives the depths. Otherwise each player searches its share alone. */
  inRounds: boolean;
  shares: number[][];
  /** Every move, the likeliest first. */
  order: number[];
  names: Record<number, string>;
  timeMs: number | null;
}

/** A Python `Choice`, as `merge` takes it. */
export interface RawChoice {
  move: number;
  score: number;
  depth: number;
  nodes: number;
  exact: boolean;
}

export type Described = Choice & { raw: RawChoice };

export interface Verdict {
  raw: RawChoice;
  /** The move's score, or the most that it can be if the move was beaten. */
  bound: number;
  /** Null if the move was beaten. */
  shown: Choice | null;
}

/** A stretch of one worker's time. */
export interface Stint {
  worker: number;
  moves: number[];
  depth: number;
  nodes: number;
  fromMs: number;
  toMs: number;
}

export interface Found {
  choice: Choice;
  /** For the mover, on the scale of engine/scores.py. Null from a player that does not judge. */
  score: number | null;
  stints: Stint[];
  names: Record<number, string>;
}
