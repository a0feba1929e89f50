// The state of the game on one board: whose move it is, and what may happen next. Draws nothing.
//
//   loading -> reader <-> thinking -> over        any of them -> failed -> (retry)
//
// Every change goes through one queue, so each sees the game as the last one left it.

import { EngineError, isRefusal, messageOf } from "../runtime/errors.ts";
import type { Choice } from "./cost.ts";
import { type Engine, type Game, movesOf, type Ply } from "./engine.ts";
import { parseSave, type Save, saveText } from "./saves.ts";
import type { Choices, Setup } from "./setup.ts";
import type { SaveSlot } from "./slot.ts";

/** An instant reply looks like a fault. */
const REPLY_WAIT_MS = 300;
/** Before a second move in a row: long enough to see the first, and to read why. */
const PASS_WAIT_MS = 1200;

export type Phase = "loading" | "reader" | "thinking" | "over" | "failed";

/** A game as a file or a link holds it. */
export interface GameRecord {
  start: string;
  moves: string[];
  /** PGN's names: "White" and "Black" are the players, and so on for each game's sides. */
  headers?: Record<string, string>;
  /** By the index of the ply that each follows. */
  comments?: Record<number, string>;
}

export class Session extends EventTarget {
  game: Game | null = null;
  /** The number of the board that this game was dealt on. */
  board: number | null;
  choices: Choices;
  failure: string | null = null;
  /** Resolves once the engine has described the game. A retry replaces it. */
  ready: Promise<void>;
  /** The computer's choices, by the index of the ply that each made. */
  readonly costs: Map<number, Choice>;
  /** The best that the search under way has found so far. */
  progress?: Choice;
  /** Whether the engine is looking for a fair board, which can take a moment. */
  dealing = false;
  private notes: Pick<GameRecord, "headers" | "comments"> = {};
  private readonly save: Save | null;
  private queue: Promise<unknown> = Promise.resolve();
  private thought?: AbortController;
  private awake: boolean;
  private closed = false;

  /** Fires "change" when the game changes, and "update" when anything does. */
  constructor(
    readonly setup: Setup,
    readonly engine: Engine,
    private readonly slot: SaveSlot,
    resume: boolean,
  ) {
    super();
    const save = slot.read((text) => parseSave(text, setup)); // Even if unwanted: reading moves a damaged one to safety.
    this.save = resume ? save : null;
    this.board = this.save ? this.save.board : setup.board;
    this.choices = this.save?.choices ?? setup.choices;
    this.costs = this.save?.costs ?? new Map();
    this.awake = this.save !== null;
    this.ready = this.open();
  }

  get phase(): Phase {
    if (this.failure !== null) return "failed";
    if (!this.game) return "loading";
    if (this.game.result) return "over";
    return this.readerPlays(this.game.turn) ? "reader" : "thinking";
  }

  /** The position to draw, which is known before the engine has loaded. */
  get position(): string {
    return this.game?.position ?? this.save?.position ?? this.setup.position;
  }

  /** The computer's latest move in this game. */
  get lastChoice(): Choice | undefined {
    return this.costs.get(Math.max(...this.costs.keys()));
  }

  /** The latest move that was not a pass. */
  get lastMove(): string | undefined {
    return this.game?.plies.findLast((ply) => !this.isPass(ply))?.move;
  }

  /** The latest pass, if the reader has not moved since. */
  get recentPass(): Ply | undefined {
    const since = this.game?.plies.slice(this.lastReaderPly(this.game) + 1);
    return since?.findLast((ply) => this.isPass(ply));
  }

  /** The game as it stands. */
  get record(): GameRecord {
    const { game, position, notes } = this;
    return { start: game?.start ?? position, moves: game ? movesOf(game) : [], ...notes };
  }

  get canUndo(): boolean {
    return this.game !== null && this.lastReaderPly(this.game) >= 0;
  }

  /** Let the computer think. Until then a board that nobody has looked at costs no search. */
  wake(): void {
    if (this.awake) return;
    this.awake = true;
    this.proceed();
  }

  play(move: string): Promise<void> {
    return this.command(async (game) => {
      // A script that replays a game may name a pass that the board has already made.
      if (move === this.recentPass?.move) return;
      if (game.result) throw new EngineError("input", "The game is over.");
      if (!this.readerPlays(game.turn)) throw new EngineError("input", "It is not your turn.");
      this.enter(await this.engine.replay(game.start, [...movesOf(game), move]));
    });
  }

  /** Go back to before the reader's last move. */
  undo(): Promise<void> {
    return this.command(async (game) => {
      const ply = this.lastReaderPly(game);
      if (ply >= 0) this.enter(await this.engine.replay(game.start, movesOf(game).slice(0, ply)));
    });
  }

  newGame(): Promise<void> {
    return this.command(async () => this.enter(await this.fresh()));
  }

  /** Start a game on the board with a typed number, or on the first fair one from there on. */
  deal(number: string, fair = false): Promise<void> {
    const showDealing = (dealing: boolean) => {
      this.dealing = dealing;
      this.dispatchEvent(new Event("update"));
    };
    showDealing(fair);
    const dealt = this.command(async () => this.enter(await this.dealt(number, fair)));
    return dealt.finally(() => showDealing(false));
  }

  setPosition(start: string): Promise<void> {
    return this.load({ start, moves: [] });
  }

  /** Replace the game in one step, with the reader to move. */
  load({ start, moves, ...notes }: GameRecord): Promise<void> {
    return this.command(async () => {
      const game = await this.engine.replay(start, moves);
      this.notes = notes;
      this.costs.clear();
      this.board = null;
      this.choices = { ...this.choices, side: game.plies[moves.length]?.side ?? game.turn };
      this.enter(game);
    });
  }

  choose(changes: Partial<Choices>): Promise<void> {
    return this.command(async (game) => {
      this.choices = { ...this.choices, ...changes };
      this.enter(game);
    });
  }

  retry(): void {
    this.failure = null;
    if (this.game) this.proceed();
    else this.ready = this.open();
    this.dispatchEvent(new Event("update"));
  }

  close(): void {
    this.closed = true;
    this.thought?.abort();
    this.engine.dispose();
  }

  private readerPlays(side: number): boolean {
    return this.choices.opponent === null || this.choices.side === side;
  }

  private isPass(ply: Ply): boolean {
    return ply.move === this.setup.view.passMove;
  }

  private lastReaderPly(game: Game): number {
    return game.plies.findLastIndex((ply) => this.readerPlays(ply.side) && !this.isPass(ply));
  }

  private open(): Promise<void> {
    const loaded = this.enqueue(async () => {
      this.show((await this.restore()) ?? (await this.fresh()));
    });
    loaded.catch((error) => this.fail(error));
    return loaded;
  }

  /** The start of the numbered board in play, or else of the page's own game. */
  private fresh(): Promise<Game> {
    const board = this.board ?? this.setup.board;
    return board === null ? this.engine.replay(this.setup.position) : this.dealt(`${board}`);
  }

  private async dealt(number: string, fair = false): Promise<Game> {
    const { board, game } = await this.engine.deal(number, fair);
    this.board = board;
    return game;
  }

  private async restore(): Promise<Game | null> {
    if (!this.save) return null;
    try {
      return await this.engine.restore(this.save.text);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.slot.setAside(this.save.text, error.message);
      this.board = this.setup.board;
      this.choices = this.setup.choices;
      this.costs.clear();
      return null;
    }
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    const done = this.queue.then(step);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Something the reader asked for. If the engine refuses it, nothing changes. */
  private async command(step: (game: Game) => Promise<void>): Promise<void> {
    this.wake();
    try {
      await this.enqueue(() => (this.game ? step(this.game) : this.ready));
    } catch (error) {
      if (!isRefusal(error)) this.fail(error);
      throw error;
    }
  }

  private enter(game: Game): void {
    if (this.closed) return;
    for (const ply of this.costs.keys()) if (ply >= game.plies.length) this.costs.delete(ply);
    this.slot.write(saveText(this.setup, game, this));
    this.show(game);
  }

  private show(game: Game): void {
    if (this.closed) return;
    this.game = game;
    this.failure = null;
    this.proceed();
    this.dispatchEvent(new Event("update"));
    this.dispatchEvent(new Event("change"));
  }

  /** Drop whatever the computer was thinking, and set it thinking again if it is to move. */
  private proceed(): void {
    this.thought?.abort();
    this.progress = undefined;
    if (!this.game || !this.awake || this.closed || this.choices.opponent === null) return;
    if (this.phase === "thinking") {
      this.thought = new AbortController();
      const { signal } = this.thought;
      this.think(this.game, signal).catch((error) => signal.aborted || this.fail(error));
    } else if (this.phase === "reader") {
      // An aborted search gives up its worker a moment later; only then is there one to replace.
      setTimeout(() => this.engine.warm(this.choices.opponent));
    }
  }

  private async think(game: Game, signal: AbortSignal): Promise<void> {
    const pause = this.recentPass ? PASS_WAIT_MS : REPLY_WAIT_MS;
    const wait = new Promise((resolve) => setTimeout(resolve, pause));
    const choice = await this.engine.choose(game, this.choices, signal, (best) => {
      if (signal.aborted) return;
      this.progress = best;
      this.dispatchEvent(new Event("update"));
    });
    await wait;
    await this.enqueue(async () => {
      signal.throwIfAborted();
      const next = await this.engine.replay(game.start, [...movesOf(game), choice.move]);
      this.costs.set(game.plies.length, choice);
      this.enter(next);
    });
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.thought?.abort();
    this.progress = undefined;
    this.failure = messageOf(error);
    this.dispatchEvent(new Event("update"));
  }
}
