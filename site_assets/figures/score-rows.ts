// A row for each score, with its bar and the moves that tie on it.

import { html, type TemplateResult } from "lit";
import { withMinus } from "../text.ts";

/** The moves that share one score. */
export interface Tie {
  score: number;
  text: string;
  moves: { move: string; notation: string }[];
}

export function scoreRows(
  ties: Tie[],
  disabled: boolean,
  pick: (move: string) => void,
): TemplateResult[] {
  // Only scores that read as numbers set the scale: a won game would flatten all the others.
  const sizes = ties.filter(({ text }) => !Number.isNaN(Number(text))).map((tie) => tie.score);
  const longest = Math.max(1, ...sizes.map(Math.abs));
  const renderMove = ({ move, notation }: Tie["moves"][number]) =>
    html`<button type="button" aria-disabled=${disabled} @click=${() => disabled || pick(move)}
      >${notation}</button>`;
  return ties.map(({ score, text, moves }) => {
    const width = 50 * Math.min(1, Math.abs(score) / longest);
    return html`<div class="score-row" role="group" aria-label="Scoring ${withMinus(text)}">
      <span class="score-value">${withMinus(text)}</span>
      <span class="score-bar"><span style="width: ${width}%" ?data-negative=${score < 0}></span></span>
      <span class="score-moves">${moves.map(renderMove)}</span>
    </div>`;
  });
}
