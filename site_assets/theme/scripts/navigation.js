// Instant navigation wherever the site is hosted.
//
// Material swaps pages in place only for addresses in sitemap.xml, which fixes the port and the
// path prefix when the site is built. This hands it every other link to one of the site's pages.

const root = window.plySite.root;

function leadsToAnotherPage(link) {
  return (
    link.href.startsWith(root) &&
    link.pathname.endsWith("/") &&
    link.pathname !== location.pathname &&
    !link.target &&
    !link.hasAttribute("download")
  );
}

document.addEventListener("click", (event) => {
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) {
    return;
  }
  const link = event.target.closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement) || !leadsToAnotherPage(link)) return;
  event.preventDefault();
  // As Material does, and place.js fills it in.
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", link.href);
  window.location$.next(new URL(link.href));
});

// For fonts.css and same-page.js.
window.location$.subscribe(() => document.documentElement.toggleAttribute("data-navigated", true));
