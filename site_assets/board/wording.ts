// The sentences that a board says about its game.

import type { Game } from "./engine.ts";
import type { Limit } from "./limits.ts";
import type { Session } from "./session.ts";

/** Who won and on what count, in a game that has one. Otherwise the engine's reason. */
function ending({ setup }: Session, { result, reason, details }: Game): string | null {
  const counts = setup.view.counts?.(details);
  if (!counts) return reason;
  const winner = setup.view.sides[["1-0", "0-1"].indexOf(result ?? "")];
  const score = counts.toSorted((a, b) => b - a).join(" to ");
  return winner ? `${winner} wins, ${score}` : `a draw, ${score}`;
}

function remark({ game, recentPass, choices, setup }: Session): string {
  if (game?.check) return " (Check!)";
  if (!recentPass) return "";
  const own = choices.opponent !== null && recentPass.side === choices.side;
  return ` (${own ? "you" : setup.view.sides[recentPass.side]} had to pass)`;
}

export function statusText(session: Session): string {
  const { phase, game, choices, setup } = session;
  if (phase === "failed") return game ? "The engine stopped" : "The engine did not load";
  if (!game) return "Loading Python…";
  if (phase === "over") return `Game over: ${game.result} (${ending(session, game)})`;
  if (phase === "thinking") return `Computer thinking…${remark(session)}`;
  if (choices.opponent === null) return `${setup.view.sides[game.turn]} to move${remark(session)}`;
  return `Your turn${remark(session)}`;
}

/** The last move, for a screen reader. The status tells of a pass. */
export function announcement({ game, setup, lastMove }: Session): string {
  const ply = game?.plies.findLast(({ move }) => move === lastMove);
  if (!ply) return "";
  const played = `${setup.view.sides[ply.side]} played ${ply.notation}`;
  const score = setup.view.spokenScore?.(game?.details);
  return score ? `${played}. ${score}` : played;
}

/** `amongTimes` spells a level out, where a bare number could be taken for a time. */
export function limitLabel({ kind, value }: Limit, amongTimes: boolean): string {
  if (kind === "time") return `${value / 1000} s`;
  return amongTimes ? `Level ${value}` : `${value}`;
}

export function playerLabel(name: string | null): string {
  return name === null ? "A friend" : name.charAt(0).toUpperCase() + name.slice(1);
}
