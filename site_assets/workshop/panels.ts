// The Workshop's smaller parts: the list of files, the forms that name one, and a run's output.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Files, Project } from "./project.ts";
import type { Template } from "./templates.ts";

const PLACE = /((?:File ")?[\w/]+\.py"?, line \d+)/;

export function renderPicker(
  { texts, changed }: Project,
  shown: string,
  open: (path: string) => void,
) {
  const groupOf = (path: string) =>
    path in changed || !path.includes("/") ? "Your files" : path.replace(/[^/]*$/, "");
  const paths = Object.keys({ ...texts, [shown]: "" }).sort();
  const groups = new Set(["Your files", ...paths.map(groupOf).sort()]);
  const option = (path: string) =>
    html`<option value=${path} .selected=${live(path === shown)}>${path}</option>`;
  return html`<select aria-label="File" @change=${(event: Event) => open((event.target as HTMLSelectElement).value)}>
    ${[...groups].map(
      (group) => html`<optgroup label=${group}>
        ${paths.filter((path) => groupOf(path) === group).map(option)}
      </optgroup>`,
    )}
  </select>`;
}

/** Asks for a path and, if there are `kinds`, for one of them. */
export function renderPathForm(
  verb: string,
  suggested: string,
  kinds: Template[],
  actions: { submit(path: string, kind?: Template): void; cancel(): void },
) {
  const field = (event: Event, name: string) =>
    (event.currentTarget as HTMLFormElement).elements.namedItem(name) as HTMLInputElement;
  const kindOf = (event: Event) => kinds[Number(field(event, "kind")?.value)];
  const suggest = (event: Event) => {
    if (event.target === field(event, "kind"))
      field(event, "path").value = kindOf(event)?.path ?? "";
  };
  const submit = (event: Event) => {
    event.preventDefault();
    actions.submit(field(event, "path").value.trim(), kindOf(event));
  };
  const options = kinds.map(({ label }, index) => html`<option value=${index}>${label}</option>`);
  return html`<form class="ed-notice ws-panel" @change=${suggest} @submit=${submit}>
    ${kinds.length > 0 ? html`<select name="kind" aria-label="Start from">${options}</select>` : nothing}
    <input name="path" aria-label="Path" .value=${suggested} autocomplete="off" autocapitalize="off" spellcheck="false" />
    <button>${verb}</button><button type="button" @click=${actions.cancel}>Cancel</button>
  </form>`;
}

/** Each mention of a line of one of the `files` leads to it. */
export function renderOutput(
  output: string,
  files: Files,
  goTo: (path: string, line: number) => void,
) {
  const parts = output.split(PLACE).map((part, index) => {
    const [, path = "", line] = (index % 2 && /([\w/]+\.py)\D+(\d+)/.exec(part)) || [];
    return path in files
      ? html`<button @click=${() => goTo(path, Number(line))}>${part}</button>`
      : part;
  });
  return html`<pre class="ws-output" role="group" aria-label="Output" tabindex="0">${parts}</pre>`;
}
