// All that a board remembers, and how each of the reader's commands changes it. No side effects.

import type { Game } from "./engine.ts";
import { playedOn } from "./headers.ts";
import { endingAt, extended, type Line, recordedResult } from "./line.ts";
import { HUMAN } from "./roster.ts";
import { type Choices, isPerson, otherSide, people, readerSide, swapped } from "./seats.ts";

export const TABS = ["Moves", "Analysis", "Players"] as const;

/** How the game is shown. Changing it never disturbs the computer. */
export interface Look {
  flipped: boolean;
  /** Unset until the reader has used the switch. */
  overlay?: boolean;
  tab: (typeof TABS)[number];
}

export interface State extends Look {
  line: Line;
  choices: Choices;
  /** Whether the computer waits to be asked. */
  paused: boolean;
  /** Whether the sides were swapped for this game only, to give the reader the move. */
  borrowedSide: boolean;
}

export function firstState(line: Line, choices: Choices): State {
  return { line, choices, paused: false, borrowedSide: false, flipped: false, tab: "Moves" };
}

/** Two computers would at once play over whatever the reader had gone back to see. */
function held(state: State): State {
  return people(state.choices).length === 0 ? { ...state, paused: true } : state;
}

/** Another line, on which the computer does not wait. */
export function replaced(state: State, line: Line): State {
  return { ...state, line, paused: false };
}

/** Another game, with the reader on the side that they last chose. */
export function begun(state: State, line: Line): State {
  const choices = state.borrowedSide ? swapped(state.choices) : state.choices;
  return replaced({ ...state, choices, borrowedSide: false }, line);
}

/** A game from elsewhere has just begun in `state`. Unless it is over, the reader gets the move. */
export function adopted(state: State, { turn, result }: Game): State {
  const over = result ?? recordedResult(state.line);
  const borrowedSide = !over && readerSide(state.choices) === otherSide(turn);
  const choices = borrowedSide ? swapped(state.choices) : state.choices;
  return held({ ...state, choices, borrowedSide, paused: state.line.end > 0 });
}

/** A person's move, in the engine's own spelling. */
export function moved(state: State, move: string): State {
  const { line } = state;
  if (people(state.choices).length === 2 && line.moves[line.at] === move) {
    return { ...state, line: { ...line, at: line.at + 1, end: Math.max(line.end, line.at + 1) } };
  }
  return replaced(state, extended(line, move, HUMAN));
}

/** Let the computer move, from the position on show. */
export function resumed(state: State): State {
  const { line } = state;
  if (line.at < line.end) return replaced(state, endingAt(line, line.at));
  if (recordedResult(line)) return replaced(state, { ...line, headers: playedOn(line.headers) });
  return { ...state, paused: false };
}

export function rechosen(state: State, choices: Choices): State {
  const [wereAlone, areAlone] = [state.choices, choices].map((each) => people(each).length === 0);
  // Two computers start paused, so that both can be chosen before either moves.
  const paused = wereAlone === areAlone ? state.paused : Boolean(areAlone);
  const borrowedSide = state.borrowedSide && readerSide(choices) === readerSide(state.choices);
  return { ...state, choices, paused, borrowedSide };
}

/** The lengths that Undo and Redo stop at: where the reader, or else anyone, has a move to pick. */
export function stops({ line, choices }: State, whole: Game, pass?: string): number[] {
  const anyone = readerSide(choices) === undefined;
  return line.moves.flatMap((move, ply) => {
    const mover = (ply - line.end) % 2 === 0 ? whole.turn : otherSide(whole.turn);
    return move !== pass && (anyone || isPerson(choices, mover)) ? [ply] : [];
  });
}

export function undone(state: State, lengths: number[]): State {
  const end = lengths.findLast((length) => length < state.line.end);
  return end === undefined ? state : held({ ...state, line: endingAt(state.line, end) });
}

export function redone(state: State, lengths: number[]): State {
  const { line } = state;
  const end = lengths.find((length) => length > line.end) ?? line.moves.length;
  return held({ ...state, line: endingAt(line, end) });
}

/** Show the game after so many plies. A board never rests where the only move is to pass. */
export function rewound(state: State, plies: number, pass?: string): State {
  const { line } = state;
  let at = Math.max(0, Math.min(line.end, plies));
  if (at === line.at - 1 && at > 0 && line.moves[at] === pass) at--;
  return held({ ...state, line: { ...line, at } });
}
