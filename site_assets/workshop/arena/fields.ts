// The pieces that the arena's panes are drawn with.

import { html } from "lit";
import { live } from "lit/directives/live.js";

export type Option = [value: string, text: string];
/** Options under a heading, or under none. */
export type Group = [heading: string, options: Option[]];

export function menu(label: string, groups: Group[], now: string, choose: (to: string) => void) {
  const draw = ([value, text]: Option) =>
    html`<option value=${value} .selected=${live(value === now)}>${text}</option>`;
  const filled = groups.filter(([, options]) => options.length > 0);
  const onChange = ({ target }: Event) => choose((target as HTMLSelectElement).value);
  return html`<label class="fig-grow">${label}
    <select name=${label} @change=${onChange}>
      ${filled.map(([heading, options]) =>
        heading
          ? html`<optgroup label=${heading}>${options.map(draw)}</optgroup>`
          : options.map(draw),
      )}
    </select>
  </label>`;
}

export function plain(names: string[]): Option[] {
  return names.map((name) => [name, name]);
}

/** A message, in which each place in the engine is a button that opens it. */
export function withPlaces(message: string) {
  return message.split(/(engine\/[\w/.-]+\.py, line \d+)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [path, line] = part.split(", line ");
    const detail = { path, line: Number(line) };
    const open = ({ target }: Event) =>
      target?.dispatchEvent(new CustomEvent("open-file", { bubbles: true, detail }));
    return html`<button type="button" class="arena-link" @click=${open}>${part}</button>`;
  });
}

export function faultLine(message: string) {
  return html`<p class="fig-problem" role="alert">${withPlaces(message)}</p>`;
}
