// What the site's custom elements are built on.

import { LitElement } from "lit";
import { keepFocus } from "./keep-focus.ts";

/** Draws into the page itself and not a shadow root, so that the site's stylesheet reaches it. */
export class PageElement extends LitElement {
  #visit = new AbortController();

  /** Aborted when the element leaves the page. */
  protected get leaving(): AbortSignal {
    return this.#visit.signal;
  }

  protected onLeaving(cleanUp: () => void): void {
    this.leaving.addEventListener("abort", cleanUp, { once: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#visit = new AbortController();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#visit.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** An element that stands in a page's text. It keeps the keyboard's focus, and its keys, inside. */
export class Widget extends PageElement {
  constructor() {
    super();
    keepFocus(this);
    // Material takes plain letters as shortcuts.
    this.addEventListener("keydown", (event) => event.stopPropagation());
  }
}
