// What each lesson's manifest says to do with a reader's code. It is downloaded when first wanted.

import catalog from "course:catalog";
import { assetUrl } from "../runtime/downloads.ts";

/** An element, a short program or an engine command. */
export interface Exhibit {
  caption: string | null;
  tag: string | null;
  attributes: Record<string, string>;
  python: string | null;
  command: string | null;
  follows: boolean;
}

export interface MatchPlan {
  game: string;
  player: string;
  opponents: string[];
  /** The lesson whose engine is the opponent and the referee. */
  referee: number;
  depth: number;
  nodes: number;
}

export interface Plan {
  exercises: { file: string; function: string }[];
  show: Exhibit[];
  match: MatchPlan | null;
}

export async function planFor(lesson: number): Promise<Plan> {
  const response = await fetch(assetUrl(catalog.myCode)).catch(() => undefined);
  if (!response?.ok) throw new Error(`${catalog.myCode} could not be downloaded. Try again.`);
  const plan: Plan | undefined = (await response.json())[lesson];
  if (!plan) throw new Error(`There is no lesson ${lesson}.`);
  return plan;
}
