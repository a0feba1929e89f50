// The Workshop's styles. They travel with its script, so that no other page downloads them.

import { css } from "lit";

export const styles = css`
  .md-grid:has(engine-workshop) { max-width: 90rem; }
  engine-workshop {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    align-items: start;
    font: 14px / 1.4 var(--ply-font-ui);
  }
  @media (min-width: 68em) {
    engine-workshop { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); }
  }
`;
