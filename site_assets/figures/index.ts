// Each kind of figure's tag, and how to load its code.

export const FIGURES = {
  "compare-players": () => import("./compare-players.ts"),
  "data-chart": () => import("./data-chart.ts"),
  "exact-scores": () => import("./exact-scores.ts"),
  "live-match": () => import("./match/live-match.ts"),
  "monte-carlo-tree": () => import("./monte-carlo/monte-carlo-tree.ts"),
  "move-scores": () => import("./move-scores.ts"),
  "peeking-matches": () => import("./sequential/peeking-matches.ts"),
  "piece-worth": () => import("./network/piece-worth.ts"),
  "ply-strip": () => import("./ply-strip.ts"),
  "search-tree": () => import("./tree/search-tree.ts"),
  "sequential-test": () => import("./sequential/sequential-test.ts"),
  "speed-race": () => import("./race/speed-race.ts"),
  "square-weights": () => import("./square-weights.ts"),
  "tiny-network": () => import("./network/tiny-network.ts"),
  "worker-shares": () => import("./worker-shares.ts"),
};
