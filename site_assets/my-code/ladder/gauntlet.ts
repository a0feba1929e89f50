// A match that finds a bot's place on the ladder, by choosing a rung for each pair of games.

import { html, nothing } from "lit";
import { LAST_LESSON } from "../../runtime/downloads.ts";
import { withMinus } from "../../widget/text.ts";
import { Duel, type Played, type Terms } from "../duel.ts";
import { type Meeting, neighbours, nextRung, place } from "./placing.ts";
import type { Rung } from "./rungs.ts";

/** Deeper levels are slow, and the ladder has few games of them. */
const DEEPEST = 4;

function meetings(played: readonly Played[]): Meeting[] {
  return played.map(({ opponent, points }) => ({ rating: (opponent as Rung).rating, points }));
}

export function ratingText(rating: number): string {
  return withMinus(rating.toLocaleString("en"));
}

function rounded(rating: number): string {
  return ratingText(10 * Math.round(rating / 10) || 0);
}

function named({ name, rating }: Rung): string {
  return `${name} (${ratingText(rating)})`;
}

export class Gauntlet extends Duel {
  /** `rungs` are from `fetchRungs`, and the bot has its `code`. */
  constructor(
    terms: Pick<Terms, "game" | "bot" | "games" | "seed">,
    private readonly rungs: Rung[],
    changed: () => void,
  ) {
    // Of rungs that play alike the first is chosen, and the later player is the faster.
    const quick = rungs.filter(({ depth = 0 }) => depth <= DEEPEST).reverse();
    const opponent = (played: readonly Played[]) => nextRung(quick, meetings(played));
    super({ ...terms, referee: LAST_LESSON, opponent, forfeits: true }, changed);
  }

  private get verdict(): [string, string] | undefined {
    const pairs = this.results.slice(0, this.results.length & ~1);
    if (pairs.length === 0) return undefined;
    const { rating, low, high } = place(meetings(pairs));
    if (rating === Infinity) return [`at least ${rounded(low)}`, this.onlyBound("won", "upper")];
    if (rating === -Infinity) return [`at most ${rounded(high)}`, this.onlyBound("lost", "lower")];
    const { below, above } = neighbours(this.rungs, rating);
    const rough = "With no rung on its other side, the figure is rough.";
    const where =
      (below && above && `That lies between ${named(below)} and ${named(above)}.`) ||
      (below && `That is off the top of the ladder, above ${named(below)}. ${rough}`) ||
      (above && `That is off the bottom of the ladder, below ${named(above)}. ${rough}`);
    return [`${rounded(rating)} (95%: ${rounded(low)} to ${rounded(high)})`, `${where}`];
  }

  private onlyBound(did: string, limit: string): string {
    const met = this.results.map(({ opponent }) => opponent as Rung);
    const { below, above } = neighbours(met, did === "won" ? Infinity : -Infinity);
    const furthest = named((below ?? above) as Rung);
    return `It has ${did} every pair, as far as ${furthest}, so the games set no ${limit} limit.`;
  }

  protected override renderStanding() {
    const { verdict } = this;
    if (!verdict) return html`${nothing}`;
    return html`<p class="my-score"><strong>Rating: ${verdict[0]}</strong></p>
      <p>${verdict[1]}</p>
      <p class="fig-legend">The interval leaves out the error that the ladder's own ratings share.</p>`;
  }
}
