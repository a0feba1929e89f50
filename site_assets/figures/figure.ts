// What every figure shares: a late start, and a one-line failure.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { messageOf } from "../runtime/errors.ts";
import { whenNear } from "../widget/near.ts";
import { Widget } from "../widget/widget.ts";

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function problemLine(problem: string | undefined) {
  return problem ? html`<p class="fig-problem" role="alert">${problem}</p>` : nothing;
}

export abstract class Figure extends Widget {
  @state() accessor problem = "";

  /** Fetches what the figure shows. Runs when the figure comes near the viewport. */
  protected abstract start(): Promise<void>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.onLeaving(whenNear(this, () => this.attempt(() => this.start())));
  }

  /** Runs `work`, and shows its failure in the figure. */
  protected async attempt(work: () => Promise<void>): Promise<void> {
    const { leaving } = this;
    this.problem = "";
    try {
      await work();
    } catch (error) {
      if (!leaving.aborted) this.problem = messageOf(error);
    }
  }

  /** Once it has outgrown the room kept for it, the figure never shrinks. */
  protected holdHeight(): void {
    const kept = Number.parseFloat(getComputedStyle(this).minHeight);
    if (this.offsetHeight > kept) this.style.minHeight = `${this.offsetHeight}px`;
  }

  protected renderProblem() {
    return problemLine(this.problem);
  }
}
