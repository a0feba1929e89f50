// A computer's move with what finding it cost, and how those figures are written.

import { withMinus } from "../../widget/text.ts";

export interface Choice {
  move: string;
  /** In words, for the mover. */
  score: string | null;
  depth: number;
  nodes: number;
  timeMs: number;
  workers: number;
  /** The play that it expects, from this move on, in notation. */
  line: string[];
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Whether something read from storage is a choice. */
export function isChoice(value: unknown): value is Choice {
  const { move, score, depth, nodes, timeMs, workers, line } = { ...(value as Choice) };
  return (
    Array.isArray(line) &&
    [move, score ?? "", ...line].every((text) => typeof text === "string") &&
    [depth, nodes, timeMs, workers].every((number) => Number.isFinite(number) && number >= 0)
  );
}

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
