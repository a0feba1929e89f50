// The parts of the panel beside a board: the moves, the buttons, the choosers and the two forms.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Side } from "../views/index.ts";
import type { Ply } from "./engine.ts";
import { heeds, type Limit, limitInForce, limitsOf } from "./limits.ts";
import type { Session } from "./session.ts";
import { limitLabel, playerLabel } from "./wording.ts";

/** Waits for a command and shows its refusal, if any. Resolves to whether it went through. */
export type Attempt = (command: Promise<void>) => Promise<boolean>;

export function moveList(plies: Ply[]): TemplateResult {
  // A game that the second side opens has a gap in its first row.
  const cells = plies[0]?.side === 1 ? [null, ...plies] : plies;
  const cell = (ply: Ply | null) =>
    html`<span class=${ply === plies.at(-1) ? "is-last" : nothing}>${ply?.notation ?? "…"}</span> `;
  const rows = [];
  for (let at = 0; at < cells.length; at += 2) {
    rows.push(html`<li>${cells.slice(at, at + 2).map(cell)}</li>`);
  }
  return html`<ol class="board-moves" aria-label="Moves" tabindex="0">${rows}</ol>`;
}

export function moveForm(session: Session, attempt: Attempt): TemplateResult {
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const move = String(new FormData(form).get("move")).trim();
    if (move && (await attempt(session.play(move)))) form.reset();
  };
  return html`
    <form class="board-row" @submit=${submit}>
      <input
        name="move" aria-label="Type a move" placeholder="Type ${session.setup.view.moveExample}"
        autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
      />
      <button class="board-narrow">Play</button>
    </form>`;
}

/** Shows the position, to copy or to paste over, and the opponent's seed. */
export function setupForm(session: Session, attempt: Attempt, close: () => void): TemplateResult {
  const { position, choices, setup } = session;
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const pasted = String(fields.get("position")).trim();
    const seed = Number(fields.get("seed") ?? choices.seed);
    if (pasted !== position && !(await attempt(session.setPosition(pasted)))) return;
    if (seed !== choices.seed && !(await attempt(session.choose({ seed })))) return;
    close();
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
  };
  const seedField = html`
    <label>Seed
      <input name="seed" type="number" min="0" max="4294967295" required .value=${`${choices.seed}`} />
    </label>`;
  return html`
    <form class="board-setup" @submit=${submit}>
      <label>Position (${setup.view.positionName})
        <textarea
          name="position" required autocapitalize="off" spellcheck="false"
          .value=${position} @keydown=${onKey}
        ></textarea>
      </label>
      <div class="board-row">
        ${choices.opponent === null ? nothing : seedField}
        <button>Apply</button>
      </div>
    </form>`;
}

export function overlaySwitch(name: string, on: boolean, set: (on: boolean) => void) {
  const onChange = (event: Event) => set((event.target as HTMLInputElement).checked);
  return html`<label class="board-overlay">
    <input type="checkbox" role="switch" .checked=${live(Boolean(on))} @change=${onChange} /> ${name}
  </label>`;
}

export function howToPlay(paragraphs: string[]): TemplateResult {
  return html`<details class="board-help">
    <summary>How to play</summary>
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
  </details>`;
}

function chooser<T>(
  label: string,
  options: readonly T[],
  current: T | undefined,
  name: (option: T) => string,
  choose: ((option: T) => void) | null,
  usable: (option: T) => boolean = () => true,
) {
  if (options.length < 2) return nothing;
  const onChange = (event: Event) => {
    choose?.(options[(event.target as HTMLSelectElement).selectedIndex] as T);
  };
  const items = options.map(
    (option) => html`
      <option value=${name(option).toLowerCase()} .selected=${live(option === current)}
        ?disabled=${!usable(option)}>${name(option)}</option>`,
  );
  return html`
    <label>
      <span aria-hidden="true">${label}</span>
      <select aria-label=${label} ?disabled=${!choose || !options.some(usable)} @change=${onChange}>${items}</select>
    </label>`;
}

/** One menu for levels and thinking times, because choosing either gives up the other. */
function limitChooser(session: Session, attempt: Attempt) {
  const { choices, setup } = session;
  const limits = limitsOf(setup);
  const timed = setup.times.length > 0;
  const label = timed ? (setup.levels.length > 0 ? "Level or time" : "Time") : "Level";
  const shown = limitInForce(setup, choices) ?? {
    kind: choices.timeMs === null ? "level" : "time",
    value: choices.timeMs ?? choices.level,
  };
  const choose = ({ kind, value }: Limit) =>
    attempt(session.choose(kind === "time" ? { timeMs: value } : { level: value, timeMs: null }));
  return chooser<Limit>(
    label,
    limits,
    limits.find(({ kind, value }) => kind === shown.kind && value === shown.value),
    (limit) => limitLabel(limit, timed),
    session.game && choose,
    ({ kind }) => heeds(setup, choices, kind),
  );
}

export function choosers(session: Session, attempt: Attempt): TemplateResult {
  const { choices, setup } = session;
  const change = (key: string) =>
    session.game && ((value: unknown) => attempt(session.choose({ [key]: value })));
  const alone = choices.opponent === null;
  const sides: Side[] = alone && !setup.view.rotates ? [] : [0, 1];
  const sideName = (side: Side) => setup.view.sides[side];
  return html`
    <div class="board-row board-choosers">
      ${chooser<Side>(alone ? "View from" : "Your side", sides, choices.side, sideName, change("side"))}
      ${chooser("Opponent", setup.opponents, choices.opponent, playerLabel, change("opponent"))}
      ${alone ? nothing : limitChooser(session, attempt)}
    </div>`;
}
