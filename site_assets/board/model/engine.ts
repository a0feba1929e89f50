// A board's questions to its lesson's engine, typed. The answers come from bridge/games.py.

import type { Choice } from "../../runtime/choice.ts";
import type { Lease } from "../../runtime/lease.ts";
import type { Side } from "../../views/view.ts";
import { limitInForce } from "./limits.ts";
import { type Line, lineOf } from "./line.ts";
import type { Seat } from "./seats.ts";
import type { Setup } from "./setup.ts";

export interface Ply {
  move: string;
  notation: string;
  side: Side;
}

/** A game so far, as the engine describes it. */
export interface Game {
  start: string;
  plies: Ply[];
  position: string;
  turn: Side;
  legalMoves: string[];
  result: string | null;
  reason: string | null;
  check: boolean;
  details: Record<string, unknown>;
}

export function movesOf(game: Game): string[] {
  return game.plies.map((ply) => ply.move);
}

/** A search that ends this soon after it is dropped keeps its worker, which is slow to replace. */
const GRACE_MS = 400;

function withGrace(signal: AbortSignal): AbortSignal {
  const later = new AbortController();
  signal.addEventListener("abort", () => setTimeout(() => later.abort(signal.reason), GRACE_MS));
  return later.signal;
}

export class Engine {
  constructor(
    private readonly setup: Setup,
    /** For the questions that only one part of a board has. */
    readonly workers: Lease,
  ) {}

  async replay(start: string, moves: string[] = []): Promise<Game> {
    const question = { game: this.setup.game, start, moves };
    return this.pastPass(await this.workers.ask("games.replay", question));
  }

  async restore(text: string): Promise<Game> {
    const question = { game: this.setup.game, text };
    return this.pastPass(await this.workers.ask("games.restore", question));
  }

  /** A new game on the board with this number, or on the first fair one from there on. */
  async deal(number: string, fair = false): Promise<Line> {
    const question = { game: this.setup.game, number, fair };
    const dealt = await this.workers.ask<{ board: number; position: string }>(
      "boards.deal",
      question,
    );
    return lineOf({ start: dealt.position, moves: [], board: dealt.board });
  }

  winChance(position: string): Promise<number> {
    return this.workers.ask("boards.win_chance", { game: this.setup.game, position });
  }

  /** A board never rests where the only move is to pass. */
  private async pastPass(game: Game): Promise<Game> {
    const [move, ...others] = game.legalMoves;
    const forced = move && move === this.setup.view.passMove && others.length === 0;
    return forced && !game.result ? this.replay(game.start, [...movesOf(game), move]) : game;
  }

  /** `onDepth` hears of the best move so far, from a player that deepens. */
  async choose(
    game: Game,
    seat: Seat,
    seed: number,
    signal: AbortSignal,
    onDepth: (best: Choice) => void,
  ): Promise<Choice> {
    const limit = limitInForce(this.setup, seat);
    const question = {
      game: this.setup.game,
      start: game.start,
      moves: movesOf(game),
      player: seat.player,
      seed,
      depth: limit?.kind === "level" ? limit.value : null,
      time_ms: limit?.kind === "time" ? limit.value : null,
      nodes: limit?.kind === "nodes" ? limit.value : null,
      evaluation: seat.evaluation,
      ...this.setup.players[seat.player ?? ""]?.settings,
    };
    if (this.setup.hasPool) {
      // How workers share a search depends on their timing, and only a time need not be repeatable.
      const workers = limit && limit.kind !== "time" ? 1 : undefined;
      const found = await this.workers.searchInPool(question, {
        signal: withGrace(signal),
        onDepth,
        workers,
      });
      if (!found) throw new Error("There is no legal move.");
      return found.choice;
    }
    const onProgress = (best: unknown) => onDepth(best as Choice);
    return this.workers.run("games.choose", question, { signal, onProgress });
  }

  warm({ player, evaluation }: Seat): void {
    const { game } = this.setup;
    if (this.setup.hasPool) this.workers.warmPool({ game, player, evaluation });
    else this.workers.warm("games.prepare", { game, player, evaluation });
  }
}
