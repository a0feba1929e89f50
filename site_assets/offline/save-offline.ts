// <save-offline>: stores the whole course in this browser, and says how far that has got.

import { html, nothing } from "lit";
import { messageOf } from "../runtime/errors.ts";
import { site } from "../runtime/updates.ts";
import { askToPersist } from "../storage/persistence.ts";
import { Widget } from "../widget/widget.ts";
import { ask } from "./keeping.ts";
import { inTurns, type Listed } from "./protocol.ts";

/** A save goes on while the reader moves to another page, which has a new element. */
const shared = { files: [] as Listed[], saving: false, problem: "" };

function show(changes: Partial<typeof shared> = {}): void {
  Object.assign(shared, changes);
  for (const each of document.querySelectorAll<SaveOffline>("save-offline")) each.requestUpdate();
}

function megabytes(files: Listed[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
}

async function look(): Promise<void> {
  if (!shared.saving) show({ files: await ask({ type: "list" }) });
}

async function save(): Promise<void> {
  askToPersist();
  show({ saving: true, problem: "" });
  try {
    show({ files: await ask({ type: "list" }) });
    await inTurns(shared.files, async (file) => {
      if (!file.kept) await ask({ type: "keep", path: file.path });
      file.kept = true;
      show();
    });
    await ask({ type: "pin" });
  } catch (error) {
    shared.problem = `Saving stopped, because ${messageOf(error)}. What has arrived is kept.`;
    site?.check();
  }
  show({ saving: false });
  await look();
}

async function remove(): Promise<void> {
  await ask({ type: "clear" });
  await look();
}

class SaveOffline extends Widget {
  override connectedCallback(): void {
    super.connectedCallback();
    const why = isSecureContext ? "a browser that allows service workers" : "a host with HTTPS";
    look().catch(() => show({ problem: `Saving for offline needs ${why}.` }));
  }

  protected override render() {
    const { files, saving, problem } = shared;
    if (files.length === 0) return html`<span role="status">${problem}</span>`;
    const [kept, all] = [megabytes(files.filter((it) => it.kept)), megabytes(files)];
    const isSaved = !saving && files.every((it) => it.kept);
    const size = `${all.toFixed(0)} MB`;
    const progress = html`<progress aria-label="Saved so far" value=${kept} max=${all}></progress>
      <span>${kept.toFixed(0)} of ${size}</span>`;
    const idle = isSaved
      ? `Saved for offline: ${size}.`
      : problem || `The whole course is ${size}.`;
    return html`<button type="button" aria-disabled=${saving} @click=${() => saving || (isSaved ? remove() : save())}>
        ${isSaved ? "Remove the copy" : "Save for offline"}
      </button>
      <span role="status">${saving ? "Saving…" : idle}</span>
      ${saving ? progress : nothing}`;
  }
}

customElements.define("save-offline", SaveOffline);
