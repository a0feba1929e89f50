// Waits for an element to come near the viewport.

/**
 * Calls `arrived` once, when the element is about to be seen or takes the focus: an observer
 * reports a frame late at best, and a key may come first. Returns a way to stop waiting.
 */
export function whenNear(element: Element, arrived: () => void): () => void {
  const waiting = new AbortController();
  const stop = () => {
    observer.disconnect();
    waiting.abort();
  };
  const arrive = () => {
    if (waiting.signal.aborted) return; // A report may have been queued before the focus came.
    stop();
    arrived();
  };
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && arrive(),
    { rootMargin: "400px" },
  );
  observer.observe(element);
  element.addEventListener("focusin", arrive, { signal: waiting.signal });
  return stop;
}
