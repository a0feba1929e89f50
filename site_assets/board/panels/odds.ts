// Each side's chance of winning from the position on a board, asked for after every change.

import { html, nothing, type TemplateResult } from "lit";
import { messageOf } from "../../runtime/errors.ts";
import type { Engine } from "../model/engine.ts";

/** Only a proven result is 0 or 100: an estimate is never rounded into a certainty. */
function percentage(chance: number): number {
  const rounded = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? rounded : Math.min(99, Math.max(1, rounded));
}

/** Kept apart from the session, because a game can go on without its odds. */
export class Odds {
  /** The first side's expected points. */
  private chance?: number;
  private problem = "";
  private position = "";

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  async follow(position: string): Promise<void> {
    if (position === this.position && !this.problem) return;
    this.position = position;
    const [answer] = await Promise.allSettled([this.engine.winChance(position)]);
    if (position !== this.position) return;
    this.chance = answer.status === "fulfilled" ? answer.value : undefined;
    this.problem = answer.status === "rejected" ? messageOf(answer.reason) : "";
    this.changed();
  }

  render(sides: readonly string[]): TemplateResult {
    if (this.problem) {
      return html`<div class="board-notice" role="alert">
        <span>No chances to show: ${this.problem}</span>
        <button type="button" @click=${() => this.follow(this.position)}>Retry</button>
      </div>`;
    }
    const known = this.chance !== undefined;
    const first = percentage(this.chance ?? 0);
    const share = (percent: number) => html`<b>${known ? `${percent}%` : "–"}</b>`;
    return html`<div class="board-odds" role="group" aria-label="Chance of winning">
      <span>${sides[0]} ${share(first)}</span>
      <small title="An estimate. A draw counts as half a win.">Chance of winning</small>
      <span>${sides[1]} ${share(100 - first)}</span>
      <div aria-hidden="true">${known ? html`<i style="width: ${first}%"></i>` : nothing}</div>
    </div>`;
  }
}
