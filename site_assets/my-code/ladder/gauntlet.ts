// A match that finds a bot's place on the ladder, by choosing a rung for each pair of games.

import { html, nothing } from "lit";
import { LAST_LESSON } from "../../runtime/downloads.ts";
import { capitalised, withMinus } from "../../widget/text.ts";
import { Duel, type Played, type Terms } from "../duel.ts";
import { type Meeting, neighbours, nextRung, type Place, place } from "./placing.ts";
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

  private verdict({ rating, low, high }: Place): [string, string] {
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

  /** The rungs that the bot has met, the highest first, with the bot in its place among them. */
  private renderRungs(pairs: readonly Played[], rating: number) {
    const met = [...new Set(pairs.map(({ opponent }) => opponent as Rung))];
    const rows = met.map((rung) => {
      const games = pairs.filter(({ opponent }) => opponent === rung);
      const points = games.reduce((sum, each) => sum + each.points, 0);
      const row = html`<li><span>${ratingText(rung.rating)}</span> <span>${rung.name}</span>
        <span>scored ${points} of ${games.length}</span></li>`;
      return { height: rung.rating, row };
    });
    const row = html`<li class="gauntlet-bot"><span>${Number.isFinite(rating) ? rounded(rating) : "?"}</span>
      <span>${capitalised(this.terms.bot.name)}</span></li>`;
    const sorted = [...rows, { height: rating, row }].sort(
      (one, other) => other.height - one.height,
    );
    return html`<ol class="gauntlet-rungs" aria-label="The rungs met, from the highest down"
      >${sorted.map(({ row }) => row)}</ol>`;
  }

  protected override renderStanding() {
    const pairs = this.results.slice(0, this.results.length & ~1);
    if (pairs.length === 0) return html`${nothing}`;
    const placed = place(meetings(pairs));
    const verdict = this.verdict(placed);
    return html`<p class="my-score"><strong>Rating: ${verdict[0]}</strong></p>
      <p>${verdict[1]}</p>
      ${this.renderRungs(pairs, placed.rating)}
      <p class="fig-legend">The interval leaves out the error that the ladder's own ratings share.</p>`;
  }
}
