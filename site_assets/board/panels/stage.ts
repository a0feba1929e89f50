// The board itself, and on a full board the players' names above and below it.

import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import type { Scene, Side } from "../../views/index.ts";
import { shownName } from "../model/credits.ts";
import { otherSide, readerSide } from "../model/seats.ts";
import { lastPly } from "../model/wording.ts";
import type { BoardContext } from "./controls.ts";
import { showSeat } from "./scrolling.ts";

export function sceneOf({ session, analysis }: BoardContext): Scene & { orientation: Side } {
  const { game, state, setup } = session;
  const facing = setup.view.rotates ? state.choices.side : 0;
  return {
    position: session.position,
    details: game?.details,
    lastMove: lastPly(session)?.move,
    legalMoves: session.canMove ? game?.legalMoves : [],
    orientation: state.flipped ? otherSide(facing) : facing,
    flipped: state.flipped,
    hint: analysis.hint?.move,
    reader: readerSide(state.choices),
  };
}

function nameBar({ session, attempt }: BoardContext, side: Side): TemplateResult {
  const { game, phase, setup } = session;
  const sideName = setup.view.sides[side];
  const toMove = game?.turn === side && phase !== "over";
  const count = game && setup.view.counts?.(game.details)[side];
  const change = async ({ target }: Event) => {
    const board = (target as Element).closest<ReactiveElement>("game-board");
    await attempt(session.look(() => ({ tab: "Players" })));
    await board?.updateComplete;
    if (board) showSeat(board, side);
  };
  return html`<div class="board-name ${toMove ? "is-to-move" : ""}" role="group" aria-label="${sideName}'s player">
    <i data-side=${sideName} aria-hidden="true">${sideName.replace(/\D/g, "")}</i>
    <button type="button" title="Choose the players" @click=${change}>
      <b>${shownName(session, side)}</b>
      <small>${sideName}${toMove ? " · to move" : ""}</small>
    </button>
    ${typeof count === "number" ? html`<strong>${count}</strong>` : nothing}
  </div>`;
}

export function stage(context: BoardContext, overlay: boolean): TemplateResult {
  const { session, attempt } = context;
  const { phase, setup } = session;
  const scene = { ...sceneOf(context), overlay };
  const failure = html`
    <div class="board-failure" role="alert">
      <span>${session.failure}</span>
      <button type="button" @click=${() => session.retry()}>Retry</button>
    </div>`;
  const drawing = html`
    <div class="board-stage" data-game=${setup.game}>
      ${setup.view.draw(scene, (move) => attempt(session.play(move)))}
      ${phase === "failed" ? failure : nothing}
    </div>`;
  if (!setup.full) return drawing;
  return html`<div class="board-table">
    ${nameBar(context, otherSide(scene.orientation))} ${drawing} ${nameBar(context, scene.orientation)}
  </div>`;
}
