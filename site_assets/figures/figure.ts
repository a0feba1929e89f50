// What every figure shares: a late start, a one-line failure, and keys that stay inside it.

import { html, LitElement, nothing, type PropertyDeclarations } from "lit";
import { messageOf } from "../runtime/errors.ts";
import { keepFocus } from "../widget/keep-focus.ts";
import { whenNear } from "../widget/near.ts";

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export abstract class Figure extends LitElement {
  static override properties: PropertyDeclarations = { problem: { state: true } };

  declare problem: string;
  #leaving = new AbortController();

  constructor() {
    super();
    this.problem = "";
    keepFocus(this);
    // Material takes plain letters as shortcuts.
    this.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** Fetches what the figure shows. Runs when the figure comes near the viewport. */
  protected abstract start(): Promise<void>;

  /** Aborted when the figure leaves the page. */
  protected get leaving(): AbortSignal {
    return this.#leaving.signal;
  }

  protected onLeaving(cleanUp: () => void): void {
    this.leaving.addEventListener("abort", cleanUp, { once: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#leaving = new AbortController();
    this.onLeaving(whenNear(this, () => this.attempt(() => this.start())));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaving.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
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
    return this.problem ? html`<p class="fig-problem" role="alert">${this.problem}</p>` : nothing;
  }
}
