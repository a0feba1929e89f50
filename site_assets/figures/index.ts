// Loads each kind of figure's code when the first of its kind comes near the viewport.

import { whenNear } from "../widget/near.ts";

const FIGURES: Record<string, () => Promise<unknown>> = {
  "compare-players": () => import("./compare-players.ts"),
  "data-chart": () => import("./data-chart.ts"),
  "exact-scores": () => import("./exact-scores.ts"),
  "lesson-editor": () => import("../editor/lesson-editor.ts"),
  "live-match": () => import("./match/live-match.ts"),
  "move-scores": () => import("./move-scores.ts"),
  "my-code": () => import("../my-code/my-code.ts"),
  "ply-strip": () => import("./ply-strip.ts"),
  "search-tree": () => import("./tree/search-tree.ts"),
  "speed-race": () => import("./race/speed-race.ts"),
  "square-weights": () => import("./square-weights.ts"),
  "worker-shares": () => import("./worker-shares.ts"),
};

const UNDEFINED_FIGURES = `:is(${Object.keys(FIGURES).join()}):not(:defined)`;
const waiting = new Map<Element, () => void>();

function load(figure: Element): void {
  FIGURES[figure.localName]?.().catch(() => {
    figure.textContent = "This figure could not be downloaded. Reload the page to try again.";
  });
}

function watchFigures(): void {
  for (const [figure, stopWaiting] of waiting) {
    if (figure.isConnected) continue;
    stopWaiting();
    waiting.delete(figure);
  }
  for (const figure of document.querySelectorAll(UNDEFINED_FIGURES)) {
    if (waiting.has(figure)) continue;
    const stopWaiting = whenNear(figure, () => load(figure));
    waiting.set(figure, stopWaiting);
  }
}

// Instant navigation swaps the page's content without running this module again.
new MutationObserver(watchFigures).observe(document.body, { childList: true, subtree: true });
watchFigures();
