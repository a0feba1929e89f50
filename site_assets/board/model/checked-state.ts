// A board's state together with the engine's account of it, and what follows from the two.

import type { Choice } from "../../runtime/choice.ts";
import { isRefusal } from "../../runtime/errors.ts";
import { type Engine, type Game, movesOf, type Ply } from "./engine.ts";
import { endingAt, recordedResult } from "./line.ts";
import { isPerson, people } from "./seats.ts";
import type { State } from "./state.ts";

export interface CheckedState {
  state: State;
  /** Every move that stands. */
  whole: Game;
  /** The moves that are on show. */
  game: Game;
  /** With the moves that were undone. */
  longest: Game;
}

/** Have the engine play through a state's moves, unless one of the `known` games is the answer. */
export async function settle(engine: Engine, state: State, known: Game[]): Promise<CheckedState> {
  const { start, moves, end, at } = state.line;
  const after = async (count: number) =>
    known.find(
      (game) =>
        game.start === start &&
        game.plies.length === count &&
        game.plies.every(({ move }, ply) => move === moves[ply]),
    ) ?? engine.replay(start, moves.slice(0, count));
  const whole = await after(end);
  const game = at < end ? await after(at) : whole;
  // A save whose undone moves are damaged still opens. Redo will name the fault.
  const unchecked = (error: unknown) => (isRefusal(error) ? whole : Promise.reject(error));
  const longest = end < moves.length ? await after(moves.length).catch(unchecked) : whole;
  // The engine respells what it is given, and adds any forced pass.
  const line = {
    ...state.line,
    start: whole.start,
    moves: [...movesOf(whole), ...moves.slice(whole.plies.length)],
    end: whole.plies.length,
    at: game.plies.length,
  };
  return { state: { ...state, line }, whole, game, longest };
}

/** The same game with nothing undone, and its last position on show. */
export function redoneWhole({ state, longest }: CheckedState): CheckedState {
  const line = endingAt(state.line, longest.plies.length);
  return { state: { ...state, line }, whole: longest, game: longest, longest };
}

/** Whether the game has been played to a result, even if its end is now undone. */
export function isFinished(checked: CheckedState): boolean {
  const { game, state } = redoneWhole(checked);
  return Boolean(game.result ?? recordedResult(state.line));
}

/** The computer's latest choice among the moves on show. */
export function lastChoice({ line }: State): Choice | undefined {
  const plies = Object.keys(line.costs).map(Number);
  return line.costs[plies.findLast((ply) => ply < line.at) ?? -1];
}

/** The latest pass, if no person has moved since. Between two computers, only the last ply. */
export function recentPass({ state, game }: CheckedState, pass?: string): Ply | undefined {
  const unattended = people(state.choices).length === 0;
  const last = game.plies.findLastIndex(
    ({ move, side }) => move !== pass && (unattended || isPerson(state.choices, side)),
  );
  return game.plies.slice(last + 1).findLast(({ move }) => move === pass);
}
