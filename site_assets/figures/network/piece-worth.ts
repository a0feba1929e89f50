// <piece-worth>: what the chess network thinks each piece on a board is worth where it stands.

import { html } from "lit";
import { state } from "lit/decorators.js";
import { readSetup } from "../../board/attributes.ts";
import type { GameBoard } from "../../board/game-board.ts";
import type { Lease } from "../../runtime/lease.ts";
import { pieceName, placementOf } from "../../views/chess/pieces.ts";
import { withMinus } from "../../widget/text.ts";
import { BoardFigure } from "../board-figure.ts";
import { miniBoard, type Picture } from "../mini-board.ts";
import { SQUARES } from "./squares.ts";
import { styles } from "./styles.ts";

/** In hundredths of a pawn: the lead is White's, and each worth is to the piece's owner. */
interface Opinion {
  picture: Picture;
  lead: number;
  worths: Record<number, number>;
}

const inPawns = (score: number) => withMinus((Math.round(score / 10) / 10).toFixed(1));

function renderWorths({ picture, worths }: Opinion) {
  const ranks = placementOf(picture.position).split("/").toReversed();
  const letters = ranks.join("").replace(/\d/g, (run) => " ".repeat(Number(run)));
  return Object.entries(worths).map(([key, worth]) => {
    const square = Number(key);
    const letter = letters.charAt(square);
    const kind = letter.toLowerCase();
    const piece = pieceName((letter === kind ? "b" : "w") + kind);
    const place = `grid-area: ${8 - Math.floor(square / 8)} / ${(square % 8) + 1}`;
    const label = `${piece} on ${SQUARES[square]}: ${inPawns(worth)}`;
    return html`<span role="img" aria-label=${label} style=${place}>${inPawns(worth)}</span>`;
  });
}

class PieceWorth extends BoardFigure {
  @state() accessor opinion: Opinion | undefined;
  #requests = 0;

  protected override async start(): Promise<void> {
    const { board, leaving } = this;
    if (readSetup(board).game !== "chess") throw new Error("The network judges only chess.");
    const workers = this.lease(board);
    const follow = () => this.attempt(() => this.#judge(board, workers));
    board.addEventListener("change", follow, { signal: leaving });
    await this.#judge(board, workers);
  }

  async #judge(board: GameBoard, workers: Lease): Promise<void> {
    const request = ++this.#requests;
    const { start, moves } = board.state;
    const opinion = await workers.ask<Opinion>("network.worths", { start, moves });
    if (request === this.#requests) this.opinion = opinion;
  }

  override render() {
    const { opinion } = this;
    if (!opinion) return this.renderWaiting();
    const leader = opinion.lead < 0 ? "Black" : "White";
    return html`${styles}
      <div class="fig-heading">
        <strong>What each piece is worth, in pawns</strong>
        <span class="fig-legend">With no search, ${leader} leads by ${inPawns(Math.abs(opinion.lead))}</span>
      </div>
      <div class="worth-board">
        ${miniBoard("chess", opinion.picture)}
        <div class="worth-labels">${renderWorths(opinion)}</div>
      </div>
      ${this.renderProblem()}`;
  }
}

customElements.define("piece-worth", PieceWorth);
