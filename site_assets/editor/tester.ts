// Runs a lesson's tests on the reader's code, in a worker that is kept warm between runs.

import catalog from "course:catalog";
import { EngineError, messageOf } from "../runtime/errors.ts";
import type { Edits } from "../runtime/protocol.ts";
import { PythonWorker } from "../runtime/python.ts";
import { oncePerFrame } from "../widget/once-per-frame.ts";
import { fetchAsset, type Lesson } from "./lesson.ts";
import { type TestEvent, TestRun } from "./test-run.ts";

/** How long one test, or the import of the reader's files, may take. */
const SLOW_MS = 5_000;
const LIMIT_MS = 60_000;
const PATHS = { library: "/lib/stdlib-rest.zip", kit: "/lib/pytest.zip" };

let archives: Promise<[Uint8Array, Uint8Array]> | undefined;
/** After a failure, the browser's cache may hold a bad copy. */
let cache: RequestCache = "default";

async function loadPytest(worker: PythonWorker): Promise<void> {
  const { runtime, pytest } = catalog;
  archives ??= Promise.all([fetchAsset(runtime.stdlibRest, cache), fetchAsset(pytest, cache)]);
  try {
    const [library, kit] = await archives;
    await worker.writeFile(PATHS.library, library);
    await worker.writeFile(PATHS.kit, kit);
    await worker.call("testing.load", PATHS);
  } catch (error) {
    if (worker.alive) [archives, cache] = [undefined, "reload"];
    worker.stop(error);
    throw error;
  }
}

function explain(error: unknown): string {
  const message = messageOf(error);
  if (!(error instanceof EngineError && error.kind === "crash")) return message;
  return /call stack|recursion/i.test(message)
    ? "The calls went so deep that Python itself gave up.\nHint: Look for recursion that never ends."
    : `${message}\nHint: Recursion that never ends can do this, and so can filling the memory.`;
}

export class Tester {
  /** The latest run, which may still be going. */
  run?: TestRun;
  private runner?: { worker: PythonWorker; loaded: Promise<void> };
  private timers: ReturnType<typeof setTimeout>[] = [];
  private readonly redrawSoon = oncePerFrame(() => this.changed());

  constructor(
    private readonly lesson: Lesson,
    private readonly changed: () => void,
  ) {}

  /** Start Python ahead of the first run. One that failed is tried again only by a run. */
  warm(): void {
    if (!this.runner) this.start();
  }

  /** Run the tests, in place of any run that is still going. It never rejects. */
  async test(texts: Edits): Promise<TestRun> {
    this.stop();
    const run = new TestRun(texts);
    this.run = run;
    this.changed();
    try {
      await this.attempt(run, true);
    } catch (error) {
      if (!run.active) return run;
      run.interrupt(explain(error));
      this.runner?.worker.stop();
    }
    if (this.run === run) this.timers.forEach(clearTimeout);
    this.changed();
    return run;
  }

  /** With `forward`, Python first tries the reader's answers behind the compiled modules. */
  private async attempt(run: TestRun, forward: boolean): Promise<void> {
    const worker = await this.workerFor(run);
    if (!worker) return;
    const { folder, tests, exercises } = this.lesson;
    run.state = "running";
    this.watch(run);
    this.changed();
    try {
      await worker.call("testing.run", { folder, tests, exercises, forward }, (event) =>
        this.take(run, event as TestEvent),
      );
      run.state = "ended";
    } catch (error) {
      // Compiled code checks no index, so a slip that Python would explain can kill it.
      const crashed = error instanceof EngineError && error.kind === "crash";
      if (!(crashed && run.active && run.forwarded)) throw error;
      this.timers.forEach(clearTimeout);
      run.take({ type: "source" });
      run.state = "loading";
      await this.attempt(run, false);
    }
  }

  stop(message = "You stopped the run here."): void {
    if (!this.run?.active) return;
    // A worker that is still loading has run nothing of the reader's, and can stay.
    if (this.run.state === "running") this.start();
    this.run.interrupt(message);
    this.timers.forEach(clearTimeout);
    this.changed();
  }

  dispose(): void {
    if (this.run?.active) this.run.interrupt("");
    this.timers.forEach(clearTimeout);
    this.runner?.worker.stop();
  }

  private start() {
    this.runner?.worker.stop();
    const starter = Object.fromEntries(this.lesson.files.map((file) => [file.path, file.starter]));
    const worker = new PythonWorker(this.lesson.number, "tests", starter);
    this.runner = { worker, loaded: loadPytest(worker) };
    this.runner.loaded.catch(() => {}); // The run that needs it will say so.
    return this.runner;
  }

  /** A worker that holds the run's texts and nothing older, unless the run is stopped first. */
  private async workerFor(run: TestRun): Promise<PythonWorker | undefined> {
    let runner = this.runner?.worker.alive ? this.runner : this.start();
    for (;;) {
      await runner.loaded;
      if (!run.active) return undefined;
      const replaced = await runner.worker.call<boolean>("edits.replace", { files: run.texts });
      if (!run.active) return undefined;
      if (replaced) return runner.worker;
      runner = this.start(); // A compiled module holds the old code. A fresh worker has loaded none.
    }
  }

  private take(run: TestRun, event: TestEvent): void {
    run.take(event);
    if (event.type === "start" || event.type === "source") this.watch(run);
    this.redrawSoon();
  }

  private watch(run: TestRun): void {
    this.timers.forEach(clearTimeout);
    run.slow = false;
    const warn = () => {
      run.slow = true;
      this.changed();
    };
    const giveUp = () => this.stop(`This was still running after ${LIMIT_MS / 1000} seconds.`);
    this.timers = [setTimeout(warn, SLOW_MS), setTimeout(giveUp, LIMIT_MS)];
  }
}
