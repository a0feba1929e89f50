// A row for each score, with its bar and the moves that tie on it.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { withMinus } from "./text.ts";

export interface Move {
  move: string;
  notation: string;
}

/** The moves that share one score. */
export interface Tie {
  score: number;
  text: string;
  moves: Move[];
}

interface Row {
  label: string;
  text: string;
  /** The bar's length, which is full at 1 and -1. */
  share: number;
  moves: Move[];
  played?: string;
}

export function scoreRow(
  { label, text, share, moves, played }: Row,
  disabled: boolean,
  pick: (move: string) => void,
): TemplateResult {
  const width = 50 * Math.min(1, Math.abs(share));
  // Deeper scores reorder the moves. Keyed, a button cannot become another move under a finger.
  const renderMove = ({ move, notation }: Move) =>
    keyed(
      move,
      html`<button type="button" data-key=${move} aria-disabled=${disabled} ?data-played=${move === played}
        @click=${() => disabled || pick(move)}>${notation}</button>`,
    );
  return html`<div class="score-row" role="group" aria-label=${label}>
    <span class="score-value">${text}</span>
    <span class="score-bar"><span style="width: ${width}%" ?data-negative=${share < 0}></span></span>
    <span class="score-moves">${moves.map(renderMove)}</span>
  </div>`;
}

export function scoreRows(
  ties: Tie[],
  disabled: boolean,
  pick: (move: string) => void,
  played?: string,
): TemplateResult[] {
  // Only scores that read as numbers set the scale: a won game would flatten all the others.
  const sizes = ties.filter(({ text }) => !Number.isNaN(Number(text))).map((tie) => tie.score);
  const longest = Math.max(1, ...sizes.map(Math.abs));
  return ties.map(({ score, text, moves }) => {
    const shown = withMinus(text);
    const row = { label: `Scoring ${shown}`, text: shown, share: score / longest, moves, played };
    return scoreRow(row, disabled, pick);
  });
}
