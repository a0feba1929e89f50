// A full board's Analysis tab: the evaluation graph, its table, the worst moves, and every move's score.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { until } from "lit/directives/until.js";
import { scoreRows } from "../../widget/score-rows.ts";
import { withMinus } from "../../widget/text.ts";
import { SIDES } from "../model/seats.ts";
import { plyLabel } from "../model/wording.ts";
import type { BoardContext } from "./controls.ts";
import type { Graph } from "./graph.ts";

/** Nothing once the graph's script has come, or else why there is no graph. */
let graphLoaded: Promise<unknown> | undefined;

function loadGraph(): Promise<unknown> {
  graphLoaded ??= import("./graph.ts").then(
    () => nothing,
    () => html`<span role="alert">The graph could not be downloaded. Reload to try again.</span>`,
  );
  return graphLoaded;
}

function graphWithTable({ session, analysis, attempt }: BoardContext): TemplateResult {
  const { plies, state, setup } = session;
  const [first, second] = setup.view.sides;
  const graph: Graph = {
    points: analysis.points,
    labels: ["Start", ...plies.map((_, index) => plyLabel(session, index))],
    at: state.line.at,
    pick: (count) => attempt(session.goTo(() => count)),
  };
  const rows = graph.points.map(
    ({ text }, count) =>
      html`<tr><th scope="row">${graph.labels[count]}</th><td>${withMinus(text)}</td></tr>`,
  );
  const here = graph.points[graph.at];
  const left = graph.labels.length - graph.points.length;
  return html`
    <div class="board-graph">
      <small>${first} ahead</small><small>${second} ahead</small>
      <score-graph .graph=${graph}></score-graph>
      ${until(loadGraph())}
    </div>
    <details class="board-fold board-graph-table">
      <summary>
        Graph as a table
        <span>${left > 0 ? `${left} to score…` : here && `${first}: ${withMinus(here.text)}`}</span>
      </summary>
      <table class="cost-table" aria-label="Score after each move">
        <thead><tr><th scope="col">After</th><th scope="col">Score for ${first}</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </details>`;
}

function worstMoves({ session, analysis, attempt }: BoardContext) {
  const { plies, state, setup } = session;
  if (plies.length === 0) return nothing;
  const { points } = analysis;
  const none = points.length > plies.length ? "No clear mistake" : "Looking…";
  const move = (index: number) => {
    const [before, after] = [index, index + 1].map((ply) => withMinus(points[ply]?.text ?? ""));
    const button = html`<button type="button" data-key="ply ${index}"
      title="For ${setup.view.sides[0]}: from ${before} to ${after}"
      aria-current=${index === state.line.at ? "step" : nothing}
      @click=${() => attempt(session.goTo(() => index))}>${plyLabel(session, index)}</button>`;
    return keyed(index, button);
  };
  const rows = SIDES.map((side) => {
    const [name, worst] = [setup.view.sides[side], analysis.worstMoves(side)];
    return html`<div class="board-worst" role="group" aria-label="${name}'s worst moves">
      <span>${name}</span><div>${worst.length > 0 ? worst.map(move) : none}</div>
    </div>`;
  });
  return html`<div class="board-subhead"><b>Worst moves</b></div>${rows}`;
}

/** How the game went on from the position on show. Its row may be far down the list. */
function playedMove({ session, analysis }: BoardContext) {
  const played = session.plies[session.state.line.at];
  if (!played) return nothing;
  const tie = analysis.scores.ties.find(({ moves }) =>
    moves.some(({ move }) => move === played.move),
  );
  return html`<div class="board-played">Played: ${played.notation}${tie ? ` (${withMinus(tie.text)})` : ""}</div>`;
}

function moveScores(context: BoardContext): TemplateResult {
  const { session, analysis, attempt } = context;
  const { game, plies, state, setup, canMove } = session;
  const { ties, depth, final } = analysis.scores;
  if (game?.result)
    return html`<div class="board-subhead">The game is over: no moves to score</div>`;
  return html`
    <div class="board-subhead">
      <b>Each move, for ${setup.view.sides[game?.turn ?? 0]}</b>
      <span>${depth ? `depth ${depth}` : "scoring"}${final ? "" : "…"}</span>
    </div>
    ${playedMove(context)}
    ${scoreRows(ties, !canMove, (move) => attempt(session.play(move)), plies[state.line.at]?.move)}`;
}

export function analysisPane(context: BoardContext): TemplateResult {
  const parts =
    context.session.setup.adviser === null
      ? html`<div class="board-subhead">The engine cannot judge a position yet. A later lesson adds that.</div>`
      : html`${graphWithTable(context)} ${worstMoves(context)} ${moveScores(context)}`;
  return html`<div class="board-pane board-analysis" role="group" aria-label="Analysis" tabindex="0">
    ${parts}
  </div>`;
}
