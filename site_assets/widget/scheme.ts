// The page's colour scheme, for a canvas, which no stylesheet reaches.

/** Reads the `--ply-*` properties as they are at this element. */
export function tokensOf(element: Element): (name: string) => string {
  const style = getComputedStyle(element);
  return (name) => style.getPropertyValue(`--ply-${name}`).trim();
}

export function onSchemeChange(listener: () => void, until: AbortSignal): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
  until.addEventListener("abort", () => observer.disconnect());
}
