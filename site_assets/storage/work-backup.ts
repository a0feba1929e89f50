// <work-backup>: says how safe the reader's work is, and saves it to a file or restores it.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { assetUrl } from "../runtime/downloads.ts";
import { messageOf } from "../runtime/errors.ts";
import { saveFile } from "../widget/save-file.ts";
import { Widget } from "../widget/widget.ts";
import { backupText, readBackup } from "./backup.ts";
import { askToPersist } from "./persistence.ts";
import { RESTORED } from "./records.ts";
import { type Counts, restore } from "./restore.ts";

const SITE = new URL(assetUrl("..")).pathname;
const NOUNS: Record<string, string> = {
  code: "code file",
  earlier: "earlier version",
  finished: "finished lesson",
  version: "saved version",
  board: "game",
  place: "bookmark",
};
const SHELVES: Record<string, string> = { code: "“Earlier versions”", board: "“Kept”" };
const TROUBLES: Record<string, string> = {
  QuotaExceededError: "This browser's storage has no room for the backup.",
  SecurityError: "This browser's storage is blocked.",
};

function counted([kind, count]: [string, number]): string {
  return `${count} ${NOUNS[kind] ?? `“${kind}” record`}${count === 1 ? "" : "s"}`;
}

function report(added: Counts, aside: Counts): string {
  const list = new Intl.ListFormat("en-GB");
  const beside = [...aside].map(
    (each) => `${counted(each)} ${SHELVES[each[0]] ? `under ${SHELVES[each[0]]}` : "aside"}`,
  );
  const waits = (added.has("board") || aside.has("board")) && document.querySelector("game-board");
  const sentences = [
    added.size > 0 && `Restored ${list.format([...added].map(counted))}.`,
    aside.size > 0 && `Put ${list.format(beside)}, because you have other work in the same place.`,
    waits && "Reload the page to bring its boards up to date.",
  ];
  return sentences.filter(Boolean).join(" ") || "This browser already has all that is in the file.";
}

class WorkBackup extends Widget {
  @state() private accessor persistent = false;
  @state() private accessor outcome = "";
  @state() private accessor problem = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.learn(navigator.storage?.persisted());
  }

  private async learn(persistent?: Promise<boolean>): Promise<void> {
    this.persistent = (await persistent?.catch(() => false)) ?? false;
  }

  private async attempt(action: () => Promise<string>): Promise<void> {
    this.outcome = this.problem = "";
    try {
      this.outcome = await action();
      this.learn(askToPersist());
    } catch (error) {
      this.problem = `${TROUBLES[(error as Error).name] ?? messageOf(error)} Nothing was changed.`;
    }
  }

  private download(): void {
    this.attempt(async () => {
      const name = `ply-by-ply-backup-${new Date().toISOString().slice(0, 10)}.json`;
      saveFile(name, backupText(SITE));
      return `Your backup is ${name}.`;
    });
  }

  private take(event: Event): void {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = ""; // Or choosing the same file again would do nothing.
    if (!file) return;
    this.attempt(async () => {
      const { added, aside } = restore(await readBackup(file, SITE));
      this.dispatchEvent(new Event(RESTORED, { bubbles: true }));
      return report(added, aside);
    });
  }

  protected override render() {
    const safety = this.persistent
      ? "It has agreed to keep them, but clearing its data deletes them."
      : "It has not agreed to keep them, and Safari clears a site after seven days without a visit.";
    return html`
      <p>Your code, progress and games are stored only in this browser. ${safety}</p>
      <div class="fig-controls">
        <button type="button" @click=${this.download}>Download a backup</button>
        <button type="button" @click=${() => this.querySelector("input")?.click()}>Restore a backup</button>
      </div>
      <input type="file" hidden @change=${this.take} />
      <p aria-live="polite">${this.outcome}</p>
      ${this.problem ? html`<p class="fig-problem" role="alert">${this.problem}</p>` : nothing}`;
  }
}

customElements.define("work-backup", WorkBackup);
