// Loads each kind of element's code when the first of its kind comes near the viewport.

import { whenNear } from "./near.ts";

export function defineWhenNear(loaders: Record<string, () => Promise<unknown>>): void {
  const undefinedElements = `:is(${Object.keys(loaders).join()}):not(:defined)`;
  const waiting = new Map<Element, () => void>();
  const load = (element: Element) =>
    loaders[element.localName]?.().catch(() => {
      element.textContent = "This figure could not be downloaded. Reload the page to try again.";
    });
  const watch = () => {
    for (const [element, stopWaiting] of waiting) {
      if (element.isConnected) continue;
      stopWaiting();
      waiting.delete(element);
    }
    for (const element of document.querySelectorAll(undefinedElements)) {
      if (waiting.has(element)) continue;
      const stopWaiting = whenNear(element, () => load(element));
      waiting.set(element, stopWaiting);
    }
  };
  // Instant navigation swaps the page's content without running this module again.
  new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
  watch();
}
