// Which lessons the reader has finished, and their marks in the navigation. Every page loads this.

const VERSION = 1;
const PREFIX = "ply-by-ply:finished:";

function isFinished(slug: string): boolean {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + slug) ?? "{}").version === VERSION;
  } catch {
    return false;
  }
}

/** Throws if storage is full or blocked. */
export function recordFinished(slug: string): void {
  if (isFinished(slug)) return;
  const unreadable = localStorage.getItem(PREFIX + slug);
  if (unreadable) localStorage.setItem(`${PREFIX}${slug}:aside:${Date.now()}`, unreadable);
  localStorage.setItem(PREFIX + slug, JSON.stringify({ version: VERSION, time: Date.now() }));
  markLinks();
}

function markLinks(): void {
  const links = ".md-nav--primary a.md-nav__link, .ply-syllabus li > a:first-child";
  for (const link of document.querySelectorAll<HTMLAnchorElement>(links)) {
    const slug = link.hash ? undefined : link.pathname.match(/\/lessons\/([^/]+)\/$/)?.[1];
    if (!slug) continue;
    // On a phone, Material shows a label in place of the link to the present page.
    for (const each of [link, link.parentElement?.querySelector(":scope > label")]) {
      each?.querySelector(".ply-finished")?.remove();
      if (!each || !isFinished(slug)) continue;
      const mark = { className: "ply-finished", role: "img", ariaLabel: "finished" };
      const tick = Object.assign(document.createElement("span"), mark, { textContent: "✓" });
      each.insertBefore(tick, each.querySelector(".md-nav__icon"));
    }
  }
}

export function showProgress(): void {
  addEventListener("storage", ({ key }) => (!key || key.startsWith(PREFIX)) && markLinks());
  // Material announces each page that instant navigation swaps in.
  (window as { document$?: { subscribe(next: () => void): void } }).document$?.subscribe(markLinks);
  markLinks();
}
