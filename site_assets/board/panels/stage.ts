// The board itself, and on a full board the players' names above and below it.

import { html, nothing, type TemplateResult } from "lit";
import type { Scene, Side } from "../../views/index.ts";
import { playerTags } from "../model/player-tags.ts";
import { seatName } from "../model/roster.ts";
import { otherSide, readerSide } from "../model/seats.ts";
import { header, lastPly } from "../model/wording.ts";
import type { BoardContext } from "./controls.ts";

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
  const { game, state, setup } = session;
  const sideName = setup.view.sides[side];
  const seat =
    readerSide(state.choices) === side ? "You" : seatName(setup, state.choices.seats[side]);
  const named = header(state.line.headers, playerTags(setup.view)[side]);
  const toMove = game?.turn === side && !game.result;
  const count = game && setup.view.counts?.(game.details)[side];
  const change = () => attempt(session.look(() => ({ tab: "Players" })));
  return html`<div class="board-name ${toMove ? "is-to-move" : ""}" role="group" aria-label="${sideName}'s player">
    <i data-side=${sideName} aria-hidden="true">${sideName.replace(/\D/g, "")}</i>
    <button type="button" title="Choose the players" @click=${change}>
      <b>${named || seat}</b>
      <small>${[sideName, named && seat, toMove && "to move"].filter(Boolean).join(" · ")}</small>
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
