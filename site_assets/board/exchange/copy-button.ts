// A button that copies its form's text, with or without leave to use the clipboard.

import { html, type TemplateResult } from "lit";

const SHOWN_MS = 2500;

/** Over plain http there is no `navigator.clipboard`, but a selection can still be copied. */
async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

async function onClick(event: Event): Promise<void> {
  const button = event.currentTarget as HTMLButtonElement;
  const field = button.closest("dialog")?.querySelector("textarea");
  if (!field) return;
  button.textContent = (await copy(field)) ? "Copied" : "Selected: now copy it";
  setTimeout(() => {
    button.textContent = "Copy";
  }, SHOWN_MS);
}

export function copyButton(): TemplateResult {
  return html`<button type="button" aria-live="polite" @click=${onClick}>Copy</button>`;
}
