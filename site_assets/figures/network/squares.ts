// The names of the squares, in the engine's order: a1 first, and h8 last.

export const SQUARES = [..."12345678"].flatMap((rank) =>
  [..."abcdefgh"].map((file) => file + rank),
);
