// Filler's six colours, and the cells of a position's text.

export const WIDTH = 8;
export const HEIGHT = 7;
export const SIDES = ["Player 1", "Player 2"] as const;

/** In the order of the buttons and the number keys. filler.css draws each symbol. */
export const COLOURS = [
  { letter: "r", name: "red", symbol: "heart" },
  { letter: "y", name: "yellow", symbol: "star" },
  { letter: "g", name: "green", symbol: "triangle" },
  { letter: "b", name: "blue", symbol: "circle" },
  { letter: "p", name: "purple", symbol: "diamond" },
  { letter: "k", name: "black", symbol: "cross" },
] as const;

/** The engine's `details()`. Cells are counted as in the position's text, from the top left. */
export interface Details {
  cells?: number[];
  owners?: string;
  colours?: string[];
  gains?: Record<string, number[]>;
  enclosed?: string;
}

export function colourOf(letter: string | undefined) {
  return COLOURS.find((colour) => colour.letter === letter);
}

/** One letter for each cell. */
export function lettersOf(position: string): string {
  return (position.trim().split(/\s+/)[0] ?? "").replaceAll("/", "").toLowerCase();
}
