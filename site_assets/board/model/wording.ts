// The sentences that a board says about its game.

import type { Analysis } from "./analysis.ts";
import type { Game, Ply } from "./engine.ts";
import { recordedResult } from "./line.ts";
import { people, readerSide } from "./seats.ts";
import type { Session } from "./session.ts";

/** Who won, and on what count in a game that has one. Otherwise the engine's reason. */
function ending({ setup }: Session, { result, reason, details }: Game): string | null {
  const counts = setup.view.counts?.(details);
  const winner = setup.view.sides[["1-0", "0-1"].indexOf(result ?? "")];
  if (!counts) return winner ? `${winner} wins by ${reason}` : reason;
  const score = counts.toSorted((a, b) => b - a).join(" to ");
  return winner ? `${winner} wins, ${score}` : `a draw, ${score}`;
}

function remark({ game, recentPass, state, setup }: Session): string {
  if (game?.check) return " (Check!)";
  if (!recentPass) return "";
  const own = recentPass.side === readerSide(state.choices);
  return ` (${own ? "you" : setup.view.sides[recentPass.side]} had to pass)`;
}

function recordedEnding({ setup, state }: Session): string {
  const result = recordedResult(state.line);
  const winner = setup.view.sides[["1-0", "0-1"].indexOf(result)];
  return `${result} (${winner ? `${winner} wins, ` : ""}as recorded)`;
}

/** The number of a ply's move, counted on from that of the starting position. */
export function moveNumber({ plies, state, setup }: Session, index: number): number {
  const first = setup.view.moveNumber?.(state.line.start) ?? 1;
  return first + Math.floor((index + (plies[0]?.side ?? 0)) / 2);
}

/** A move with its number, such as "12. Nf3" or "12… Nf6". */
export function plyLabel(session: Session, index: number): string {
  const ply = session.plies[index];
  return `${moveNumber(session, index)}${ply?.side === 0 ? "." : "…"} ${ply?.notation}`;
}

export function statusText(session: Session): string {
  const { phase, game, state, setup } = session;
  if (phase === "failed") return game ? "The engine stopped" : "The engine did not load";
  if (!game) return "Loading Python…";
  const mover = setup.view.sides[game.turn];
  const count = people(state.choices).length;
  switch (phase) {
    case "reviewing":
      return `Looking back: ${state.line.at > 0 ? plyLabel(session, state.line.at - 1) : "the start"}`;
    case "over":
      if (!game.result) return `Game over: ${recordedEnding(session)}`;
      return `Game over: ${game.result} (${ending(session, game)})`;
    case "paused":
      return `Paused: ${mover} to move${remark(session)}`;
    case "thinking":
      return `${count === 0 ? mover : "Computer"} thinking…${remark(session)}`;
    default:
      return `${count === 2 ? `${mover} to move` : "Your turn"}${remark(session)}`;
  }
}

/** The latest move on show that was not a pass. */
export function lastPly({ game, setup }: Session): Ply | undefined {
  return game?.plies.findLast(({ move }) => move !== setup.view.passMove);
}

/** The last move, for a screen reader. The status tells of a pass. */
export function announcement(session: Session): string {
  const { view } = session.setup;
  const ply = lastPly(session);
  if (!ply) return "";
  const played = `${view.sides[ply.side]} played ${view.spokenMove?.(ply.notation) ?? ply.notation}`;
  const score = view.spokenScore?.(session.game?.details);
  return score ? `${played}. ${score}` : played;
}

export function hintText({ hint, hintWanted }: Analysis): string {
  if (hint) return `Hint: ${hint.notation}`;
  return hintWanted ? "Looking for a hint…" : "";
}
