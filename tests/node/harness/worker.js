// Stands in for a Worker that runs runtime/worker.ts. It does nothing until it is told to work.

import { setImmediate } from "node:timers/promises";
import { callBridge, endBridge } from "./python.js";

let count = 0;

export class BridgeWorker {
  alive = true;
  /** Whether the page has sent it the downloads. */
  supplied = false;
  /** The requests that it has not yet dealt with. */
  inbox = [];
  #id = count++;
  #lesson;

  constructor(role) {
    this.role = role;
  }

  postMessage(request) {
    this.supplied ||= request.type === "start";
    if (request.type !== "scripts") this.inbox.push(request);
  }

  terminate() {
    this.alive = false;
    endBridge(this.#lesson, this.#id);
  }

  crash() {
    this.onerror({ message: "out of memory", preventDefault() {} });
  }

  /** Send the page anything at all. */
  async reply(data) {
    if (this.alive) this.onmessage({ data });
    await setImmediate();
  }

  /** Deal with a request, as the real worker would. */
  async work({ type, id, method, params, bundle }) {
    if (type === "start") {
      this.#lesson = Number.parseInt(await bundle.wheel.text(), 10);
      return this.reply({ type: "ready", lifeline: null });
    }
    const { reports, answer } = await callBridge(this.#lesson, this.#id, method, params);
    for (const json of reports) await this.reply({ type: "progress", id, json });
    await this.reply({ type: "answer", id, json: answer });
  }
}
