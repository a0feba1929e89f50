// <arena-games>: lists a match's games, the lost ones first, to replay or to download.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { GameBoard } from "../../board/game-board.ts";
import { playerTags } from "../../board/model/headers.ts";
import { problemLine } from "../../figures/figure.ts";
import type { Duel, Played, Terms } from "../../my-code/duel.ts";
import { messageOf } from "../../runtime/errors.ts";
import { Lease } from "../../runtime/lease.ts";
import { viewFor } from "../../views/index.ts";
import { saveFile } from "../../widget/save-file.ts";
import { Widget } from "../../widget/widget.ts";
import { withPlaces } from "./fields.ts";

const VERDICTS = ["Lost", "Drew", "Won"];
const RESULTS = ["0-1", "1/2-1/2", "1-0"];

function recordOf({ bot, game }: Terms, played: Played, number: number) {
  const sides = playerTags(viewFor(game));
  const { start, moves, points, firstSide, opponent, forfeit, reason } = played;
  const headers = {
    Event: "Workshop match",
    Round: `${number}`,
    [`${sides[firstSide]}`]: bot.name,
    [`${sides[1 - firstSide]}`]: opponent.name,
    Result: `${RESULTS[2 * (firstSide === 0 ? points : 1 - points)]}`,
    ...(forfeit && { Termination: "rules infraction" }),
  };
  return { start, moves, headers, comments: forfeit ? { [moves.length]: `${reason}` } : {} };
}

class GamesPane extends Widget {
  @property({ attribute: false }) accessor duel!: Duel;
  /** Only so that each new game draws the list again. */
  @property({ type: Number }) accessor count = 0;
  @state() private accessor shown: Played | undefined;
  @state() private accessor problem = "";

  private record(played: Played) {
    const { terms, results } = this.duel;
    return recordOf(terms, played, results.indexOf(played) + 1);
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.problem = "";
    await work().catch((error) => {
      this.problem = messageOf(error);
    });
  }

  private async replay(played: Played): Promise<void> {
    this.shown = played;
    await this.updateComplete;
    const board = this.querySelector("game-board") as GameBoard;
    board.scrollIntoView({ block: "nearest" });
    await board.load(this.record(played));
    // With the focus here, the arrow keys step through the game.
    const layout = board.querySelector<HTMLElement>(".board-layout");
    layout?.setAttribute("tabindex", "-1");
    layout?.focus({ preventScroll: true });
    await board.session?.choose((now) => ({ ...now, side: played.firstSide === 0 ? 0 : 1 }));
  }

  private async download(): Promise<void> {
    const { game, referee } = this.duel.terms;
    const records = this.duel.results.map((played) => this.record(played));
    const done = new AbortController();
    try {
      const text = await new Lease(referee, done.signal).run<string>("arena.pgn", {
        game,
        records,
      });
      saveFile(`${game}-match.pgn`, text);
    } finally {
      done.abort();
    }
  }

  private renderGame(played: Played) {
    const { points, firstSide, opponent, reason, forfeit } = played;
    const side = viewFor(this.duel.terms.game).sides[firstSide];
    const story = `${VERDICTS[2 * points]}${forfeit ? " by forfeit" : ""} as ${side}`;
    return html`<li aria-current=${played === this.shown}>
      <span><strong>${story}</strong> against ${opponent.name} <small>${withPlaces(reason ?? "")}</small></span>
      <span class="fig-controls">
        <button type="button" @click=${() => this.attempt(() => this.replay(played))}
          >Replay ${this.duel.results.indexOf(played) + 1}</button>
      </span>
    </li>`;
  }

  protected override render() {
    const { results, terms } = this.duel;
    if (results.length === 0) return nothing;
    const board = html`<game-board id="arena-replay-${terms.game}" game=${terms.game}
      lesson=${terms.referee} opponent="none"></game-board>`;
    return html`<div class="fig-heading fig-controls">
        <strong>The games, lost ones first</strong>
        <button type="button" @click=${() => this.attempt(() => this.download())}>Download as PGN</button>
      </div>
      ${problemLine(this.problem)}
      <ul class="arena-list">${repeat(
        results.toSorted((one, other) => one.points - other.points),
        (played) => played,
        (played) => this.renderGame(played),
      )}</ul>
      ${this.shown ? board : nothing}`;
  }
}

customElements.define("arena-games", GamesPane);
