// Draws where a match stands: each game's result, the tally, and the Elo with its interval.

import { html, nothing } from "lit";
import { withMinus } from "../../widget/text.ts";

/** A finished game, from the first player's side. */
export interface Result {
  points: number;
  firstSide: number;
  reason: string | null;
  /** The Elo difference over the finished pairs, its 95% interval, and that by games. */
  rating: [elo: string, low: string, high: string, gamesLow: string, gamesHigh: string];
}

/** The Elo axis runs this far each way. An interval that runs further ends in an arrow. */
const REACH = 800;
const TICKS = [-800, -400, 0, 400, 800];

function verdict(points: number): "won" | "drew" | "lost" {
  if (points === 0.5) return "drew";
  return points === 1 ? "won" : "lost";
}

function signed(elo: number): string {
  const whole = Math.round(elo);
  const size = Number.isFinite(elo) ? Math.abs(whole) : "∞";
  return whole === 0 ? "0" : withMinus(`${whole < 0 ? "-" : "+"}${size}`);
}

function percent(elo: number): number {
  return 50 + (50 * Math.max(-REACH, Math.min(REACH, elo))) / REACH;
}

export function renderResults(results: Result[], games: number, first: string, sides: string[]) {
  const renderGame = (_: unknown, index: number) => {
    const result = results[index];
    if (!result) return html`<li aria-hidden="true"></li>`;
    const { points, firstSide, reason } = result;
    const how = reason ? ` (${reason})` : "";
    const story = `Game ${index + 1}: ${first} ${verdict(points)} as ${sides[firstSide]}${how}`;
    return html`<li data-result=${verdict(points)} title=${story} aria-label=${story}
      >${points === 0.5 ? "½" : points}</li>`;
  };
  const count = (points: number) => results.filter((result) => result.points === points).length;
  return html`<div class="fig-heading">
      <strong>Results for ${first}</strong>
      <span class="match-tally">${count(1)} won, ${count(0.5)} drawn, ${count(0)} lost</span>
    </div>
    <ol class="match-results">${Array.from({ length: games }, renderGame)}</ol>`;
}

function conclusion(low: number, high: number, first: string, second: string): string {
  if (low > 0) return `The interval is clear of 0: ${first} is stronger.`;
  if (high < 0) return `The interval is clear of 0: ${second} is stronger.`;
  return "The interval holds 0, so these games do not tell the players apart.";
}

export function renderRating(latest: Result | undefined, first: string, second: string) {
  const [elo = 0, low = 0, high = 0, ...byGames] = latest?.rating.map(Number) ?? [];
  const interval = html`<span class="elo-interval"
      style="left: ${percent(low)}%; right: ${100 - percent(high)}%"
      ?data-runs-left=${low < -REACH} ?data-runs-right=${high > REACH}></span>
    <span class="elo-estimate" style="left: ${percent(elo)}%"></span>`;
  const words = `${signed(elo)} (95%: ${signed(low)} to ${signed(high)})`;
  const apart = `Counted by games, not pairs: ${byGames.map(signed).join(" to ")}`;
  return html`<div class="fig-heading">
      <strong>Elo difference</strong>
      <span class="match-elo" title=${latest ? apart : nothing}>${latest ? words : "no games yet"}</span>
    </div>
    <div class="elo-axis" aria-hidden="true">
      ${TICKS.map((at) => html`<span class="elo-tick" style="left: ${percent(at)}%">${signed(at)}</span>`)}
      ${latest ? interval : nothing}
    </div>
    <p class="match-conclusion">${latest ? conclusion(low, high, first, second) : ""}</p>`;
}
