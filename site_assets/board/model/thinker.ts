// The computer's turn: one search at a time, at a pace that a person can follow.

import type { Choice } from "../../runtime/choice.ts";
import type { Engine, Game } from "./engine.ts";
import type { Choices, Seat } from "./seats.ts";

/** An instant reply looks like a fault. */
const REPLY_WAIT_MS = 300;
/** Before a second move in a row: long enough to see the first, and to read why. */
const PASS_WAIT_MS = 1200;

export class Thinker {
  /** The best that the search under way has found so far. */
  progress?: Choice;
  private thought?: AbortController;

  constructor(
    private readonly engine: Engine,
    private readonly progressed: () => void,
  ) {}

  /** Find a move and `make` it. Rejects if either fails, but not if it is stopped. */
  async think(
    game: Game,
    { seats, seed }: Choices,
    afterPass: boolean,
    make: (choice: Choice, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.thought = new AbortController();
    const { signal } = this.thought;
    const wait = new Promise((done) => setTimeout(done, afterPass ? PASS_WAIT_MS : REPLY_WAIT_MS));
    try {
      const choice = await this.engine.choose(game, seats[game.turn], seed, signal, (best) => {
        if (signal.aborted) return;
        this.progress = best;
        this.progressed();
      });
      await wait;
      await make(choice, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  warm(seat: Seat): void {
    // An aborted search gives up its worker a moment later; only then is there one to replace.
    setTimeout(() => this.engine.warm(seat));
  }

  stop(): void {
    this.thought?.abort();
    this.progress = undefined;
  }
}
