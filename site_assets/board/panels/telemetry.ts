// Under a board: a row for each of the computer's moves, and a chart of the time that each took.

import { html, nothing, type TemplateResult } from "lit";
import type { Choice } from "../../runtime/choice.ts";
import { costCells, timeText } from "../model/cost.ts";
import type { Session } from "../model/session.ts";

const COLUMNS = ["Side", "Move", "Score", "Depth", "Nodes", "Time", "Nodes/s", "Workers"];

interface Row {
  side: string;
  notation: string;
  choice: Choice;
}

function rowsOf({ plies, state, setup }: Session): Row[] {
  return plies.flatMap(({ side, notation }, index) => {
    const choice = state.line.costs[index];
    return choice ? [{ side: setup.view.sides[side], notation, choice }] : [];
  });
}

function chart(rows: Row[]) {
  const longest = Math.max(0, ...rows.map(({ choice }) => choice.timeMs));
  const bar = ({ notation, choice }: Row) =>
    html`<span title="${notation}: ${timeText(choice.timeMs)}"
      style="height: ${longest && (100 * choice.timeMs) / longest}%"></span>`;
  return html`
    <div class="telemetry-title">
      <span>Time for each move</span>
      <span>${rows.length > 0 ? `longest ${timeText(longest)}` : nothing}</span>
    </div>
    <div class="telemetry-chart" role="img" aria-label="The table's times, as bars">${rows.map(bar)}</div>`;
}

// The roles are spelt out because a narrow board lays each row out as a grid, which drops them.
function tableRow({ side, notation, choice }: Row) {
  const { score, depth, nodes, time, speed } = costCells(choice);
  const cells = [side, notation, score, depth, nodes, time, speed, choice.workers];
  return html`<tr role="row">${cells.map((cell) => html`<td role="cell">${cell}</td>`)}</tr>`;
}

export function telemetry(session: Session): TemplateResult {
  const rows = rowsOf(session);
  return html`
    <div class="board-telemetry">
      <div class="telemetry-frame" tabindex="0" role="group" aria-label="Telemetry">
        <table class="cost-table" role="table" aria-label="The computer's moves">
          <thead>
            <tr role="row">${COLUMNS.map((name) => html`<th role="columnheader" scope="col">${name}</th>`)}</tr>
          </thead>
          <tbody>${rows.map(tableRow)}</tbody>
        </table>
        ${rows.length > 0 ? nothing : html`<div class="telemetry-empty">Each move that the computer makes adds a row.</div>`}
      </div>
      ${chart(rows)}
    </div>`;
}
