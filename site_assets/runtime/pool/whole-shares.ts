// The plain split: each worker's player searches its share alone, and the reports are merged.

import type { Team } from "./team.ts";
import type { Described, Found, Plan, SearchOptions } from "./types.ts";

export async function searchWholeShares(
  team: Team,
  { shares, names }: Plan,
  onDepth: SearchOptions["onDepth"],
): Promise<Found> {
  const reports: Described[][] = shares.map(() => []);

  /** Show the progress, if this report is the last that its depth was waiting for. */
  function show(index: number): void {
    const level = reports.flatMap((report) => report[index] ?? []);
    if (level.length < shares.length || new Set(level.map((it) => it.depth)).size > 1) return;
    const { raw: _, ...best } = level.reduce((a, b) => (b.raw.score > a.raw.score ? b : a));
    const nodes = level.reduce((sum, each) => sum + each.nodes, 0);
    onDepth?.({ ...best, nodes, timeMs: team.elapsedMs, workers: shares.length });
  }

  async function search(moves: number[], seat: number): Promise<Described> {
    const report: Described[] = [];
    reports[seat] = report;
    const worker = await team.member(seat);
    const fromMs = team.elapsedMs;
    const hear = (choice: unknown) => show(report.push(choice as Described) - 1);
    const last = await team.call<Described>(worker, "search", { moves }, hear);
    report.push(last);
    const { depth, nodes } = last;
    team.stints.push({ worker: seat, moves, depth, nodes, fromMs, toMs: team.elapsedMs });
    return last;
  }

  const [first, ...others] = await Promise.all(
    shares.map((moves, seat) => team.insist(() => search(moves, seat))),
  );
  if (first && others.length === 0) return team.found(first, names);
  const raw = reports.map((report) => report.map((choice) => choice.raw));
  return team.found(await team.ask(0, "merge", { reports: raw }), names);
}
