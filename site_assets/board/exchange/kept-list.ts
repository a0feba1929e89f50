// The list of the games that a board has put aside, to open, download or delete.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { playerTags } from "../model/headers.ts";
import "../../storage/work-backup.ts";
import type { Kept, Reason } from "../storage/kept.ts";
import { outlineOf } from "../storage/outline.ts";
import { Form } from "./form.ts";
import { downloadKept, openKept } from "./reopen.ts";

const REASONS: Record<Reason, string> = {
  unreadable: "Could not be restored",
  replaced: "Replaced by another game",
  viewed: "Loaded or watched, and not played",
  tab: "From another tab",
  link: "Played on from a link",
  left: "Left for another game",
  finished: "Played to the end",
  backup: "From a backup",
};

export class KeptList extends Form {
  /** The game whose Delete has been pressed once. */
  @state() private accessor doomed: string | undefined;

  private nameOf({ text }: Kept): string {
    const outline = outlineOf(text, this.session.setup);
    if (!outline) return "A save that this version cannot read";
    const { length } = outline.moves;
    const names = playerTags(this.session.setup.view).map((tag) => outline.headers[tag]);
    const size = length === 0 ? "A position" : `${length} ${length === 1 ? "ply" : "plies"}`;
    if (names.every(Boolean)) return `${names.join(" – ")}: ${size.toLowerCase()}`;
    return length === 0
      ? size
      : `${size}: ${outline.moves.slice(0, 4).join(" ")}${length > 4 ? "…" : ""}`;
  }

  private discard(kept: Kept): void {
    const confirmed = this.doomed === kept.id;
    this.doomed = confirmed ? undefined : kept.id;
    if (!confirmed) return;
    this.refusal = "";
    this.store.discard(kept);
    if (this.store.keptGames.length === 0) this.close();
    else this.querySelector<HTMLElement>("ul")?.focus();
  }

  private renderGame(kept: Kept) {
    const { session } = this;
    const open = () =>
      openKept(session, this.store, kept).then(this.close, (error) =>
        this.refuse(error, "That game could not be opened"),
      );
    const when = new Date(kept.time).toLocaleString("en", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const name = this.nameOf(kept);
    const opener = html`<button type="button" ?disabled=${!session.game} @click=${open}>Open</button>`;
    return html`<li>
      <div><b>${name}</b><small>${REASONS[kept.reason]}, ${when}</small></div>
      <div role="group" aria-label=${name}>
        ${outlineOf(kept.text, session.setup) ? opener : nothing}
        <button type="button" @click=${() => downloadKept(session, kept)}>Download</button>
        <button type="button" aria-live="polite" @click=${() => this.discard(kept)}>
          ${this.doomed === kept.id ? "Delete for good?" : "Delete"}
        </button>
      </div>
    </li>`;
  }

  protected override render() {
    return html`
      <p class="exchange-hint">If you open one, the game on the board is kept in its place.</p>
      <ul class="exchange-kept" tabindex="-1">${this.store.keptGames.map((kept) => this.renderGame(kept))}</ul>
      <work-backup @ply-restored=${() => this.requestUpdate()}></work-backup>
      ${this.renderRefusal()}`;
  }
}

customElements.define("exchange-kept", KeptList);
