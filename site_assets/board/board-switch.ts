// <board-switch>: buttons that swap the <game-board> after it for one of another game.

import catalog from "course:catalog";
import { html } from "lit";
import { property } from "lit/decorators.js";
import { LAST_LESSON } from "../runtime/downloads.ts";
import { capitalised } from "../widget/text.ts";
import { Widget } from "../widget/widget.ts";

class BoardSwitch extends Widget {
  /** Words of the form GAME:LESSON. */
  @property() accessor boards = "";

  private get shown(): string | null | undefined {
    return this.nextElementSibling?.getAttribute("game");
  }

  /** A new element resumes its saved game, where new attributes would start afresh. */
  private show(game: string, lesson: string): void {
    if (game === this.shown) return;
    const board = document.createElement("game-board");
    board.setAttribute("game", game);
    board.setAttribute("lesson", `${Math.min(Number(lesson), LAST_LESSON)}`);
    this.nextElementSibling?.replaceWith(board);
    this.requestUpdate();
  }

  protected override render() {
    const button = ([game = "", lesson = ""]: string[]) =>
      html`<button type="button" aria-pressed=${game === this.shown} @click=${() => this.show(game, lesson)}>
        ${capitalised(game)}
      </button>`;
    const words = this.boards.split(/\s+/).filter(Boolean);
    const boards = words.map((it) => it.split(":")).filter(([game = ""]) => game in catalog.starts);
    return html`<div role="group" aria-label="Game">${boards.map(button)}</div>`;
  }
}

customElements.define("board-switch", BoardSwitch);
