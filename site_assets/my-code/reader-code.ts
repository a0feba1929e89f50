// One run of a reader's code: its workers, what they have told us, and the means to stop them.

import { EngineError } from "../runtime/errors.ts";
import type { Edits, News } from "../runtime/protocol.ts";
import { PythonWorker } from "../runtime/python.ts";
import type { Variant } from "../runtime/source.ts";
import { oncePerFrame } from "../widget/once-per-frame.ts";

/** How long a call may go without a sign of progress. The rules should answer at once. */
const RULES_LIMIT_S = 10;
const SEARCH_LIMIT_S = 30;
/** After this long, the reader is told where their code is. */
const SLOW_MS = 3000;
const OUTPUT_LIMIT = 20_000;
const WARNING_LIMIT = 5;

class WatchedWorker extends PythonWorker {
  /** The reader's line that the call under way was last seen on. */
  at = "";
  private quietSince = 0;
  private readonly limitS: number;

  constructor(code: ReaderCode, role: string) {
    const hear = (news: News) => {
      if (news.kind === "at") this.at = news.text;
      code.hear(news);
    };
    super(code.lesson, role, code.edits, hear, code.wheel);
    this.limitS = role === "rules" ? RULES_LIMIT_S : SEARCH_LIMIT_S;
    this.call("faults.check_syntax", {}).catch((error) => {
      if (this.alive) code.hear({ kind: "warning", text: error.message });
    });
  }

  get slow(): boolean {
    return this.busy && performance.now() - this.quietSince > SLOW_MS;
  }

  override async call<T>(method: string, params: object, onProgress?: (value: unknown) => void) {
    await this.ready;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wind = () => {
      clearTimeout(timer);
      this.quietSince = performance.now();
      timer = setTimeout(() => this.giveUp(), this.limitS * 1000);
    };
    if (!this.busy) this.at = "";
    wind();
    try {
      return await super.call<T>(method, params, (value) => {
        wind();
        onProgress?.(value);
      });
    } catch (error) {
      if (!(error instanceof EngineError && error.kind === "crash")) throw error;
      const cause = "The usual cause is a recursion that never ends, or a list that grows for ever";
      throw new EngineError("python", `${this.where}${error.message}. ${cause}.`);
    } finally {
      clearTimeout(timer);
    }
  }

  private get where(): string {
    return this.at && `${this.at}: `;
  }

  private giveUp(): void {
    const story = `still running after ${this.limitS} seconds, so it was stopped`;
    const advice = this.limitS === SEARCH_LIMIT_S ? " If it is only slow, try a lower level." : "";
    this.stop(new EngineError("python", `${this.where || "Your code was "}${story}.${advice}`));
  }
}

export class ReaderCode implements Variant {
  output = "";
  readonly warnings = new Set<string>();
  /** The functions that have been called, as "path:name". */
  readonly ran = new Set<string>();
  /** The exercises that are answered as ours are, and so stay compiled, as "path:name". */
  readonly same = new Set<string>();
  /** The files whose given code runs as Python too. */
  readonly source = new Set<string>();
  private workers: WatchedWorker[] = [];
  private readonly redrawSoon = oncePerFrame(() => this.changed());

  constructor(
    readonly lesson: number,
    readonly edits: Edits,
    readonly wheel: string | undefined,
    private readonly changed: () => void,
  ) {}

  spawn(role: string): PythonWorker {
    const worker = new WatchedWorker(this, role);
    this.workers = [...this.workers.filter((each) => each.alive), worker];
    return worker;
  }

  /** Where the code is, if it has been at one call for a long time. */
  get slowAt(): string | undefined {
    return this.workers.find((worker) => worker.slow && worker.at)?.at;
  }

  hear({ kind, text }: News): void {
    if (kind === "ran" || kind === "same" || kind === "source") this[kind].add(text);
    if (kind === "warning" && this.warnings.size < WARNING_LIMIT) this.warnings.add(text);
    if (kind === "output") this.output = (this.output + text).slice(-OUTPUT_LIMIT);
    this.redrawSoon();
  }

  /** End every worker, and return what those who were waiting on one are told. */
  stop(): string {
    const at = this.workers.find((worker) => worker.busy && worker.at)?.at;
    const story = at ? `Stopped at ${at}.` : "Stopped.";
    for (const worker of this.workers) worker.stop(new EngineError("python", story));
    return story;
  }
}
