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
import type { Desk } from "./controls.ts";
import { moveList } from "./move-list.ts";
import { playersPane } from "./players-pane.ts";
import { sceneOf } from "./stage.ts";

const PANES = { Moves: moveList, Analysis: analysisPane, Players: playersPane };

function detail({ session, analysis }: Desk) {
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

function problems({ analysis }: Desk, refusal: string) {
  if (refusal) return html`<div class="board-refusal" role="alert">${refusal}</div>`;
  if (!analysis.problem) return nothing;
  return html`<div class="board-refusal" role="alert">
    The analysis stopped: ${analysis.problem}
    <button type="button" @click=${() => analysis.retry()}>Try again</button>
  </div>`;
}

function compact(desk: Desk, refusal: string): TemplateResult {
  const tally = desk.session.setup.view.tally?.(sceneOf(desk));
  return html`
    ${tally ? html`<div class="board-tally">${tally}</div>` : nothing}
    <div class="board-record">
      ${moveList(desk)}
      <div class="board-tools">
        ${commands.steppers(desk)} ${commands.pauseOrResume(desk)} ${commands.flip(desk)}
      </div>
    </div>
    ${commands.moveForm(desk, commands.hint(desk))} ${problems(desk, refusal)}
    <div class="board-row">${commands.newGame(desk)} ${commands.undoAndRedo(desk)}</div>
    ${choosers(desk)}`;
}

function tabs({ session, attempt }: Desk): TemplateResult {
  const tab = (name: (typeof TABS)[number]) =>
    html`<button type="button" aria-pressed=${name === session.state.tab}
      @click=${() => attempt(session.look(() => ({ tab: name })))}>${name}</button>`;
  return html`<div class="board-tabs" role="group" aria-label="Show">${TABS.map(tab)}</div>`;
}

function full(desk: Desk, refusal: string): TemplateResult {
  return html`
    <div class="board-row board-even">
      ${commands.undoAndRedo(desk)} ${commands.hint(desk)} ${commands.pauseOrResume(desk)}
      ${commands.step(desk)}
    </div>
    <div class="board-record">
      <div class="board-tools">${commands.steppers(desk)} ${commands.flip(desk)}</div>
      ${tabs(desk)} ${PANES[desk.session.state.tab](desk)}
    </div>
    ${commands.moveForm(desk)} ${problems(desk, refusal)}
    <div class="board-row">${commands.newGame(desk)} ${commands.otherGames(desk)}</div>`;
}

/** `refusal` is why the engine refused the reader's last command. */
export function panel(desk: Desk, refusal: string): TemplateResult {
  const { session } = desk;
  // The fields fire "change" too, but outside the board it means that the game changed.
  return html`
    <div class="board-panel" @change=${(event: Event) => event.stopPropagation()}>
      <div class="board-head">
        <div class="board-status" role="status">${statusText(session)}</div>
        <div class="board-detail">${detail(desk)}</div>
        ${expectedLine(session)}
      </div>
      ${(session.setup.full ? full : compact)(desk, refusal)}
    </div>`;
}
