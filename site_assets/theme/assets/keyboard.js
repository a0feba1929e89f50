// What Material leaves undone for keyboards and screen readers.

/** A wide table or listing scrolls in a frame, which the keyboard must reach. */
const frames = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});

window.document$.subscribe(() => {
  frames.disconnect();
  for (const frame of document.querySelectorAll(".md-typeset__scrollwrap, pre > code")) {
    frames.observe(frame);
  }

  // The link that was followed has gone with its page, so start at the new page's heading.
  const heading = document.getElementById(location.hash.slice(1)) ?? document.querySelector("h1");
  if (heading && document.documentElement.hasAttribute("data-navigated")) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
});
