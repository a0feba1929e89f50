// The sentences that a board says about its game.

import type { Analysis } from "./analysis.ts";
import type { Game, Ply } from "./engine.ts";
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

/** A move with its number, such as "12. Nf3" or "12… Nf6". */
export function plyLabel(plies: Ply[], index: number): string {
  const number = Math.floor((index + (plies[0]?.side ?? 0)) / 2) + 1;
  return `${number}${plies[index]?.side === 0 ? "." : "…"} ${plies[index]?.notation}`;
}

export function statusText(session: Session): string {
  const { phase, game, state, setup } = session;
  if (phase === "failed") return game ? "The engine stopped" : "The engine did not load";
  if (!game) return "Loading Python…";
  const mover = setup.view.sides[game.turn];
  const count = people(state.choices).length;
  switch (phase) {
    case "reviewing":
      return `Looking back: ${state.line.at > 0 ? plyLabel(game.plies, state.line.at - 1) : "the start"}`;
    case "over":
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

/** A header's text, unless it is missing or only PGN's question marks. */
export function header(headers: Record<string, string>, name: string): string {
  const text = headers[name] ?? "";
  return /^[?.*\s]*$/.test(text) ? "" : text;
}

/** Who played an imported game, where and when, and how it ended. */
export function caption(headers: Record<string, string>, sides: readonly string[]): string {
  const names = sides.map((side) => header(headers, side));
  const players = names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
  const facts = ["Event", "Date", "Result"].map((name) =>
    header(headers, name).replaceAll(".??", ""),
  );
  return [players, ...facts].filter(Boolean).join(" · ");
}
