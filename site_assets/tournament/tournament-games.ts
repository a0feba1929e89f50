// <tournament-games>: lists an entrant's games, and replays them. For `course tournament`'s page.
//
// The address says what is on show: #games-3 is the games of the entrant in row 3, #games-3-7 is
// those against row 7, and #games-3-7-25 puts game 25 on the board. Row 0 is anyone.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import "../board/game-board.ts";
import type { GameBoard } from "../board/game-board.ts";
import { playerTags } from "../board/model/headers.ts";
import { messageOf } from "../runtime/errors.ts";
import { viewFor } from "../views/index.ts";
import { Widget } from "../widget/widget.ts";

/** As coursekit/tournament/page.py writes it. */
interface Played {
  number: number;
  /** The entrants' rows, by side. */
  rows: [number, number];
  start: string;
  moves: string[];
  result: string;
  reason: string;
  forfeit: boolean;
}

class TournamentGames extends Widget {
  @property() accessor game = "";
  @property({ type: Array }) accessor names: string[] = [];
  @state() accessor row = 1;
  @state() accessor rival = 0;
  @state() accessor games: Played[] = [];
  @state() accessor shown: Played | undefined;
  @state() accessor problem = "";
  #turn = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", () => this.#follow(), { signal: this.leaving });
    this.#follow();
  }

  async #follow(): Promise<void> {
    const place = location.hash.match(/^#games-(\d+)(?:-(\d+))?(?:-(\d+))?$/);
    if (!place && this.shown) return;
    const [row = 1, rival = 0, number] = place?.slice(1).filter(Boolean).map(Number) ?? [];
    const turn = ++this.#turn;
    if (place) this.scrollIntoView();
    try {
      const response = await fetch(`games/${row}.json`, { cache: "no-cache" });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const all: Played[] = await response.json();
      if (turn !== this.#turn) return;
      const games = all.filter(({ rows }) => rival === 0 || rows.includes(rival));
      const shown = games.find((each) => each.number === number) ?? games[0];
      Object.assign(this, { row, rival, games, shown, problem: "" });
      await this.updateComplete;
      if (shown) await this.#replay(shown);
    } catch (error) {
      if (turn === this.#turn) this.problem = `The game could not be opened: ${messageOf(error)}`;
    }
  }

  async #replay({ rows, start, moves, result }: Played): Promise<void> {
    const players = playerTags(viewFor(this.game)).map((tag, at) => [tag, this.#name(rows[at])]);
    const headers = { ...Object.fromEntries(players), Result: result };
    await this.querySelector<GameBoard>("game-board")?.load({ start, moves, headers });
  }

  #name(row = 0): string {
    return this.names[row - 1] ?? "Anyone";
  }

  #title({ rows, result }: Played): string {
    return `${this.#name(rows[0])} – ${this.#name(rows[1])}, ${result}`;
  }

  #menu(label: string, options: [number, string][], current: number, to: (at: number) => number[]) {
    const choose = ({ target }: Event) => {
      location.hash = ["games", ...to(Number((target as HTMLSelectElement).value))].join("-");
    };
    const option = ([value, text]: [number, string]) =>
      html`<option value=${value} .selected=${value === current}>${text}</option>`;
    return html`<label>${label}
      <select aria-label=${label} @change=${choose}>${options.map(option)}</select>
    </label>`;
  }

  override render() {
    const { row, rival, shown } = this;
    const entrants = this.names.map((name, at): [number, string] => [at + 1, name]);
    const rivals = entrants.filter(([at]) => at !== row);
    const games = this.games.map((each): [number, string] => [
      each.number,
      `${each.number}. ${this.#title(each)}${each.forfeit ? " (forfeit)" : ""}`,
    ]);
    return html`<div class="menus">
        ${this.#menu("Entrant", entrants, row, (at) => [at])}
        ${this.#menu("Against", [[0, "Anyone"], ...rivals], rival, (at) => [row, at])}
        ${this.#menu("Game", games, shown?.number ?? 0, (at) => [row, rival, at])}
      </div>
      ${this.problem ? html`<p class="forfeit" role="alert">${this.problem}</p>` : nothing}
      <p aria-live="polite" class=${shown?.forfeit ? "forfeit" : ""}>
        ${shown ? `${this.#title(shown)}: ${shown.reason}` : "No game to show."}
      </p>
      ${shown ? html`<game-board id="replay" game=${this.game} opponent="none"></game-board>` : nothing}`;
  }
}

customElements.define("tournament-games", TournamentGames);
