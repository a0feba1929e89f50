// The keyboard's place on a board of eight by eight.

export { focusInSight as focusSquare } from "../widget/keep-focus.ts";

/** A row and a column, as seen. */
export type Cursor = [number, number];

export const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

const STEPS: Record<string, Cursor> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -7],
  End: [0, 7],
};

/** Where a key takes the cursor, or null if the key does not move it. */
export function stepped([row, column]: Cursor, key: string): Cursor | null {
  const step = STEPS[key];
  const onBoard = (line: number) => Math.max(0, Math.min(7, line));
  return step ? [onBoard(row + step[0]), onBoard(column + step[1])] : null;
}
