// A board's buttons, each with the rule for when it can be pressed.

import { html, nothing, type TemplateResult } from "lit";
import { bringBack } from "../exchange/reopen.ts";
import { type BoardContext, button } from "./controls.ts";

/** Where each key, and the button with the same job, goes from the ply on show. */
export const STEPS = {
  Home: () => 0,
  ArrowLeft: (at: number) => at - 1,
  ArrowRight: (at: number) => at + 1,
  End: () => Number.POSITIVE_INFINITY,
};

export function steppers({ session, attempt }: BoardContext): TemplateResult[] {
  const { game, setup } = session;
  const behind = game?.plies.some(({ move }) => move !== setup.view.passMove) ?? false;
  const ahead = game !== null && game.plies.length < session.plies.length;
  const go = (key: keyof typeof STEPS) => () => attempt(session.goTo(STEPS[key]));
  return [
    button("Go to the start", behind, go("Home"), { icon: "first" }),
    button("Previous move", behind, go("ArrowLeft"), { icon: "back" }),
    button("Next move", ahead, go("ArrowRight"), { icon: "forward" }),
    button("Go to the end", ahead, go("End"), { icon: "last" }),
  ];
}

/** One button, so that it keeps the focus as its job changes. */
export function pauseOrResume({ session, attempt }: BoardContext): TemplateResult {
  const { phase, game } = session;
  const resume = () => attempt(session.resume());
  const kind = "board-go";
  if (phase === "reviewing" || (phase === "over" && !game?.result)) {
    return button("Play on", !game?.result, resume, { kind, title: "Play on from this position" });
  }
  if (phase === "paused") return button("Resume", true, resume, { kind });
  return button("Pause", phase === "thinking", () => attempt(session.pause()), {
    title: "Stop the computer",
  });
}

export function step({ session, attempt }: BoardContext): TemplateResult {
  const title = "Let the computer make one move";
  return button("Step", session.phase === "paused", () => attempt(session.step()), { title });
}

export function flip({ session, attempt }: BoardContext): TemplateResult {
  const turn = () => attempt(session.look(({ flipped }) => ({ flipped: !flipped })));
  return button("Flip the board", session.game !== null, turn, { icon: "flip" });
}

export function undoAndRedo({ session, attempt }: BoardContext): TemplateResult[] {
  const { end, moves } = session.state.line;
  return [
    button("Undo", session.canUndo, () => attempt(session.undo())),
    button("Redo", session.game !== null && end < moves.length, () => attempt(session.redo())),
  ];
}

export function hint({ session, analysis }: BoardContext) {
  if (session.setup.adviser === null) return nothing;
  return button("Hint", session.canMove, () => analysis.askForHint(), { kind: "board-hint" });
}

export function newGame({ session, attempt }: BoardContext): TemplateResult {
  return button("New game", session.game !== null, () => attempt(session.newGame()));
}

export function otherGames({ session, store, attempt }: BoardContext): TemplateResult[] {
  const loaded = session.game !== null;
  const goBack = () => store.previousGame && bringBack(session, store, store.previousGame);
  return [
    button("Rematch", loaded, () => attempt(session.rematch()), {
      title: "Start again with the sides swapped",
    }),
    button("Previous game", loaded && store.previousGame !== undefined, goBack, {
      title: "Bring back the game that this one replaced",
    }),
  ];
}

export function moveForm(
  { session, attempt }: BoardContext,
  beside: unknown = nothing,
): TemplateResult {
  const { full, view } = session.setup;
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const move = String(new FormData(form).get("move")).trim();
    if (move && (await attempt(session.play(move)))) form.reset();
  };
  return html`
    <form class="board-row board-typing" @submit=${submit}>
      <input
        name="move" aria-label="Type a move" placeholder=${full ? `Type ${view.moveExample}` : view.moveExample}
        autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
      />
      <button class="board-narrow">Play</button>
      ${beside}
    </form>`;
}
