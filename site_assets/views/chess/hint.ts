// The arrow that shows a suggested move on a chess board.

import { html, type TemplateResult } from "lit";

/** The middle of a square, on a board eight units wide with White at the bottom. */
function middle(square: string): [number, number] {
  return ["abcdefgh".indexOf(square.charAt(0)) + 0.5, 8.5 - Number(square.charAt(1))];
}

export function hintArrow(move: string, flipped: boolean): TemplateResult {
  const [x, y] = middle(move.slice(0, 2));
  const [toX, toY] = middle(move.slice(2, 4));
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const neck = length - 0.4;
  return html`<svg class="chess-hint" viewBox="0 0 8 8" aria-hidden="true">
    <path
      d="M0.25 -0.09H${neck}v-0.17L${length} 0L${neck} 0.26v-0.17H0.25Z"
      transform="rotate(${flipped ? 180 : 0} 4 4) translate(${x} ${y}) rotate(${degrees})"
    />
  </svg>`;
}
