// One Python worker as the page sees it: starting it, calling it, and noticing its death.

import catalog from "course:catalog";
import { assetUrl, dataFiles, downloadBundle, forgetBundle } from "./downloads.ts";
import { EngineError, messageOf } from "./errors.ts";
import type { Answer, Edits, News, Reply, Request } from "./protocol.ts";
import { site } from "./updates.ts";

/** Counted from the end of the download. Pyodide reports some failures only by never starting. */
const START_LIMIT_MS = 90_000;

interface Pending {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  onProgress?(value: unknown): void;
}

let workersMade = 0;

/**
 * When workers start together from one address, WebKit gives the service worker only to the first,
 * and the others cannot reach a saved data file. offline/sw.ts takes the number off again.
 */
function workerAddress(): string {
  const isServed = site && navigator.serviceWorker?.controller;
  return assetUrl(catalog.worker) + (isServed ? `?worker=${workersMade++}` : "");
}

export class PythonWorker {
  readonly ready: Promise<void>;
  private readonly life = new AbortController();
  private readonly pending = new Map<number, Pending>();
  private worker?: Worker;
  private onReady = () => {};
  private started = false;
  private startTimer?: ReturnType<typeof setTimeout>;
  private nextId = 0;

  /** `edits` replace the lesson's files. `wheel` is the address of a wheel that was built from them. */
  constructor(
    private readonly lesson: number,
    role: string,
    private readonly edits?: Edits,
    private readonly onNews?: (news: News) => void,
    private readonly wheel?: string,
  ) {
    this.ready = new Promise((resolve, reject) => {
      this.onReady = resolve;
      this.life.signal.addEventListener("abort", () => reject(this.life.signal.reason));
    });
    this.ready.catch(() => {}); // A worker that is only being warmed has nobody to tell.
    this.start(role).catch((error) =>
      this.stop(error instanceof EngineError ? error : new EngineError("load", messageOf(error))),
    );
  }

  get alive(): boolean {
    return !this.life.signal.aborted;
  }

  get isReady(): boolean {
    return this.started && this.alive;
  }

  /** Whether Python is at work on a call, which only stopping the worker can interrupt. */
  get busy(): boolean {
    return this.pending.size > 0;
  }

  async call<T>(method: string, params: object, onProgress?: Pending["onProgress"]): Promise<T> {
    await this.ready;
    this.life.signal.throwIfAborted();
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      const request: Request = { type: "call", id, method, params: JSON.stringify(params) };
      this.pending.set(id, { resolve, reject, onProgress });
      this.send(request);
    });
  }

  /** Put a file in Python's file system, where every later call will find it. */
  async writeFile(path: string, bytes: Uint8Array): Promise<void> {
    await this.ready;
    this.send({ type: "file", path, bytes });
  }

  /** Terminate the worker. Whoever waits on it gets `reason`. */
  stop(reason: unknown = new DOMException("The worker was stopped.", "AbortError")): void {
    if (reason instanceof EngineError && reason.kind === "load") site?.check();
    this.life.abort(reason);
    clearTimeout(this.startTimer);
    this.worker?.terminate();
    for (const call of this.pending.values()) call.reject(reason);
    this.pending.clear();
  }

  private async start(role: string): Promise<void> {
    if (location.protocol === "file:") {
      throw new Error("Python cannot run in a page opened from file://. Use `make serve`.");
    }
    const [scripts, download] = downloadBundle(this.lesson, this.wheel);
    Promise.allSettled([scripts, download]); // Awaited below, unless the worker cannot even be made.
    this.worker = new Worker(workerAddress(), { type: "module", name: role });
    this.worker.onmessage = ({ data }) => {
      try {
        this.receive(data);
      } catch {
        this.die("it sent a malformed reply");
      }
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.die(event.message || `its script, ${catalog.worker}, could not be loaded`);
    };
    this.send({ type: "scripts", scripts: await scripts });
    const bundle = await download;
    if (!this.alive) return;
    const files = dataFiles(this.lesson);
    const base = assetUrl(catalog.runtime.base);
    const { stdlibRest, sizes } = catalog.runtime;
    const library = { url: assetUrl(stdlibRest), bytes: sizes[stdlibRest] ?? 0 };
    const watch = Boolean(this.onNews);
    const code = { edits: this.edits, built: Boolean(this.wheel) };
    this.send({ type: "start", base, bundle, files, ...code, library, watch });
    this.startTimer = setTimeout(() => this.die("it timed out"), START_LIMIT_MS);
  }

  private send(request: Request): void {
    this.worker?.postMessage(request);
  }

  private receive(reply: Reply): void {
    switch (reply.type) {
      case "ready":
        this.started = true;
        clearTimeout(this.startTimer);
        if (reply.lifeline) this.watch(reply.lifeline);
        this.onReady();
        break;
      case "progress":
        this.pending.get(reply.id)?.onProgress?.(JSON.parse(reply.json));
        break;
      case "answer":
        this.settle(reply.id, JSON.parse(reply.json));
        break;
      case "news":
        this.onNews?.(JSON.parse(reply.json));
        break;
      case "fatal":
        if (!this.started) forgetBundle(this.lesson, this.wheel);
        this.die(reply.message);
        break;
      default:
        throw new TypeError("unknown reply");
    }
  }

  private settle(id: number, answer: Answer): void {
    const call = this.pending.get(id);
    if ("error" in answer && answer.kind === "load") site?.check();
    if ("error" in answer) call?.reject(new EngineError(answer.kind, answer.error));
    else if ("value" in answer) call?.resolve(answer.value);
    else throw new TypeError("neither a value nor an error");
    this.pending.delete(id);
  }

  /** The lock comes free only when the worker is gone. */
  private watch(lifeline: string): void {
    navigator.locks
      .request(lifeline, { signal: this.life.signal }, () => this.die("it was shut down"))
      .catch(() => {}); // We stopped it ourselves.
  }

  private die(cause: string): void {
    this.stop(
      this.started
        ? new EngineError("crash", `The Python worker died: ${cause}`)
        : new EngineError("load", `The Python worker did not start: ${cause}`),
    );
  }
}
