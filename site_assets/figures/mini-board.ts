// A small board that is only a picture.

import { html } from "lit";
import { type Scene, viewFor } from "../views/index.ts";

export type Picture = Pick<Scene, "position" | "details" | "lastMove">;

export function miniBoard(game: string, picture: Picture) {
  return html`<div class="fig-board" role="img" aria-label="The position ${picture.position}">
    <div inert>${viewFor(game).draw(picture)}</div>
  </div>`;
}
