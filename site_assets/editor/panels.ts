// The editor's smaller parts: the tabs of its files, its notices and the list of earlier versions.

import { html, nothing } from "lit";
import { fileName, type Lesson } from "./lesson.ts";
import type { Earlier, Work } from "./work.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function renderTabs({ files }: Lesson, shown: string, open: (path: string) => void) {
  const names = files.map(({ path }) => fileName(path));
  const label = (path: string) =>
    names.filter((name) => name === fileName(path)).length > 1
      ? path.replace("engine/", "")
      : fileName(path);
  const step = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!by) return;
    const index = (files.findIndex(({ path }) => path === shown) + by) % files.length;
    const tab = [...(event.currentTarget as HTMLElement).querySelectorAll("button")].at(index);
    tab?.click();
    tab?.focus();
  };
  return html`<div class="ed-tabs" role="tablist" aria-label="Files" @keydown=${step}>
    ${files.map(
      ({ path }) => html`<button
        role="tab"
        title=${path}
        aria-selected=${path === shown}
        tabindex=${path === shown ? 0 : -1}
        @click=${() => open(path)}
      >${label(path)}</button>`,
    )}
  </div>`;
}

export function renderNotices({ trouble, notices }: Work, redraw: () => void) {
  const dismiss = (notice: string) => {
    notices.delete(notice);
    redraw();
  };
  return html`${
    trouble
      ? html`<div class="ed-notice" role="alert">
          This browser's storage is ${trouble}, so your work is not being saved. You can go on, but
          use “Download my work” before you close the page.
        </div>`
      : nothing
  }
    ${[...notices].map(
      (notice) => html`<div class="ed-notice" role="alert">
        <span>${notice}</span><button @click=${() => dismiss(notice)}>Dismiss</button>
      </div>`,
    )}`;
}

export function renderEarlier(
  work: Work,
  actions: Record<"restore" | "download", (version: Earlier) => void>,
) {
  const versions = work.earlier();
  if (versions.length === 0) {
    return html`<div class="ed-earlier">None yet. Code that a reset replaces is kept here.</div>`;
  }
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return versions.map(
    (version) => html`<div class="ed-earlier">
      <span><b>${fileName(version.path)}</b> · ${version.reason} · ${when.format(version.time)}</span>
      ${
        version.path in work.texts
          ? html`<button @click=${() => actions.restore(version)}>Restore</button>`
          : nothing
      }
      <button @click=${() => actions.download(version)}>Download</button>
    </div>`,
  );
}
