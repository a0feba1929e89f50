// The Workshop's styles. They travel with its script, so that no other page downloads them.

import { css } from "lit";

export const styles = css`
  .ws-bench { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
  .ws-bench :is(.ed-frame, .ed-waiting) {
    grid-template-rows: auto minmax(0, 1fr);
    height: max(340px, 100vh - 440px);
    scroll-margin-top: 3.2rem;
  }
  .ws-bench .ed-exercises { font-family: var(--ply-font-code); overflow-wrap: anywhere; }
  .ws-bench .ed-notice { overflow-wrap: anywhere; }
  .ws-bench .ed-code { font-size: 13px; isolation: isolate; }
  .ws-bench :is(.ed-bar, .ws-panel) > :is(input, select) {
    flex: 1 1 16em;
    box-sizing: border-box;
    min-width: 0;
    height: 34px;
    padding: 0 8px;
    border: 1px solid var(--ply-edge);
    border-radius: var(--ply-radius);
    background: var(--ply-paper);
    color: var(--ply-ink);
    font: 13px var(--ply-font-code);
  }
  .md-typeset pre.ws-output {
    max-height: 18em;
    margin: 0;
    padding: 8px 12px;
    overflow: auto;
    border-radius: var(--ply-radius);
    background: var(--ply-surface);
    font: 13px / 1.45 var(--ply-font-code);
  }
  .ws-output button {
    padding: 3px 0;
    color: var(--ply-accent);
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }
  @media (pointer: coarse) {
    .ws-bench :is(.ed-bar, .ws-panel) > :is(input, select) { height: 40px; font-size: 16px; }
  }
`;
