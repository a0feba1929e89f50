// Each kind of figure's tag, and how to load its code.

export const FIGURES = {
  "compare-players": () => import("./compare-players.ts"),
  "data-chart": () => import("./data-chart.ts"),
  "exact-scores": () => import("./exact-scores.ts"),
  "live-match": () => import("./match/live-match.ts"),
  "move-scores": () => import("./move-scores.ts"),
  "ply-strip": () => import("./ply-strip.ts"),
  "search-tree": () => import("./tree/search-tree.ts"),
  "speed-race": () => import("./race/speed-race.ts"),
  "square-weights": () => import("./square-weights.ts"),
  "worker-shares": () => import("./worker-shares.ts"),
};
