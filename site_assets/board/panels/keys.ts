// The keys that work anywhere on a board: a view's own moves, and stepping through the game.

import { STEPS } from "./commands.ts";
import type { BoardContext } from "./controls.ts";

export function onKey(event: KeyboardEvent, { session, attempt }: BoardContext): void {
  const target = event.target as Element;
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const typing = target.matches("input:not([type=checkbox]), textarea, select");
  // A grid of squares has already taken the arrows for its own cursor.
  if (!session.game || modified || typing || event.defaultPrevented) return;
  const move = session.setup.view.keys?.[event.key];
  // With the focus nowhere, Home and End are the page's.
  const steps =
    target === document.body ? event.key.startsWith("Arrow") : target.closest(".board-layout");
  if (move && !event.repeat) {
    event.preventDefault();
    if (session.canMove && session.game.legalMoves.includes(move)) attempt(session.play(move));
  } else if (steps && Object.hasOwn(STEPS, event.key)) {
    event.preventDefault();
    attempt(session.goTo(STEPS[event.key as keyof typeof STEPS]));
  }
}
