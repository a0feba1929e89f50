// The panel beside a board: compact in a lesson, and with tabs on a full board.

import { html, nothing, type TemplateResult } from "lit";
import { downloadedShare } from "../../runtime/downloads.ts";
import { lastChoice } from "../model/checked-state.ts";
import { costText } from "../model/cost.ts";
import { heeds } from "../model/limits.ts";
import type { Session } from "../model/session.ts";
import { TABS } from "../model/state.ts";
import { hintText, statusText } from "../model/wording.ts";
import { analysisPane } from "./analysis-pane.ts";
import { choosers } from "./choosers.ts";
import * as commands from "./commands.ts";
import type { BoardContext } from "./controls.ts";
import { moveList } from "./move-list.ts";
import { playersPane } from "./players-pane.ts";
import { sceneOf } from "./stage.ts";

const PANES = { Moves: moveList, Analysis: analysisPane, Players: playersPane };

function detail({ session, analysis }: BoardContext) {
  if (session.phase !== "loading") {
    return hintText(analysis) || costText(session.progress ?? lastChoice(session.state));
  }
  const share = downloadedShare(session.setup.lesson);
  return html`
    <progress aria-label="Download" .value=${share}></progress>
    ${share < 1 ? `${Math.floor(share * 100)}%` : "starting"}`;
}

/** The play that the computer expects. Its room is kept for a player that deepens. */
function expectedLine({ progress, setup, state }: Session) {
  const deepens = state.choices.seats.some((seat) => heeds(setup, seat, "time"));
  if (!deepens && !setup.full) return nothing;
  const line = (progress ?? lastChoice(state))?.line.join(" ");
  const text = deepens && line ? `${progress ? "Best so far" : "Expected"}: ${line}` : undefined;
  return html`<div class="board-line" title=${text ?? nothing}>${text}</div>`;
}

function problems({ analysis }: BoardContext, refusal: string) {
  if (refusal) return html`<div class="board-refusal" role="alert">${refusal}</div>`;
  if (!analysis.problem) return nothing;
  return html`<div class="board-refusal" role="alert">
    The analysis stopped: ${analysis.problem}
    <button type="button" @click=${() => analysis.retry()}>Try again</button>
  </div>`;
}

function compact(context: BoardContext, refusal: string): TemplateResult {
  const tally = context.session.setup.view.tally?.(sceneOf(context));
  return html`
    ${tally ? html`<div class="board-tally">${tally}</div>` : nothing}
    <div class="board-record">
      ${moveList(context)}
      <div class="board-tools">
        ${commands.steppers(context)} ${commands.pauseOrResume(context)} ${commands.flip(context)}
      </div>
    </div>
    ${commands.moveForm(context, commands.hint(context))} ${problems(context, refusal)}
    <div class="board-row">${commands.newGame(context)} ${commands.undoAndRedo(context)}</div>
    ${choosers(context)}`;
}

function tabs({ session, attempt }: BoardContext): TemplateResult {
  const tab = (name: (typeof TABS)[number]) =>
    html`<button type="button" aria-pressed=${name === session.state.tab}
      @click=${() => attempt(session.look(() => ({ tab: name })))}>${name}</button>`;
  return html`<div class="board-tabs" role="group" aria-label="Show">${TABS.map(tab)}</div>`;
}

function full(context: BoardContext, refusal: string): TemplateResult {
  return html`
    <div class="board-row board-even">
      ${commands.undoAndRedo(context)} ${commands.hint(context)} ${commands.pauseOrResume(context)}
      ${commands.step(context)}
    </div>
    <div class="board-record">
      <div class="board-tools">${commands.steppers(context)} ${commands.flip(context)}</div>
      ${tabs(context)} ${PANES[context.session.state.tab](context)}
    </div>
    ${commands.moveForm(context)} ${problems(context, refusal)}
    <div class="board-row">${commands.newGame(context)} ${commands.otherGames(context)}</div>`;
}

/** `refusal` is why the engine refused the reader's last command. */
export function panel(context: BoardContext, refusal: string): TemplateResult {
  const { session } = context;
  // The fields fire "change" too, but outside the board it means that the game changed.
  return html`
    <div class="board-panel" @change=${(event: Event) => event.stopPropagation()}>
      <div class="board-head">
        <div class="board-status" role="status">${statusText(session)}</div>
        <div class="board-detail">${detail(context)}</div>
        ${expectedLine(session)}
      </div>
      ${(session.setup.full ? full : compact)(context, refusal)}
    </div>`;
}
