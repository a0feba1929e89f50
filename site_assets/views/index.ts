// The registry of views. A new game adds one line here.

import { chessView } from "./chess/index.ts";
import { fillerView } from "./filler/index.ts";
import { othelloView } from "./othello/index.ts";
import type { View } from "./view.ts";

export type { Scene, Side, View } from "./view.ts";

const views = new Map<string, View>([
  ["chess", chessView],
  ["filler", fillerView],
  ["othello", othelloView],
]);

export function viewFor(game: string): View {
  const view = views.get(game);
  if (!view) throw new Error(`There is no board for the game "${game}".`);
  return view;
}
