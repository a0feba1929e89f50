// The arena's styles. They travel with its script, so that no other page downloads them.

import { css } from "lit";

export const styles = css`
  workshop-arena,
  .arena-pane:not([hidden]),
  arena-match,
  arena-games,
  arena-versions {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-width: 0;
  }

  :is(workshop-arena, rung-gauntlet) {
    container-type: inline-size;
    font: 14px / 1.4 var(--ply-font-ui);
    font-variant-numeric: tabular-nums;

    .md-typeset & :is(p, game-board) {
      margin-block: 0;
      scroll-margin-top: 64px;
    }

    .arena-bot .fig-grow {
      flex-basis: 40%;

      @container (min-width: 440px) {
        flex-basis: 20%;

        &:has([name="Limit"]) {
          flex-basis: 26%;
        }
      }
    }

    /* Room for the second row of menus, which comes once the engine has listed its players. */
    @container (max-width: 439px) {
      .arena-bot:not(:has([name="Limit"])) {
        display: grid;
        grid-template-rows: 1fr 1fr;
      }
    }

    .fig-fields .fig-grow:has([name="Games"]) {
      flex: 0 0 72px;
    }

    .match p + p {
      padding-top: 8px;
    }
  }

  .arena-tabs > button[aria-pressed][type] {
    flex: 1;
    padding: 0;
  }

  .arena-tabs > button[aria-pressed]:not(:first-child, :last-child) {
    margin-left: -1px;
    border-radius: 0;
  }

  .arena-stop {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    font-size: 13px;
  }

  .arena-link {
    color: inherit;
    font: inherit;
    text-align: left;
    text-decoration: underline;
    cursor: pointer;
  }

  .md-content .md-typeset ul.arena-list {
    display: block;
    margin: 0;

    arena-games & {
      max-height: 15em;
      overflow-y: auto;
    }

    li {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 10px;
      margin: 0;
      padding: 6px 4px;
      border-top: 1px solid var(--ply-line);
    }

    li[aria-current="true"] {
      background: var(--ply-surface);
    }

    li > :first-child {
      flex: 1 1 180px;
      min-width: 0;
      overflow-wrap: anywhere;
    }

    small {
      display: block;
      color: var(--ply-muted);
      font-size: 12px;
      opacity: 1;
    }
  }

  .md-content .md-typeset ol.gauntlet-rungs {
    display: block;
    margin: 10px 0;

    li {
      display: grid;
      grid-template-columns: 3.5em minmax(0, 1fr) auto;
      gap: 12px;
      margin: 0;
      padding: 3px 8px;
      border-top: 1px solid var(--ply-line);
    }

    li > :first-child {
      text-align: right;
    }

    .gauntlet-bot {
      background: var(--ply-accent);
      color: var(--ply-accent-ink);
      font-weight: 600;
    }
  }

  .md-typeset pre.arena-output {
    display: block;
    max-height: 14em;
    margin: 0;
    padding: 8px 10px;
    overflow: auto;
    border: 1px solid var(--ply-line);
    font: 12.5px / 1.5 var(--ply-font-code);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;
