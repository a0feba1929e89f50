// The moves of a board's game, each of which shows its position, with any names and comments.

import { html, nothing, type TemplateResult } from "lit";
import { caption } from "../model/headers.ts";
import { moveNumber } from "../model/wording.ts";
import type { BoardContext } from "./controls.ts";

export function moveList({ session, attempt }: BoardContext): TemplateResult {
  const { plies, state, setup } = session;
  const { at, comments, headers } = state.line;
  // The list is one stop for the Tab key; from there the arrows step.
  const show = (index: number) => (event: Event) => {
    (event.target as Element).closest("ol")?.focus({ preventScroll: true });
    attempt(session.goTo(() => index + 1));
  };
  const cell = (index: number) => {
    if (index < 0) return html`<span>…</span> `;
    if (index >= plies.length) return nothing;
    return html`<button type="button" tabindex="-1" aria-current=${index === at - 1 ? "step" : nothing}
      @click=${show(index)}>${plies[index]?.notation}</button> `;
  };
  const comment = (index: number) =>
    comments[index + 1] && index >= 0 && index < plies.length
      ? html`<p><b>${plies[index]?.notation}</b> ${comments[index + 1]}</p>`
      : nothing;
  const rows = [];
  // A game that the second side opens has a gap in its first row.
  for (let index = plies[0]?.side === 1 ? -1 : 0; index < plies.length; index += 2) {
    rows.push(
      html`<li>${cell(index)}${cell(index + 1)}${comment(index)}${comment(index + 1)}</li>`,
    );
  }
  const preface = [caption(headers, setup.view), comments[0]]
    .filter(Boolean)
    .map((text) => html`<li class="board-preface"><p>${text}</p></li>`);
  const numbering = `counter-reset: move ${moveNumber(session, 0) - 1}`;
  return html`<ol class="board-moves" aria-label="Moves" tabindex="0" style=${numbering}>${preface}${rows}</ol>`;
}
