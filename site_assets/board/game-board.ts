// <game-board>: ties a session to the page, draws it, and is what scripts talk to.

import { html, LitElement, nothing } from "lit";
import { downloadedShare, watchDownloads } from "../runtime/downloads.ts";
import { isRefusal, messageOf } from "../runtime/errors.ts";
import { sourceOf } from "../runtime/source.ts";
import type { Scene, Side } from "../views/index.ts";
import { costText } from "./cost.ts";
import { dealForm } from "./deals.ts";
import { Engine, movesOf } from "./engine.ts";
import { heeds } from "./limits.ts";
import { Odds } from "./odds.ts";
import {
  type Attempt,
  choosers,
  howToPlay,
  moveForm,
  moveList,
  overlaySwitch,
  setupForm,
} from "./panel.ts";
import { slotFor } from "./slot.ts";
import "../exchange/game-exchange.ts";
import { Session } from "./session.ts";
import { ATTRIBUTES, EXTRA_ATTRIBUTES, readSetup } from "./setup.ts";
import { telemetry } from "./telemetry.ts";
import { announcement, statusText } from "./wording.ts";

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

function sceneOf(session: Session): Scene {
  return {
    position: session.position,
    details: session.game?.details,
    lastMove: session.lastMove,
    legalMoves: session.phase === "reader" ? session.game?.legalMoves : [],
    orientation: session.choices.side,
    reader: session.choices.opponent === null ? undefined : session.choices.side,
  };
}

export class GameBoard extends LitElement {
  static override properties = {
    telemetry: { type: Boolean, reflect: true },
    overlay: { type: Boolean, reflect: true },
    dealRefusal: { state: true },
    notice: { state: true },
    refusal: { state: true },
    settingUp: { state: true },
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class it is called on.
    return [...super.observedAttributes, ...ATTRIBUTES, ...EXTRA_ATTRIBUTES];
  }

  declare telemetry: boolean;
  declare overlay: boolean;
  /** A problem with saving. It stays until it is dismissed. */
  declare private notice: string;
  /** Why the engine refused the reader's last move or position. */
  declare private refusal: string;
  /** The same for a board number, which is typed elsewhere. */
  declare private dealRefusal: string;
  declare private settingUp: boolean;
  private session?: Session;
  private odds?: Odds;
  /** Why there is no session. */
  private fault = new Error("The board is not in a page.");
  private visit?: AbortController;
  /** How many rows each scrolling list had when it was last drawn. */
  private readonly listed = new WeakMap<Element, number>();

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.onKey(event));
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
    this.notice = this.refusal = this.dealRefusal = "";
    this.requestUpdate();
    try {
      const setup = readSetup(this);
      const slot = slotFor(this, (problem) => {
        this.notice = problem;
      });
      const engine = new Engine(setup, sourceOf(this, setup.lesson));
      this.session = new Session(setup, engine, slot, resume);
      this.odds = setup.hasOdds ? new Odds(engine, () => this.requestUpdate()) : undefined;
      this.follow(this.session, this.visit.signal);
    } catch (error) {
      this.fault = new Error(messageOf(error));
    }
  }

  private follow(session: Session, signal: AbortSignal): void {
    session.addEventListener("update", () => this.requestUpdate());
    session.addEventListener("change", () => {
      this.refusal = this.dealRefusal = "";
      this.odds?.follow(session.position);
      this.performUpdate(); // Listeners find the page in step with `state`.
      this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: this.state }));
    });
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
    this.visit = this.session = undefined;
  }

  /** Any error but a refusal has put the session in its failed phase, which is drawn. */
  private readonly attempt: Attempt = async (command) => {
    try {
      await command;
      return true;
    } catch (error) {
      if (isRefusal(error)) this.refusal = error.message;
      return false;
    }
  };

  /** Dealing has its own place for a refusal. */
  private readonly attemptDeal: Attempt = (command) =>
    command.then(
      () => true,
      (error) => {
        if (isRefusal(error)) this.dealRefusal = error.message;
        return false;
      },
    );

  private onKey(event: KeyboardEvent): void {
    event.stopPropagation(); // Material takes plain letters as shortcuts.
    const { session } = this;
    const move = session?.setup.view.keys?.[event.key];
    const typing = (event.target as Element).matches(
      "input:not([type=checkbox]), textarea, select",
    );
    if (!move || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (sceneOf(session).legalMoves?.includes(move)) this.attempt(session.play(move));
  }

  private showSetup(show: boolean): void {
    this.settingUp = show;
    this.refusal = "";
    this.performUpdate();
    const field = this.querySelector("textarea");
    (field ?? this.querySelector<HTMLElement>("[aria-expanded]"))?.focus({ preventScroll: true });
    field?.select();
  }

  /** Keeps the newest move in sight, in the list and in the table. */
  protected override updated(): void {
    for (const list of this.querySelectorAll(".board-moves, .telemetry-frame")) {
      const rows = list.querySelectorAll("span, tr").length;
      if (rows !== this.listed.get(list)) list.scrollTop = list.scrollHeight;
      this.listed.set(list, rows);
    }
  }

  private renderStage(session: Session) {
    const { phase, setup } = session;
    const scene = { ...sceneOf(session), overlay: this.overlay };
    const failure = html`
      <div class="board-failure" role="alert">
        <span>${session.failure}</span>
        <button type="button" @click=${() => session.retry()}>Retry</button>
      </div>`;
    return html`
      <div class="board-stage">
        ${setup.view.draw(scene, (move) => this.attempt(session.play(move)))}
        ${phase === "failed" ? failure : nothing}
      </div>`;
  }

  private renderDetail(session: Session) {
    if (session.phase !== "loading") return costText(session.progress ?? session.lastChoice);
    const share = downloadedShare(session.setup.lesson);
    return html`
      <progress aria-label="Download" .value=${share}></progress>
      ${share < 1 ? `${Math.floor(share * 100)}%` : "starting"}`;
  }

  /** The play that the computer expects. Its room is kept for a player that deepens. */
  private renderLine({ progress, lastChoice, setup, choices }: Session) {
    if (!heeds(setup, choices, "time")) return nothing;
    const line = (progress ?? lastChoice)?.line.join(" ");
    const text = line && `${progress ? "Best so far" : "Expected"}: ${line}`;
    return html`<div class="board-line" title=${text ?? nothing}>${text}</div>`;
  }

  private renderButtons(session: Session) {
    const loaded = session.game !== null;
    return html`
      <div class="board-row">
        <button type="button" ?disabled=${!loaded} @click=${() => this.attempt(session.newGame())}>
          New game
        </button>
        <button type="button" ?disabled=${!session.canUndo} @click=${() => this.attempt(session.undo())}>
          Undo
        </button>
        <button
          type="button" ?disabled=${!loaded} aria-expanded=${Boolean(this.settingUp)}
          @click=${() => this.showSetup(!this.settingUp)}
        >
          Position
        </button>
      </div>`;
  }

  private renderPanel(session: Session) {
    const tally = session.setup.view.tally?.(sceneOf(session));
    const middle = this.settingUp
      ? setupForm(session, this.attempt, () => this.showSetup(false))
      : [moveList(session.game?.plies ?? []), moveForm(session, this.attempt)];
    // The fields fire "change" too, but outside the board it means that the game changed.
    return html`
      <div class="board-panel" @change=${(event: Event) => event.stopPropagation()}>
        <div class="board-head">
          <div class="board-status" role="status">${statusText(session)}</div>
          <div class="board-detail">${this.renderDetail(session)}</div>
          ${this.renderLine(session)}
        </div>
        ${tally ? html`<div class="board-tally">${tally}</div>` : nothing}
        ${middle}
        ${this.refusal ? html`<div class="board-refusal" role="alert">${this.refusal}</div>` : nothing}
        ${this.renderButtons(session)}
        ${choosers(session, this.attempt)}
      </div>`;
  }

  /** What only some games have, under the board. */
  private renderExtras(session: Session) {
    const { dealt, view } = session.setup;
    const showOverlay = (show: boolean) => {
      this.overlay = show;
    };
    const parts = [
      html`<game-exchange .session=${session} .engine=${session.engine}></game-exchange>`,
      this.odds?.render(view.sides),
      dealt && dealForm(session, this.attemptDeal),
      this.dealRefusal && html`<div class="board-refusal" role="alert">${this.dealRefusal}</div>`,
      view.overlayName && overlaySwitch(view.overlayName, this.overlay, showOverlay),
      view.howToPlay && howToPlay(view.howToPlay),
    ];
    return html`<div class="board-extras" @change=${(event: Event) => event.stopPropagation()}>
      ${parts.map((part) => part || nothing)}
    </div>`;
  }

  private renderNotice() {
    const dismiss = () => {
      this.notice = "";
    };
    return html`
      <div class="board-notice" role="alert">
        <span>${this.notice}</span>
        <button type="button" @click=${dismiss}>Dismiss</button>
      </div>`;
  }

  protected override render() {
    const { session } = this;
    if (!session) return html`<div class="board-notice" role="alert">${this.fault.message}</div>`;
    return html`
      <div class="board-layout is-${session.phase}">
        ${this.renderStage(session)} ${this.renderPanel(session)}
      </div>
      ${this.renderExtras(session)}
      ${this.telemetry ? telemetry(session) : nothing}
      ${this.notice ? this.renderNotice() : nothing}
      <div class="board-spoken" aria-live="polite">${announcement(session)}</div>`;
  }
}

customElements.define("game-board", GameBoard);
