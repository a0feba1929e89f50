// What the forms in the dialog share: the board's session and store, and a refusal to show.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { messageOf } from "../../runtime/errors.ts";
import { capitalised } from "../../widget/text.ts";
import { PageElement } from "../../widget/widget.ts";
import type { GameRecord } from "../model/line.ts";
import type { Session } from "../model/session.ts";
import type { GameStore } from "../storage/game-store.ts";

export class Form extends PageElement {
  declare session: Session;
  declare store: GameStore;
  declare close: () => void;
  @state() protected accessor refusal = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.updateComplete.then(() => this.focusFirst());
  }

  /** A touch screen would answer a focused field with a keyboard that hides the form. */
  protected focusFirst(): void {
    if (matchMedia("(pointer: coarse)").matches) return;
    const field = this.querySelector<HTMLTextAreaElement>("[data-first]");
    field?.focus({ preventScroll: true });
    field?.select();
  }

  /** Put a game on the board, keep the one that was there, and close. */
  protected async load(record: GameRecord): Promise<void> {
    const { session, store, close } = this;
    await store.replacing(() => session.load(record));
    close();
  }

  protected refuse(error: unknown, lead = ""): void {
    const cause = messageOf(error);
    this.refusal = lead ? `${lead}: ${cause}` : capitalised(cause);
    this.updateComplete.then(() =>
      this.querySelector(".exchange-refusal")?.scrollIntoView({ block: "nearest" }),
    );
  }

  protected renderRefusal() {
    return this.refusal
      ? html`<div class="exchange-refusal" role="alert">${this.refusal}</div>`
      : nothing;
  }
}
