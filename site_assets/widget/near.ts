// Waits for an element to come near the viewport.

/**
 * Calls `arrived` once, when the element is about to be seen or takes the focus: an observer
 * reports a frame late at best, and a key may come first. Returns a way to stop waiting.
 */
export function whenNear(element: Element, arrived: () => void): () => void {
  const stop = () => {
    observer.disconnect();
    element.removeEventListener("focusin", arrive);
  };
  const arrive = () => {
    stop();
    arrived();
  };
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && arrive(),
    { rootMargin: "400px" },
  );
  observer.observe(element);
  element.addEventListener("focusin", arrive);
  return stop;
}
