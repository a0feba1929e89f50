// The chooser for the piece that a pawn becomes.

import { html, type TemplateResult } from "lit";
import { KINDS } from "./pieces.ts";

/** `moves` differ only in their last letter. `choose` gets one of them, or null for "cancel". */
export function promotionChooser(
  moves: readonly string[],
  colour: string,
  choose: (move: string | null) => void,
): TemplateResult {
  const buttons = Object.entries(KINDS).flatMap(([kind, name]) =>
    moves
      .filter((move) => move.endsWith(kind))
      .map(
        (move) => html`
          <button type="button" aria-label="Promote to ${name}" @click=${() => choose(move)}>
            <svg viewBox="0 0 40 40" aria-hidden="true"><use href="#${colour}${kind}"></use></svg>
          </button>`,
      ),
  );
  const onBackdrop = (event: Event) => {
    if (event.target === event.currentTarget) choose(null);
  };
  return html`
    <div class="chess-promotion" @click=${onBackdrop}>
      <div role="dialog" aria-label="Promotion">
        ${buttons}
        <button type="button" class="chess-promotion-cancel" @click=${() => choose(null)}>
          Cancel
        </button>
      </div>
    </div>`;
}
