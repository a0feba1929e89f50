// <game-chooser>: the games of a file, a page at a time, with a search through their headers.

import { html } from "lit";
import { property, state } from "lit/decorators.js";
import { PageElement } from "../../widget/widget.ts";

const PAGE = 20;
const DETAILS = ["Event", "Date"];

interface Listed {
  number: number;
  headers: Record<string, string>;
}

export interface Listing {
  total: number;
  games: Listed[];
}

/** Without case or accents, so that "reti" finds Réti. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** PGN fills what it does not know with question marks. */
function known(value: string | undefined): string {
  return value?.replace(/\.\?\?/g, "").replace(/^[?*]+$/, "") ?? "";
}

class GameChooser extends PageElement {
  @property({ attribute: false }) accessor listing!: Listing;
  /** The headers that name the players. */
  declare tags: readonly string[];
  declare onPick: (number: number) => void;
  @state() private accessor found!: Listed[];
  @state() private accessor page!: number;
  /** Each game's headers as one text, made at the first search. */
  private texts?: string[];

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.has("listing")) return;
    this.texts = undefined;
    this.search("");
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>("li button")?.focus();
  }

  /** Every word must be in a game's headers. A number also finds the game that has it. */
  private search(query: string): void {
    const { games, total } = this.listing;
    const words = plain(query).match(/\S+/g) ?? [];
    const number = /^\s*\d+\s*$/.test(query) ? Number(query) : 0;
    if (words.length > 0) {
      this.texts ??= games.map(({ headers }) => plain(Object.values(headers).join(" ")));
    }
    const numbered =
      number >= 1 && number <= total ? [games[number - 1] ?? { number, headers: {} }] : [];
    const matching = games.filter(
      (game, at) =>
        game.number !== number && words.every((word) => this.texts?.[at]?.includes(word)),
    );
    this.found = [...numbered, ...matching];
    this.page = 0;
  }

  private turn(pages: number): void {
    const last = Math.ceil(this.found.length / PAGE) - 1;
    this.page = Math.max(0, Math.min(last, this.page + pages));
    this.querySelector("ul")?.scrollTo(0, 0);
  }

  private renderGame({ number, headers }: Listed) {
    const names = this.tags.map((tag) => known(headers[tag]));
    const title = names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
    const details = DETAILS.map((name) => known(headers[name])).filter(Boolean);
    const others = title ? [] : Object.values(headers).map(known).filter(Boolean);
    return html`<li>
      <button type="button" @click=${() => this.onPick(number)}>
        <small>${number}</small>
        <b>${title || `Game ${number}`}</b>
        <span>${known(headers.Result)}</span>
        <small>${(details.length > 0 ? details : others).join(", ")}</small>
      </button>
    </li>`;
  }

  protected override render() {
    const { found, listing, page } = this;
    const [first, end] = [page * PAGE, Math.min(found.length, (page + 1) * PAGE)];
    const figure = (count: number) => count.toLocaleString("en");
    const among =
      listing.games.length < listing.total ? ` in the first ${figure(listing.games.length)}` : "";
    const range =
      found.length > 0
        ? `${figure(first + 1)}–${figure(end)} of ${figure(found.length)}`
        : "No game matches";
    const onInput = (event: Event) => this.search((event.target as HTMLInputElement).value);
    return html`
      <label>Search by player, event, date or number
        <input autocomplete="off" spellcheck="false" enterkeyhint="search" @input=${onInput} />
      </label>
      <ul class="exchange-games" aria-label="Games">
        ${found.slice(first, end).map((game) => this.renderGame(game))}
      </ul>
      <div class="exchange-pager">
        <button type="button" aria-disabled=${page === 0} @click=${() => this.turn(-1)}>Previous</button>
        <span aria-live="polite">${range}${among}</span>
        <button type="button" aria-disabled=${end === found.length} @click=${() => this.turn(1)}>Next</button>
      </div>`;
  }
}

customElements.define("game-chooser", GameChooser);
