// A board without its drawing, put together as <game-board> does it. Each command is seen through.

import { askBridge } from "./python.js";
import { Tab } from "./tab.js";

export const REPLY_MS = 300;
export const AFTER_PASS_MS = 1200;

function elementWith(attributes) {
  return {
    localName: "game-board",
    id: attributes.id ?? "",
    getAttribute: (name) => (name in attributes ? `${attributes[name]}` : null),
    hasAttribute: (name) => name in attributes,
  };
}

/** Put boards in a tab. None has been looked at yet. */
export function addBoards(tab, ...attributes) {
  tab.elements = attributes.map((each) => elementWith({ game: "chess", ...each }));
  return tab.elements.map((element, index) => new Board(tab, element, attributes[index]));
}

/** A new tab with one board, in sight. `options` are the tab's. */
export function openBoard(attributes, options) {
  return addBoards(new Tab(options), attributes)[0].look();
}

export class Board {
  #visit = new AbortController();

  constructor(tab, element, attributes) {
    Object.assign(this, { tab, site: tab.site, storage: tab.storage, attributes });
    const { Address, Analysis, Engine, GameStore, Lease, LocalStorage, Session } = tab.site;
    const [setup, key] = [tab.site.readSetup(element), tab.site.saveKey(element)];
    const engine = new Engine(setup, new Lease(setup.lesson, this.#visit.signal));
    this.store = new GameStore(setup, key, new LocalStorage(), new Address(element));
    this.session = new Session(setup, engine, this.store, true);
    this.analysis = new Analysis(this.session, () => {});
  }

  /** The moves on show. */
  get moves() {
    return this.session.game.plies.map(({ move }) => move);
  }

  /** The moves in the list, on show or not, in notation. */
  get listed() {
    return this.session.plies.map(({ notation }) => notation);
  }

  get line() {
    return this.session.state.line;
  }

  get status() {
    return this.site.statusText(this.session);
  }

  get notice() {
    return this.store.notice?.text ?? "";
  }

  /** Each kept game as its reason and its moves, the newest first. */
  get kept() {
    return this.store.keptGames.map(({ reason, text }) => {
      const { moves, undone } = JSON.parse(text);
      return [reason, ...moves, ...undone].join(" ");
    });
  }

  /** Scroll it into sight. */
  async look() {
    this.session.wake();
    await this.tab.settle();
    return this;
  }

  /** Take it out of the page. */
  remove() {
    this.#visit.abort();
    this.session.close();
    return this.tab.settle();
  }

  /** Returns the same board in a new page. `prepare` gets the new tab before anything runs. */
  reload(prepare = () => {}) {
    this.tab.close();
    const tab = new Tab({ storage: this.storage, address: this.tab.location.href });
    prepare(tab);
    return addBoards(tab, this.attributes)[0].look();
  }

  /** Call a method of the session. */
  do(command, ...args) {
    return this.tab.finish(this.session[command](...args));
  }

  async play(...moves) {
    for (const move of moves) await this.do("play", move);
  }

  /** Play each move, and wait for the computer's reply to it. Returns the game. */
  async playAgainst(...moves) {
    for (const move of moves) {
      await this.play(move);
      await this.tab.wait(REPLY_MS);
    }
    return this.moves;
  }

  seat(side, changes) {
    return this.do("choose", (choices) => this.site.withSeat(choices, side, changes));
  }

  swapSides() {
    return this.do("choose", this.site.swapped);
  }

  async import(text) {
    const { game, lesson } = this.session.setup;
    const data = Buffer.from(text).toString("base64");
    const record = await askBridge("records.read", { game, data }, lesson);
    return this.tab.finish(this.store.replacing(() => this.session.load(record)));
  }

  open(kept) {
    return this.tab.finish(this.site.openKept(this.session, this.store, kept));
  }

  previousGame() {
    return this.open(this.store.previousGame);
  }

  /** Press the notice's "Put it back" or "Open it". */
  takeOffer() {
    return this.open(this.store.notice.kept);
  }

  /** Change the address within the page. */
  follow(hash) {
    this.tab.location.hash = hash;
    return this.do("reopen", () => this.store.isBehind && this.store.follow());
  }

  backToMyGame() {
    return this.do("reopen", () => this.store.leaveLink());
  }

  keepThisGame() {
    return this.do("reopen", () => this.store.adoptLink());
  }
}
