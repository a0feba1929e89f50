// One run of a script or an engine command, on a worker of its own.

import { messageOf } from "../runtime/errors.ts";
import type { News } from "../runtime/protocol.ts";
import { PythonWorker } from "../runtime/python.ts";
import type { Files, Project } from "./project.ts";

const TRACEBACK_LIMIT = 10_000;

/** What a command line asks for. Throws unless that is the engine, or one of the scripts. */
export function readCommand(line: string, beside: Files) {
  const rest = line.trim().replace(/^(?:python3? +-m|course) +engine\b/, "engine");
  const words = (rest.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"),
  );
  const [first = "", ...others] = /^python3?$/.test(words[0] ?? "") ? words.slice(1) : words;
  if (first === "engine") return { script: null, arguments: others };
  if (!first.endsWith(".py")) {
    throw new Error("Give a command such as “python scratch.py” or “python -m engine bench”.");
  }
  if (first in beside) return { script: first, arguments: others };
  throw new Error(`There is no script called ${first}. Scripts lie outside engine/.`);
}

export class Run {
  output = "";
  status = "Starting Python…";
  active = true;
  private at = "";
  private worker?: PythonWorker;

  constructor(private readonly changed: () => void) {}

  async start(lesson: number, { engineEdits, beside }: Project, line: string): Promise<void> {
    try {
      const command = readCommand(line, beside);
      this.worker = new PythonWorker(lesson, "script", engineEdits, (news) => this.hear(news));
      await this.worker.ready;
      this.status = "Running…";
      this.changed();
      const began = performance.now();
      const traceback = await this.worker.call<string | null>("scripts.run", {
        beside,
        ...command,
      });
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      this.end(traceback === null ? `Finished in ${seconds} s.` : "Failed.", traceback ?? "");
    } catch (error) {
      this.end("Failed.", messageOf(error));
    }
  }

  stop(): void {
    this.end("Stopped.", this.at && `Stopped at ${this.at}.`);
  }

  private end(status: string, lastWords: string): void {
    if (!this.active) return;
    this.worker?.stop();
    const gap = lastWords && /[^\n]$/.test(this.output) ? "\n" : "";
    this.output += gap + lastWords.slice(-TRACEBACK_LIMIT);
    [this.status, this.active] = [status, false];
    this.changed();
  }

  private hear({ kind, text }: News): void {
    if (!this.active) return;
    if (kind === "at") this.at = text;
    if (kind === "output") this.output += text;
    if (kind === "warning") this.output += `${text}\n`;
    this.changed();
  }
}
