// One page of the site, in which time passes and workers answer only when a test says so.

import { setImmediate } from "node:timers/promises";
import { runScript, SITE } from "./script.js";
import { Storage } from "./storage.js";
import { BridgeWorker } from "./worker.js";

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** No two things happen in the same millisecond, so kept games have one order. */
class TickingDate extends Date {
  static #now = Date.now();
  static now = () => TickingDate.#now++;
}

export class Tab {
  /** The stand-ins for the page's <game-board> elements. */
  elements = [];
  /** Whether a worker is too slow to have dealt with a request yet. */
  holds = (_request, _worker) => false;
  /** May deal with a request in the worker's place, and then returns true. */
  intercept = (_request, _worker) => false;
  /** The host's answer for a file, if it is not the usual one. */
  host = (_name) => undefined;
  /** Each download so far, with its file's `name` and its `cache` mode. */
  downloads = [];
  #workers = [];
  #timers = new Set();
  #now = 0;

  constructor({ storage = new Storage(), address = "page/", cores = 2 } = {}) {
    this.storage = storage;
    this.location = new URL(address, SITE);
    const workers = this.#workers;
    this.site = runScript({
      location: this.location,
      history: { replaceState: (_state, _title, to) => this.#replaceAddress(to) },
      localStorage: storage,
      navigator: { hardwareConcurrency: cores },
      customElements: { define() {} },
      document: {
        querySelectorAll: (selector) => this.#select(selector),
        documentElement: { style: {} }, // CodeMirror reads it as it loads.
      },
      Date: TickingDate,
      setTimeout: (run, ms = 0) => this.#setTimeout(run, ms),
      clearTimeout: (timer) => this.#timers.delete(timer),
      fetch: async (address, options) => this.#fetch(address.split("/").at(-1), options),
      Worker: class extends BridgeWorker {
        constructor(_address, { name }) {
          super(name);
          workers.push(this);
        }
      },
    });
  }

  /** The workers that are alive: all, or those with the role "rules" or "search". */
  workers(role) {
    return this.#workers.filter((worker) => worker.alive && (!role || worker.role === role));
  }

  /** Until `release`, no search ends. */
  holdSearches() {
    this.holds = ({ method }) => ["games.choose", "pool.search", "pool.judge"].includes(method);
  }

  release() {
    this.holds = () => false;
    return this.settle();
  }

  /** Run until nothing more can happen without time passing. The workers take turns. */
  async settle() {
    for (let busy = true; busy; ) {
      await setImmediate();
      busy = this.workers().some((worker) => !worker.supplied);
      for (const worker of this.workers()) busy = (await this.#work(worker)) || busy;
      busy = this.#runTimers() || busy;
    }
  }

  /** Let so many milliseconds pass. */
  async wait(ms) {
    const until = this.#now + ms;
    await this.settle();
    while (this.#now < until) {
      this.#now = Math.min(until, ...[...this.#timers].map(({ due }) => due));
      await this.settle();
    }
  }

  /** The same during a download, whose end `settle` would wait for. */
  async skip(ms) {
    for (let turns = 0; turns < 20; turns++) await setImmediate();
    this.#now += ms;
    this.#runTimers();
    for (let turns = 0; turns < 20; turns++) await setImmediate();
  }

  /** Settle, and then return what `promise` gave. If it is still waiting, that is an error. */
  async finish(promise) {
    Promise.resolve(promise).catch(() => {});
    await this.settle();
    const stuck = setImmediate().then(() => Promise.reject(new Error("The page is stuck.")));
    return Promise.race([promise, stuck]);
  }

  close() {
    for (const worker of this.workers()) worker.terminate();
  }

  async #work(worker) {
    const [request] = worker.inbox;
    if (!worker.alive || !request || this.holds(request, worker)) return false;
    worker.inbox.shift();
    if (!this.intercept(request, worker)) await worker.work(request);
    return true;
  }

  /** Returns whether any was due. */
  #runTimers() {
    const due = [...this.#timers].filter(({ due }) => due <= this.#now);
    for (const timer of due) if (this.#timers.delete(timer)) timer.run();
    return due.length > 0;
  }

  #setTimeout(run, ms) {
    const timer = { run, due: this.#now + ms };
    this.#timers.add(timer);
    return timer;
  }

  #replaceAddress(to) {
    this.location.href = new URL(to, this.location).href;
  }

  #select(selector) {
    return this.elements.filter(({ id }) => !(id && selector.endsWith(":not([id])")));
  }

  /** A file holds its own name, from which a worker learns its lesson. */
  #fetch(name, { cache }) {
    this.downloads.push({ name, cache });
    return this.host(name) ?? new Response(name.endsWith(".wasm") ? EMPTY_WASM : name);
  }
}
