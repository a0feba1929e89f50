// <game-board>: ties a session to the page, draws it, and is what scripts talk to.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { watchDownloads } from "../runtime/downloads.ts";
import { isRefusal, messageOf } from "../runtime/errors.ts";
import { Lease } from "../runtime/lease.ts";
import { sourceOf } from "../runtime/source.ts";
import type { Side } from "../views/index.ts";
import { Widget } from "../widget/widget.ts";
import { ATTRIBUTES, EXTRA_ATTRIBUTES, readSetup, saveKey } from "./attributes.ts";
import { Analysis } from "./model/analysis.ts";
import { Engine, movesOf } from "./model/engine.ts";
import type { GameRecord } from "./model/line.ts";
import { Session } from "./model/session.ts";
import { announcement, hintText } from "./model/wording.ts";
import type { Attempt, BoardContext } from "./panels/controls.ts";
import { extras } from "./panels/extras.ts";
import { onKey } from "./panels/keys.ts";
import { Odds } from "./panels/odds.ts";
import { panel } from "./panels/panel.ts";
import { keepInSight } from "./panels/scrolling.ts";
import { stage } from "./panels/stage.ts";
import { telemetry } from "./panels/telemetry.ts";
import { Address } from "./storage/address.ts";
import { GameStore } from "./storage/game-store.ts";
import { LocalStorage } from "./storage/local-storage.ts";

/** Attributes that change what is shown, and leave the game alone. */
const SWITCHES = ["telemetry", "overlay"];

export interface BoardState {
  start: string;
  position: string;
  moves: string[];
  legalMoves: string[];
  turn: Side;
  result: string | null;
}

export class GameBoard extends Widget {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class it is called on.
    return [...super.observedAttributes, ...ATTRIBUTES, ...EXTRA_ATTRIBUTES];
  }

  @property({ type: Boolean, reflect: true }) accessor telemetry!: boolean;
  @property({ type: Boolean, reflect: true }) accessor overlay!: boolean;
  /** Why the engine refused the reader's last move or position. */
  @state() private accessor refusal = "";
  /** The same for a board number, which is typed elsewhere. */
  @state() private accessor dealRefusal = "";
  private context?: BoardContext;
  private odds?: Odds;
  /** Why there is no session. */
  private fault = new Error("The board is not in a page.");
  private visit?: AbortController;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.context && onKey(event, this.context));
  }

  get session(): Session | undefined {
    return this.context?.session;
  }

  /** Resolves when moves can be played; rejects, with the cause, if the engine cannot load. */
  get ready(): Promise<void> {
    this.session?.wake();
    return this.session?.ready ?? Promise.reject(this.fault);
  }

  get state(): BoardState {
    const game = this.session?.game;
    const position = this.session?.position ?? "";
    return {
      start: game?.start ?? position,
      position,
      moves: game ? movesOf(game) : [],
      legalMoves: [...(game?.legalMoves ?? [])],
      turn: game?.turn ?? this.session?.setup.view.sideToMove(position) ?? 0,
      result: game?.result ?? null,
    };
  }

  /** Make the reader's move. Resolves once it is on the board, before any reply. */
  play(move: string): Promise<void> {
    return this.session?.play(String(move)) ?? Promise.reject(this.fault);
  }

  /** Put a recorded game on the board, to be stepped through. */
  load(record: GameRecord): Promise<void> {
    return this.session?.load(record) ?? Promise.reject(this.fault);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.open(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (this.visit && old !== value && !SWITCHES.includes(name)) this.open(false);
  }

  protected override createRenderRoot() {
    this.replaceChildren(); // Whatever stood in for the board until now.
    return this;
  }

  private open(resume: boolean): void {
    this.close();
    this.visit = new AbortController();
    const { signal } = this.visit;
    this.refusal = this.dealRefusal = "";
    this.requestUpdate();
    try {
      const setup = readSetup(this);
      const store = new GameStore(setup, saveKey(this), new LocalStorage(), new Address(this));
      const engine = new Engine(setup, new Lease(sourceOf(this, setup.lesson), signal));
      const session = new Session(setup, engine, store, resume);
      this.overlay = session.state.overlay ?? this.overlay;
      const analysis = new Analysis(session, () => this.requestUpdate());
      this.context = { session, store, analysis, attempt: this.attempter("refusal") };
      this.odds = setup.hasOdds ? new Odds(engine, () => this.requestUpdate()) : undefined;
      this.follow(this.context, signal);
    } catch (error) {
      this.fault = new Error(messageOf(error));
    }
  }

  private follow(context: BoardContext, signal: AbortSignal): void {
    const { session, store } = context;
    session.addEventListener("update", () => this.requestUpdate());
    store.addEventListener("change", () => this.requestUpdate());
    session.addEventListener("change", () => {
      this.refusal = this.dealRefusal = "";
      this.odds?.follow(session.position);
      this.performUpdate(); // Listeners find the page in step with `state`.
      this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: this.state }));
    });
    if (session.setup.full) {
      // The board is the whole page, so its keys work before anything has the focus.
      const onPageKey = (event: KeyboardEvent) =>
        event.target === document.body && onKey(event, context);
      document.addEventListener("keydown", onPageKey, { signal });
    }
    watchDownloads(() => session.game || this.requestUpdate(), signal);
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) session.wake();
    });
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  private close(): void {
    this.visit?.abort();
    this.session?.close();
    this.visit = this.context = undefined;
  }

  /** Any error but a refusal has put the session in its failed phase, which is drawn. */
  private attempter(place: "refusal" | "dealRefusal"): Attempt {
    return async (command) => {
      try {
        await command;
        return true;
      } catch (error) {
        if (isRefusal(error)) this[place] = error.message;
        return false;
      }
    };
  }

  protected override updated(): void {
    keepInSight(this);
  }

  private renderExtras(context: BoardContext) {
    return extras(context, {
      odds: this.odds,
      attemptDeal: this.attempter("dealRefusal"),
      dealRefusal: this.dealRefusal,
      overlay: this.overlay,
      showOverlay: (show) => {
        this.overlay = show;
        context.attempt(context.session.look(() => ({ overlay: show })));
      },
    });
  }

  protected override render() {
    const { context } = this;
    if (!context) return html`<div class="board-notice" role="alert">${this.fault.message}</div>`;
    const { session } = context;
    return html`
      <div class="board-layout is-${session.phase}">
        ${stage(context, this.overlay)} ${panel(context, this.refusal)}
      </div>
      <div class="board-under">
        ${this.renderExtras(context)} ${this.telemetry ? telemetry(session) : nothing}
      </div>
      <div class="board-spoken" aria-live="polite">${announcement(session)}</div>
      <div class="board-spoken-hint" aria-live="polite">${hintText(context.analysis)}</div>`;
  }
}

customElements.define("game-board", GameBoard);
