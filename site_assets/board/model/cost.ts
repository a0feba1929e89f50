// How the cost of a computer's move is written.

import type { Choice } from "../../runtime/choice.ts";
import { withMinus } from "../../widget/text.ts";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function timeText(ms: number): string {
  return ms < 999.5 ? `${Math.round(ms) || "<1"} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** A choice's figures as a table shows them, with a dash for what a player does not count. */
export function costCells({ score, depth, nodes, timeMs }: Choice) {
  return {
    score: withMinus(score ?? "–"),
    depth: depth ? `${depth}` : "–",
    nodes: nodes ? nodes.toLocaleString("en") : "–",
    time: timeText(timeMs),
    speed: nodes && timeMs ? COMPACT.format((nodes * 1000) / timeMs) : "–",
  };
}

/** What a move cost, on one line, or nothing for a player that does not search. */
export function costText(choice: Choice | undefined): string {
  if (!choice?.depth) return "";
  const { score, depth, nodes, timeMs } = choice;
  const count = `${nodes.toLocaleString("en")} ${nodes === 1 ? "node" : "nodes"}`;
  const signed = score && costCells(choice).score;
  return [signed, `depth ${depth}`, count, timeText(timeMs)].filter(Boolean).join(" · ");
}
