// The row under a dealt board: its number, to enter or copy, and the buttons that deal another.

import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../model/session.ts";
import type { Attempt } from "./controls.ts";

/** Six digits are easy to read out. A larger number can still be typed. */
const DEALT_BELOW = 1_000_000;
const COPIED_MS = 1500;

function otherThan(board: number | null): number {
  const step = 1 + Math.floor(Math.random() * (DEALT_BELOW - 1));
  return ((board ?? 0) + step) % DEALT_BELOW;
}

/** Without leave to use the clipboard, selects the number for the reader to copy. */
async function copy(button: HTMLButtonElement, board: number | null): Promise<void> {
  const field = button.form?.querySelector("input");
  if (field) field.value = `${board}`;
  try {
    await navigator.clipboard.writeText(`${board}`);
    button.textContent = "Copied";
  } catch {
    field?.focus();
    field?.select();
    button.textContent = "Selected";
  }
  setTimeout(() => {
    button.textContent = "Copy";
  }, COPIED_MS);
}

export function dealForm(session: Session, attempt: Attempt): TemplateResult {
  const { setup } = session;
  const { board } = session.state.line;
  const waiting = session.game === null;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get("board");
    attempt(session.deal(String(typed)));
  };
  const another = (fair: boolean) => () =>
    session.dealing || attempt(session.deal(`${otherThan(board)}`, fair));
  const onCopy = (event: Event) => copy(event.currentTarget as HTMLButtonElement, board);
  const fair = html`<button type="button" ?disabled=${waiting} @click=${another(true)}>
    ${session.dealing ? "Looking for one…" : "Deal a fair board"}
  </button>`;
  return html`
    <form class="board-deal" @submit=${submit}>
      <div class="board-row">
        <label>Board number
          <input name="board" inputmode="numeric" autocomplete="off" enterkeyhint="go"
            placeholder="None" .value=${`${board ?? ""}`} />
        </label>
        <button class="board-narrow" ?disabled=${waiting}>Deal</button>
        <button class="board-narrow" type="button" aria-live="polite" ?disabled=${board === null} @click=${onCopy}>Copy</button>
      </div>
      <div class="board-row">
        <button type="button" ?disabled=${waiting} @click=${another(false)}>Deal another</button>
        ${setup.hasOdds ? fair : nothing}
      </div>
    </form>`;
}
