// What Material leaves undone for keyboards and screen readers.

/** A wide table or listing scrolls in a frame, which the keyboard must reach. */
function review(changes) {
  for (const { target } of changes) {
    const scrolls = target.scrollWidth > target.clientWidth;
    if (!scrolls) target.removeAttribute("tabindex");
    else if (!target.hasAttribute("tabindex")) target.tabIndex = 0;
  }
}

const resizes = new ResizeObserver(review);
// On a touch screen Material takes a listing's tab stop away, but tablets have keyboards too.
const removals = new MutationObserver(review);

window.document$.subscribe(() => {
  resizes.disconnect();
  removals.disconnect();
  for (const frame of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
    resizes.observe(frame);
    removals.observe(frame, { attributeFilter: ["tabindex"] });
  }

  // The link that was followed has gone with its page, so start at the new page's heading.
  // Search results have headings too.
  const title = document.querySelector(".md-content h1");
  const heading = document.getElementById(location.hash.slice(1)) ?? title;
  if (heading && document.documentElement.hasAttribute("data-navigated")) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
});
