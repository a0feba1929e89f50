// Finds a game's view. Each is the `view` that views/GAME/index.ts exports, so no list needs keeping.

import views from "course:views";
import type { View } from "./view.ts";

export type { Scene, Side, View } from "./view.ts";

export function viewFor(game: string): View {
  const view = views.get(game);
  if (!view) throw new Error(`There is no board for the game "${game}".`);
  return view;
}
