// The state machine of one board: whose move it is, and what may happen next. Draws nothing.
//
//   loading -> reader <-> thinking -> over       thinking <-> paused
//   any of them <-> reviewing                    any of them -> failed -> (retry)
//
// Every change goes through one queue, so each sees the game as the last one left it.

import type { Choice } from "../../runtime/choice.ts";
import { EngineError, isRefusal, messageOf } from "../../runtime/errors.ts";
import { type CheckedState, isFinished, recentPass, redoneWhole, settle } from "./checked-state.ts";
import type { Engine, Game, Ply } from "./engine.ts";
import { namedPlayers } from "./headers.ts";
import {
  displaces,
  extended,
  type GameRecord,
  type Line,
  lineOf,
  loses,
  recordedResult,
  recordOf,
} from "./line.ts";
import { HUMAN, moverName } from "./roster.ts";
import { parseSave, type Save, type SaveStore, saveText } from "./saves.ts";
import { isPerson, otherSide, readerSide } from "./seats.ts";
import type { Setup } from "./setup.ts";
import * as states from "./state.ts";
import { Thinker } from "./thinker.ts";

export type Phase = "loading" | "reader" | "thinking" | "paused" | "reviewing" | "over" | "failed";

/** Fires "change" when the game changes, and "update" when anything does. */
export class Machine extends EventTarget {
  failure: string | null = null;
  /** Resolves once the engine has described the game. A retry replaces it. */
  ready: Promise<void>;

  protected checked?: CheckedState;
  private save: Save | null;
  private readonly thinker: Thinker;
  private queue: Promise<unknown> = Promise.resolve();
  /** Whether the computer may make one move although it is paused. */
  private stepping = false;
  private awake: boolean;
  private closed = false;

  constructor(
    readonly setup: Setup,
    readonly engine: Engine,
    private readonly store: SaveStore,
    resume: boolean,
  ) {
    super();
    const save = this.readSave(); // Even if unwanted: reading moves a damaged one to safety.
    this.save = resume ? save : null;
    this.awake = this.save !== null;
    this.thinker = new Thinker(engine, () => this.tell("update"));
    this.ready = this.start();
  }

  get state(): states.State {
    const { position, board, choices } = this.setup;
    const known = this.checked ?? this.save;
    return (
      known?.state ?? states.firstState(lineOf({ start: position, moves: [], board }), choices)
    );
  }

  /** The game as far as it is on show. */
  get game(): Game | null {
    return this.checked?.game ?? null;
  }

  /** Every move that stands, on show or not. */
  get plies(): Ply[] {
    return this.checked?.whole.plies ?? [];
  }

  get record(): GameRecord {
    return recordOf(this.state.line);
  }

  /** The position to draw, which is known before the engine has loaded. */
  get position(): string {
    return this.game?.position ?? this.save?.position ?? this.setup.position;
  }

  get phase(): Phase {
    const { line, choices, paused } = this.state;
    if (this.failure !== null) return "failed";
    if (!this.game) return "loading";
    if (line.at < line.end) return "reviewing";
    if (this.game.result || recordedResult(line)) return "over";
    if (isPerson(choices, this.game.turn)) return "reader";
    return paused && !this.stepping ? "paused" : "thinking";
  }

  /** Whether a person has the move in the position on show. */
  get canMove(): boolean {
    const { game } = this;
    if (!game || game.result || this.failure !== null) return false;
    return isPerson(this.state.choices, game.turn);
  }

  /** The best that the search under way has found so far. */
  get progress(): Choice | undefined {
    return this.thinker.progress;
  }

  get recentPass(): Ply | undefined {
    return this.checked && recentPass(this.checked, this.setup.view.passMove);
  }

  /** Let the computer think. Until then a board that nobody has looked at costs no search. */
  wake(): void {
    if (this.awake) return;
    this.awake = true;
    this.proceed();
  }

  /** Call `before`, which may change what the store holds, and then open that. */
  reopen(before: () => unknown): Promise<void> {
    return this.command(async () => {
      await before();
      this.save = this.readSave();
      return this.open();
    });
  }

  retry(): void {
    this.failure = null;
    if (this.game) this.proceed();
    else this.ready = this.start();
    this.tell("update");
  }

  close(): void {
    this.closed = true;
    this.thinker.stop();
  }

  private readSave(): Save | null {
    return this.store.read((text) => parseSave(text, this.setup));
  }

  private start(): Promise<void> {
    const opened = this.enqueue(() => this.open());
    opened.catch((error) => this.fail(error));
    return opened;
  }

  /** Show the first save that the engine accepts, or else a new game. */
  private async open(): Promise<void> {
    while (this.save) {
      const { text, state, bare } = this.save;
      try {
        const saved = await this.settle(state, await this.engine.restore(text));
        if (bare) await this.checkBoardNumber(saved.state.line);
        return this.show(
          bare ? { ...saved, state: states.adopted(saved.state, saved.whole) } : saved,
        );
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.store.setAside(text, error.message);
        const next = this.readSave();
        this.save = next?.text === text ? null : next;
      }
    }
    this.show(await this.settle(states.firstState(await this.fresh(null), this.setup.choices)));
  }

  private async checkBoardNumber({ board, start }: Line): Promise<void> {
    if (board === null || (await this.engine.deal(`${board}`)).start === start) return;
    throw new EngineError("input", `its starting position is not that of board ${board}`);
  }

  /** The start of a numbered board, or else of the page's own game. */
  protected async fresh(board: number | null): Promise<Line> {
    const number = board ?? this.setup.board;
    if (number !== null) return this.engine.deal(`${number}`);
    return lineOf({ start: this.setup.position, moves: [] });
  }

  protected settle(state: states.State, ...known: Game[]): Promise<CheckedState> {
    if (this.checked) known.push(this.checked.whole, this.checked.game, this.checked.longest);
    return settle(this.engine, state, known);
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    const done = this.queue.then(step);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Something the reader asked for. If the engine refuses it, nothing changes. */
  protected async command(step: (now: CheckedState) => Promise<void>): Promise<void> {
    this.wake();
    try {
      await this.enqueue(() => (this.checked ? step(this.checked) : this.ready));
    } catch (error) {
      if (!isRefusal(error)) this.fail(error);
      throw error;
    }
  }

  protected write({ state, game }: CheckedState): void {
    if (!this.closed) this.store.write(saveText(this.setup.game, state, game.position));
  }

  protected enter(checked: CheckedState, stepping = false): void {
    if (this.checked) this.makeWay(this.checked, checked.state.line);
    this.write(checked);
    this.show(checked, stepping);
  }

  /** Undo and another move may correct a game in play. Any other game is kept, and kept whole. */
  private makeWay(now: CheckedState, next: Line): void {
    const { line } = now.state;
    if (displaces(next, line)) this.leaveGame(now);
    else if (loses(next, line) && (isFinished(now) || namedPlayers(line.headers).length > 0)) {
      this.write(redoneWhole(now));
      this.leaveGame(now);
    }
  }

  protected leaveGame(now: CheckedState): void {
    if (this.closed) return;
    const played = Object.values(now.state.line.movers).includes(HUMAN);
    this.store.leaveGame(played ? (isFinished(now) ? "finished" : "left") : "viewed");
  }

  private show(checked: CheckedState, stepping = false): void {
    if (this.closed) return;
    this.checked = checked;
    this.stepping = stepping;
    this.failure = null;
    this.proceed();
    this.tell("update");
    this.tell("change");
  }

  /** Drop whatever the computer was thinking, and set it thinking again if it is to move. */
  private proceed(): void {
    this.thinker.stop();
    if (!this.game || !this.awake || this.closed) return;
    const { choices } = this.state;
    if (this.phase === "reader" && readerSide(choices) !== undefined) {
      this.thinker.warm(choices.seats[otherSide(this.game.turn)]);
    }
    if (this.phase !== "thinking") return;
    const mover = moverName(this.setup, choices.seats[this.game.turn]);
    const make = (choice: Choice, signal: AbortSignal) =>
      this.enqueue(async () => {
        signal.throwIfAborted();
        const line = extended(this.state.line, choice.move, mover, choice);
        this.enter(await this.settle({ ...this.state, line }));
      });
    const afterPass = this.recentPass !== undefined;
    this.thinker.think(this.game, choices, afterPass, make).catch((error) => this.fail(error));
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.thinker.stop();
    this.failure = messageOf(error);
    this.tell("update");
  }

  protected tell(what: "update" | "change"): void {
    this.dispatchEvent(new Event(what));
  }
}
