// Brings a reader who goes Back to the place that they left, and one who follows a link to its end.
//
// Material keeps a place as a number of pixels, and goes there before the widgets have drawn.
// What is above may come back at another height, too. So a place is a block of the page's text.

const blocks = () => [...document.querySelectorAll(".md-content__inner > *")];
const topOf = (block) => block.getBoundingClientRect().top;
let shown = location.pathname;

function here() {
  const all = blocks();
  const block = all.findIndex((it) => topOf(it) > 0);
  const top = all[block] && topOf(all[block]);
  return { x: scrollX, y: scrollY, block, top, open: all.map((it) => it.open) };
}

function goTo(place) {
  const all = blocks();
  for (const [at, open] of place?.open?.entries() ?? []) {
    if (open !== undefined) all[at]?.toggleAttribute("open", open);
  }
  const block = all[place?.block];
  if (block) scrollBy(0, topOf(block) - place.top);
  else if (place) scrollTo(0, place.y);
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

// Material notes the place a moment after scrolling ends, when the address may have moved on.
const replaceState = history.replaceState.bind(history);
history.replaceState = (state, title, address) => {
  if (address || state?.y === undefined) replaceState(state, title, address);
  else if (shown === location.pathname) replaceState(here(), title);
};

window.document$.subscribe(() => {
  if (shown === location.pathname) return;
  shown = location.pathname;
  const place = history.state;
  requestAnimationFrame(() => goTo(place));
});

// On a phone, Material pins the page behind the search. It lets go late, and then scrolls
// whichever page is there to where this one was.
function unpin() {
  const { body } = document;
  if (!body.hasAttribute("data-md-scrolllock")) return;
  const y = -Number.parseInt(body.style.top, 10);
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  scrollTo(0, y);
}
document.getElementById("__search").addEventListener("change", unpin);
addEventListener("popstate", unpin);
