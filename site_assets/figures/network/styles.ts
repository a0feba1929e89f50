// The styles of the networks' figures. They travel with the script, so no other page fetches them.

import { css, html } from "lit";

const sheet = css`
  .net-maps { display: grid; grid-template-columns: repeat(2, minmax(0, 280px)); gap: 14px;
    justify-content: space-evenly; }
  .net-maps > div { display: grid; gap: 4px; align-content: start; }
  .net-maps svg { width: 100%; aspect-ratio: 1; forced-color-adjust: none; }
  .net-maps p { min-height: 2.8em; font-size: 13px; }
  .net-square { fill: var(--ply-surface); stroke: var(--ply-paper); stroke-width: 0.05; }
  .net-square[data-caught] { fill: color-mix(in srgb, var(--ply-accent) 38%, var(--ply-surface)); }
  .net-square[data-open] { cursor: pointer; }
  .net-maps :is(path, use, .net-truth) { pointer-events: none; }
  .net-wrong { stroke: var(--ply-bad); stroke-width: 0.1; stroke-linecap: round; }
  .net-truth { fill: none; stroke: var(--ply-ink); stroke-width: 0.07; }
  tiny-network .fig-fields .fig-controls { flex: 1 1 auto; }

  .worth-board { position: relative; align-self: center; width: min(100%, 440px); }
  .md-typeset .worth-board .worth-labels { position: absolute; inset: 0; display: grid;
    grid-template: repeat(8, minmax(0, 1fr)) / repeat(8, minmax(0, 1fr)); margin: 0; }
  .worth-labels span { place-self: end; padding: 0 3px; border-radius: 3px 0 0; font-weight: 600;
    background: var(--ply-paper); color: var(--ply-ink); font-size: clamp(10px, 3cqw, 12px);
    line-height: 1.25; }
`;

export const styles = html`<style>${sheet.cssText}</style>`;
