// <game-exchange>: the buttons that take games into a board and out of it, and the store's notices.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { PageElement } from "../../widget/widget.ts";
import type { Session } from "../model/session.ts";
import type { GameStore } from "../storage/game-store.ts";
import type { Kept } from "../storage/kept.ts";
import { linkTo } from "../storage/links.ts";
import type { Notice } from "../storage/notices.ts";
import { watchAddress, watchArrivals } from "./arrivals.ts";
import type { Arrival, DialogName, Dialogs } from "./dialogs.ts";
import { bringBack, downloadKept } from "./reopen.ts";

const COPIED_MS = 2000;

export class GameExchange extends PageElement {
  @property({ attribute: false }) accessor session!: Session;
  declare store: GameStore;
  @state() private accessor copied = false;
  private dialogs?: Dialogs;
  private visit?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leave();
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("session")) this.leave();
    if (this.visit || !this.isConnected) return;
    this.visit = new AbortController();
    const { signal } = this.visit;
    const { session, store } = this;
    const redraw = () => this.requestUpdate();
    session.addEventListener("update", redraw, { signal });
    store.addEventListener("change", redraw, { signal });
    addEventListener("storage", redraw, { signal });
    watchAddress(() => this.followAddress(), signal);
    const board = this.closest("game-board") ?? this;
    watchArrivals(board, (arrival) => this.open("import", arrival), signal);
  }

  private leave(): void {
    this.visit?.abort();
    this.dialogs?.close();
    this.visit = this.dialogs = undefined;
  }

  private followAddress(): void {
    const { store } = this;
    if (!store.isBehind) return;
    // One change of address is told of several times, and only the first may act on it.
    this.reopen(() => store.isBehind && store.follow());
    this.closest("game-board")?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** A failure puts the session in its failed phase, which the board draws. */
  private reopen(change: () => void): void {
    this.session.reopen(change).catch(() => {});
  }

  private async open(name: DialogName, arrival?: Arrival): Promise<void> {
    const { session, store, visit } = this;
    try {
      const { Dialogs } = await import("./dialogs.ts");
      if (visit?.signal.aborted) return;
      this.dialogs ??= new Dialogs(this, session, store);
      this.dialogs.open(name, arrival);
    } catch {
      const text = "This form could not be downloaded. Check your connection, and reload the page.";
      store.tell({ text, grave: true });
    }
  }

  private async copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(linkTo(this.session.setup.game, this.session.record));
    } catch {
      return this.open("link");
    }
    this.copied = true;
    setTimeout(() => {
      this.copied = false;
    }, COPIED_MS);
  }

  /** A notice's buttons go when it does, so the focus needs somewhere to stay. */
  private action(label: string, act: () => unknown) {
    const onClick = () => {
      this.querySelector<HTMLElement>(".exchange-buttons")?.focus({ preventScroll: true });
      act();
    };
    return html`<button type="button" @click=${onClick}>${label}</button>`;
  }

  private renderOffer(kept: Kept) {
    const { session, store } = this;
    if (kept.reason === "unreadable") {
      return html`<button type="button" @click=${() => downloadKept(session, kept)}>Download it</button>`;
    }
    const label = kept.reason === "tab" ? "Open it" : "Put it back";
    return this.action(label, () => bringBack(session, store, kept));
  }

  private renderNotice({ text, grave, kept }: Notice) {
    return html`
      <div class="exchange-notice ${grave ? "is-grave" : ""}">
        <span role=${grave ? "alert" : nothing}>${text}</span>
        <div>
          ${kept ? this.renderOffer(kept) : nothing}
          ${this.action("Dismiss", () => this.store.tell(null))}
        </div>
      </div>`;
  }

  private renderLinked() {
    const { store } = this;
    return html`
      <div class="exchange-notice">
        <span>You opened a link. Your own saved game is untouched.</span>
        <div>
          ${this.action("Back to my game", () => this.reopen(() => store.leaveLink()))}
          ${this.action("Keep this game", () => this.reopen(() => store.adoptLink()))}
        </div>
      </div>`;
  }

  protected override render() {
    const { game } = this.session;
    const { store } = this;
    const kept = store.keptGames.length;
    const opener = (label: string, name: DialogName, usable = game !== null) =>
      html`<button type="button" aria-haspopup="dialog" ?disabled=${!usable}
        @click=${() => this.open(name)}>${label}</button>`;
    return html`
      <div class="exchange-buttons" role="group" aria-label="Games in and out" tabindex="-1">
        ${opener("Position", "position")} ${opener("Import", "import")} ${opener("Export", "export")}
        <button type="button" class="exchange-link" aria-live="polite" ?disabled=${!game}
          @click=${this.copyLink}>${this.copied ? "Copied" : "Copy link"}</button>
        ${kept > 0 ? opener(`Kept (${kept})`, "kept", true) : nothing}
      </div>
      <div aria-live="polite">
        ${store.isLinked ? this.renderLinked() : nothing}
        ${store.notice?.grave === false ? this.renderNotice(store.notice) : nothing}
      </div>
      ${store.notice?.grave ? this.renderNotice(store.notice) : nothing}`;
  }
}

customElements.define("game-exchange", GameExchange);
