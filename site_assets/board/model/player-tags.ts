// The headers of a game that name its two players.

import type { View } from "../../views/view.ts";

const PGN_TAGS = ["White", "Black"] as const;

/** By side. PGN knows only White and Black, so in a game of other sides the first is White. */
export function playerTags({ sides }: View): readonly [string, string] {
  return PGN_TAGS.every((tag) => sides.includes(tag)) ? sides : PGN_TAGS;
}
