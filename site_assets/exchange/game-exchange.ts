// <game-exchange>: takes games into a board and out of it.

import { LitElement } from "lit";
import type { Engine } from "../board/engine.ts";
import type { Session } from "../board/session.ts";

export class GameExchange extends LitElement {
  static override properties = { session: { attribute: false }, engine: { attribute: false } };

  declare session: Session;
  declare engine: Engine;

  protected override createRenderRoot() {
    return this;
  }
}

customElements.define("game-exchange", GameExchange);
