// Estimates a rating from games against rated opponents, and picks the one to play next.

interface Rated {
  rating: number;
}

export interface Meeting extends Rated {
  points: number;
}

/** A rating with its 95% interval. Each is infinite where the games set no limit. */
export interface Place {
  rating: number;
  low: number;
  high: number;
}

/** Ratings are tried this far beyond the opponents'. */
const MARGIN = 1500;
/**
 * Leads do not quite add up, so each opponent is taken to play off its rating against this bot,
 * by a normal amount with this deviation. Many games against one opponent then prove less.
 */
const MISFIT = 100;
const OFFSETS = [-3, -2, -1, 0, 1, 2, 3].map((z) => [z * MISFIT, Math.exp((-z * z) / 2)] as const);
/** A rating is within the interval if it is at least this likely, relative to the likeliest. */
const WITHIN = Math.exp(-(1.96 ** 2) / 2);

/** What a point of rating adds to the logarithm of the odds. */
const LOG_ODDS = Math.LN10 / 400;

function expected(lead: number): number {
  return 1 / (1 + Math.exp(-lead * LOG_ODDS));
}

function tallies(games: readonly Meeting[]): Map<number, { won: number; lost: number }> {
  const byRating = new Map<number, { won: number; lost: number }>();
  for (const { rating, points } of games) {
    const { won = 0, lost = 0 } = byRating.get(rating) ?? {};
    byRating.set(rating, { won: won + points, lost: lost + 1 - points });
  }
  return byRating;
}

/** How likely the games are at each rating from `from` to `to`, with 1 for the likeliest. */
function likelihoods(games: readonly Meeting[], [from, to]: [number, number], step: number) {
  const ratings = Array.from({ length: (to - from) / step + 1 }, (_, at) => from + at * step);
  const opponents = [...tallies(games)];
  const logs = ratings.map((rating) =>
    opponents.reduce((log, [theirs, { won, lost }]) => {
      const chance = OFFSETS.reduce((sum, [offset, weight]) => {
        const odds = (rating - theirs + offset) * LOG_ODDS;
        return sum + weight * Math.exp(won * odds - (won + lost) * Math.log1p(Math.exp(odds)));
      }, 0);
      return log + Math.log(chance);
    }, 0),
  );
  const best = Math.max(...logs);
  return ratings.map((rating, at) => ({ rating, likelihood: Math.exp((logs[at] ?? 0) - best) }));
}

function span(rated: readonly Rated[], margin: number): [number, number] {
  const ratings = rated.map(({ rating }) => rating);
  return [Math.min(...ratings) - margin, Math.max(...ratings) + margin];
}

/** Needs at least one game. */
export function place(games: readonly Meeting[]): Place {
  const likely = likelihoods(games, span(games, MARGIN), 5).filter((it) => it.likelihood >= WITHIN);
  const [low, high] = span(likely, 0);
  if (games.every(({ points }) => points === 1)) return { rating: Infinity, low, high: Infinity };
  if (games.every(({ points }) => points === 0)) return { rating: -Infinity, low: -Infinity, high };
  return { rating: likely.find((it) => it.likelihood === 1)?.rating ?? low, low, high };
}

/** The rung that promises the closest game. One that has been played already tells us less. */
export function nextRung<T extends Rated>(rungs: readonly T[], games: readonly Meeting[]): T {
  const curve = likelihoods(games, span(rungs, 2 * MISFIT), 40);
  let half = curve.reduce((sum, { likelihood }) => sum + likelihood, 0) / 2;
  const median = curve.find(({ likelihood }) => {
    half -= likelihood;
    return half <= 0;
  });
  const worths = rungs.map(({ rating }) => {
    const chance = expected((median?.rating ?? 0) - rating);
    const played = games.filter((game) => game.rating === rating).length;
    return (chance * (1 - chance)) / (1 + played / 8);
  });
  return rungs[worths.indexOf(Math.max(...worths))] as T;
}

/** The nearest rungs on either side of a rating. Off an end of the ladder, one is missing. */
export function neighbours<T extends Rated>(rungs: readonly T[], rating: number) {
  const sorted = rungs.toSorted((one, other) => one.rating - other.rating);
  return {
    below: sorted.findLast((rung) => rung.rating <= rating),
    above: sorted.find((rung) => rung.rating > rating),
  };
}
