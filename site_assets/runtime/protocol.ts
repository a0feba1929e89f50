// The messages that pass between the page and a Python worker.

/** Pyodide's JavaScript, which a worker can load while the rest is on its way. */
export interface Scripts {
  loader: Blob;
  glue: Blob;
}

/** All else that a worker needs to start. The page downloads it once, for every worker. */
export interface Bundle {
  wasm: WebAssembly.Module;
  lock: Blob;
  stdlib: Blob;
  bridge: Blob;
  wheel: Blob;
}

/** A file of engine/data/, which a worker downloads only if its engine reads it. */
export interface DataFile {
  url: string;
  bytes: number;
}

/** A reader's files: the whole text of each, by a path such as "engine/rng.py". */
export type Edits = Record<string, string>;

export interface Start {
  type: "start";
  base: string;
  bundle: Bundle;
  files: Record<string, DataFile>;
  edits?: Edits;
  /** Whether the wheel was built from the edits, and so holds them already. */
  built: boolean;
  /** The rest of the standard library, in case the edits import from it. */
  library: DataFile;
  /** Whether to send news of the reader's code. */
  watch: boolean;
}

/**
 * Where a reader's code is, a function of theirs that was called, one that is the same as ours,
 * a file that could not stay compiled, or something to show them.
 */
export interface News {
  kind: "at" | "ran" | "same" | "source" | "output" | "warning";
  text: string;
}

export type Request =
  | { type: "scripts"; scripts: Scripts }
  | Start
  | { type: "file"; path: string; bytes: Uint8Array }
  | { type: "call"; id: number; method: string; params: string };

export type Reply =
  /** The worker holds the Web Lock named `lifeline` for as long as it lives. */
  | { type: "ready"; lifeline: string | null }
  | { type: "progress"; id: number; json: string }
  | { type: "answer"; id: number; json: string }
  | { type: "news"; json: string }
  | { type: "fatal"; message: string };

/** What `bridge.call` returns, as JSON. */
export type Answer = { value: unknown } | { error: string; kind: "input" | "python" | "load" };

/** The header of a response that the service worker has checked to be of its own build. */
export const CHECKED = "Ply-Checked";
