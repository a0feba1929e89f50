// What the forms in the dialog share: the session, a refusal to show, and quick calls to the engine.

import { html, LitElement, nothing, type PropertyDeclarations } from "lit";
import { messageOf } from "../../runtime/errors.ts";
import { rulesFor } from "../../runtime/lease.ts";
import { sourceOf } from "../../runtime/source.ts";
import { capitalised } from "../../widget/text.ts";
import type { GameRecord } from "../model/line.ts";
import type { Session } from "../model/session.ts";

export class Form extends LitElement {
  static override properties: PropertyDeclarations = { refusal: { state: true } };

  declare session: Session;
  declare close: () => void;
  declare protected refusal: string;

  override connectedCallback(): void {
    super.connectedCallback();
    this.updateComplete.then(() => this.focusFirst());
  }

  protected override createRenderRoot() {
    return this;
  }

  /** A touch screen would answer a focused field with a keyboard that hides the form. */
  protected focusFirst(): void {
    if (matchMedia("(pointer: coarse)").matches) return;
    const field = this.querySelector<HTMLTextAreaElement>("[data-first]");
    field?.focus({ preventScroll: true });
    field?.select();
  }

  /** Ask the rules worker, which is running already. Only for work that takes milliseconds. */
  protected async askQuickly<T>(method: string, args: object): Promise<T> {
    const rules = rulesFor(sourceOf(this, this.session.setup.lesson));
    try {
      return await rules.call<T>(method, args);
    } finally {
      rules.release();
    }
  }

  /** Put a game on the board, keep the one that was there, and close. */
  protected async load(record: GameRecord): Promise<void> {
    const { session, close } = this;
    await session.slot.replacing(() => session.load(record));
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
