// The modal dialog that holds each of the forms. This file and all that it needs load on demand.

import { html, render } from "lit";
import type { Session } from "../model/session.ts";
import type { GameStore } from "../storage/game-store.ts";
import { ExportForm, LinkForm } from "./export-form.ts";
import type { Form } from "./form.ts";
import { ImportForm } from "./import-form.ts";
import { KeptList } from "./kept-list.ts";
import { PositionForm } from "./position-form.ts";

/** A file or a text that the reader has dropped or pasted. */
export type Arrival = File | string;

const TITLES = {
  position: "Set up a position",
  import: "Import a game",
  export: "Export this game",
  link: "Link to this game",
  kept: "Kept games",
};
const FORMS = { position: PositionForm, export: ExportForm, link: LinkForm, kept: KeptList };

export type DialogName = keyof typeof TITLES;

export class Dialogs {
  /** It outlasts its dialog, so that a text can be put right, or another game taken from a file. */
  private readonly importForm = new ImportForm();
  private dialog?: HTMLDialogElement;
  private opener: Element | null = null;

  constructor(
    private readonly host: HTMLElement,
    private readonly session: Session,
    private readonly store: GameStore,
  ) {}

  open(name: DialogName, arrival?: Arrival): void {
    this.close();
    this.opener = document.activeElement;
    const form: Form = name === "import" ? this.importForm : new FORMS[name]();
    const dialog = document.createElement("dialog");
    const close = () => this.dialog === dialog && this.close();
    Object.assign(form, { session: this.session, store: this.store, close });
    Object.assign(dialog, { className: `exchange-dialog is-${name}`, ariaLabel: TITLES[name] });
    const content = html`
      <div class="exchange-title">
        <h2>${TITLES[name]}</h2>
        <button type="button" @click=${close}>Close</button>
      </div>
      ${form}`;
    render(content, dialog);
    dialog.addEventListener("close", close);
    // To the board, a key is a move and "change" means that the game changed.
    for (const type of ["keydown", "change"]) {
      dialog.addEventListener(type, (event) => event.stopPropagation());
    }
    this.dialog = this.host.appendChild(dialog);
    dialog.showModal();
    if (arrival) this.importForm.take(arrival);
  }

  close(): void {
    const { dialog, host, opener } = this;
    if (!dialog) return;
    this.dialog = undefined;
    dialog.close();
    dialog.remove();
    const back = opener?.isConnected && opener !== document.body;
    const target = back ? opener : host.querySelector(".exchange-buttons");
    (target as HTMLElement | null)?.focus({ preventScroll: true });
  }
}
