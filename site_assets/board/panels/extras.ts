// What is under a board: chances, the board's number, files and links, the rules, and options.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import "../exchange/game-exchange.ts";
import { seedField } from "./choosers.ts";
import { otherGames } from "./commands.ts";
import type { Attempt, BoardContext } from "./controls.ts";
import { dealForm } from "./deals.ts";
import type { Odds } from "./odds.ts";

export interface Extras {
  odds?: Odds;
  attemptDeal: Attempt;
  dealRefusal: string;
  overlay: boolean;
  showOverlay(show: boolean): void;
}

function overlaySwitch(name: string, { overlay, showOverlay }: Extras): TemplateResult {
  const onChange = (event: Event) => showOverlay((event.target as HTMLInputElement).checked);
  return html`<label class="board-overlay">
    <input type="checkbox" role="switch" .checked=${live(Boolean(overlay))} @change=${onChange} /> ${name}
  </label>`;
}

function fold(name: string, content: unknown): TemplateResult {
  return html`<details class="board-fold"><summary>${name}</summary>${content}</details>`;
}

export function extras(context: BoardContext, parts: Extras): TemplateResult {
  const { session } = context;
  const { dealt, view, full, opponents } = session.setup;
  const rules = view.howToPlay?.map((text) => html`<p>${text}</p>`);
  const options = html`<div class="board-row">
    ${opponents.length > 0 ? seedField(context) : nothing} ${otherGames(context)}
  </div>`;
  return html`<div class="board-extras" @change=${(event: Event) => event.stopPropagation()}>
    ${parts.odds?.render(view.sides)}
    ${dealt ? dealForm(session, parts.attemptDeal) : nothing}
    ${parts.dealRefusal ? html`<div class="board-refusal" role="alert">${parts.dealRefusal}</div>` : nothing}
    ${view.overlayName ? overlaySwitch(view.overlayName, parts) : nothing}
    <game-exchange .session=${session} .store=${context.store}></game-exchange>
    <div class="board-folds">
      ${rules ? fold("How to play", rules) : nothing} ${full ? nothing : fold("More options", options)}
    </div>
  </div>`;
}
