// The buttons and menus that every part of a board is made of.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Analysis } from "../model/analysis.ts";
import type { Session } from "../model/session.ts";
import type { GameStore } from "../storage/game-store.ts";

/** Waits for a command and shows its refusal, if any. Resolves to whether it went through. */
export type Attempt = (command: Promise<void>) => Promise<boolean>;

/** What the parts of a board are drawn from. */
export interface BoardContext {
  session: Session;
  store: GameStore;
  analysis: Analysis;
  attempt: Attempt;
}

/** Strokes on a square of 16. */
const ICONS = {
  first: "M4 3v10M12 3L7 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  flip: "M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3",
};

interface Extras {
  icon?: keyof typeof ICONS;
  title?: string;
  kind?: string;
}

/** A button that is not enabled keeps the focus, which one that is `disabled` would lose. */
export function button(name: string, enabled: boolean, press: () => unknown, extras: Extras = {}) {
  const { icon, title = icon && name, kind = icon && "board-icon" } = extras;
  const face = icon
    ? html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`
    : name;
  return html`<button
    type="button" class=${kind ?? nothing} title=${title ?? nothing}
    aria-label=${icon ? name : nothing} aria-disabled=${!enabled} @click=${() => enabled && press()}
  >${face}</button>`;
}

export interface Menu<T> {
  label: string;
  /** The whole name, where the label leans on what is around it. */
  fullLabel?: string;
  options: readonly T[];
  current: T | undefined;
  name(option: T): string;
  /** Null while nothing can be chosen. */
  choose: ((option: T) => unknown) | null;
  usable?(option: T): boolean;
}

export function menu<T>(spec: Menu<T>): TemplateResult {
  const { label, fullLabel = label, options, current, name, choose, usable = () => true } = spec;
  const onChange = (event: Event) =>
    choose?.(options[(event.target as HTMLSelectElement).selectedIndex] as T);
  const items = options.map(
    (option) => html`
      <option value=${name(option).toLowerCase()} .selected=${live(option === current)}
        ?disabled=${!usable(option)}>${name(option)}</option>`,
  );
  return html`
    <label>
      <span aria-hidden="true">${label}</span>
      <select aria-label=${fullLabel} ?disabled=${!choose || !options.some(usable)} @change=${onChange}>${items}</select>
    </label>`;
}

/** Hands a number field's value on if it is in range, and otherwise has the browser say why not. */
export function onNumber(use: (value: number) => unknown): (event: Event) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    if (field.reportValidity()) use(field.valueAsNumber);
  };
}
