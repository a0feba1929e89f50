// The ladder's opponents, as entrants of a match.

import { fetchRows } from "../../figures/data.ts";
import { LAST_LESSON } from "../../runtime/downloads.ts";
import type { Entrant } from "../duel.ts";

export interface Rung extends Entrant {
  rating: number;
  /** The player's name, which it shares with its other levels. */
  group: string;
}

type Bar = { group: string; label: string; value: number; entrant: string; from: number };

/** Player by player. Each entrant is written NAME:KEY=VALUE,KEY=VALUE. */
export async function fetchRungs(game: string, signal: AbortSignal): Promise<Rung[]> {
  const bars = (await fetchRows(`ladder.${game}.chart`, ["entrant"], signal)) as Bar[];
  const reached = bars.filter(({ from }) => !(from > LAST_LESSON));
  return reached.map(({ group, label, value, entrant }) => {
    const [player = "", settings = ""] = entrant.split(":");
    const own = new URLSearchParams(settings.replaceAll(",", "&"));
    const [depth, nodes] = ["depth", "nodes"].map((key) => Number(own.get(key)) || undefined);
    const [name, evaluation] = [label ? `${group}, ${label}` : group, own.get("evaluation")];
    return { name, group, rating: value, player, evaluation, depth, nodes };
  });
}
