// <board-switch>: buttons that swap the <game-board> after it for one of another game.

import { html, LitElement } from "lit";
import { capitalised } from "../widget/text.ts";

class BoardSwitch extends LitElement {
  static override properties = { boards: {} };

  /** Words of the form GAME:LESSON. */
  declare boards: string;

  constructor() {
    super();
    this.boards = "";
    // Material takes plain letters as shortcuts.
    this.addEventListener("keydown", (event) => event.stopPropagation());
  }

  protected override createRenderRoot() {
    return this;
  }

  private get shown(): string | null | undefined {
    return this.nextElementSibling?.getAttribute("game");
  }

  /** A new element resumes its saved game, where new attributes would start afresh. */
  private show(game: string, lesson: string): void {
    if (game === this.shown) return;
    const board = document.createElement("game-board");
    board.setAttribute("game", game);
    board.setAttribute("lesson", lesson);
    this.nextElementSibling?.replaceWith(board);
    this.requestUpdate();
  }

  protected override render() {
    const button = ([game = "", lesson = ""]: string[]) =>
      html`<button type="button" aria-pressed=${game === this.shown} @click=${() => this.show(game, lesson)}>
        ${capitalised(game)}
      </button>`;
    const boards = this.boards.split(/\s+/).filter(Boolean);
    return html`<div role="group" aria-label="Game">${boards.map((each) => button(each.split(":")))}</div>`;
  }
}

customElements.define("board-switch", BoardSwitch);
