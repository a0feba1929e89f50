// Downloads a lesson's bundle, each file once for the whole visit, and reports progress.

import catalog, { type LessonEntry } from "course:catalog";
import { EngineError } from "./errors.ts";
import type { Bundle, DataFile, Scripts } from "./protocol.ts";
import { abortIfStalled, noteProgress } from "./stalls.ts";

type Content = Blob | WebAssembly.Module;

interface Download {
  content: Promise<Content>;
  received: number;
}

const downloads = new Map<string, Download>();
const watchers = new Set<() => void>();

export const LAST_LESSON = Math.max(...catalog.lessons.map(({ number }) => number));

export function assetUrl(path: string): string {
  return new URL(path, import.meta.url).href;
}

export function lessonEntry(lesson: number): LessonEntry {
  const entry = catalog.lessons.find((each) => each.number === lesson);
  if (!entry) throw new EngineError("input", `There is no lesson ${lesson}.`);
  return entry;
}

export function dataFiles(lesson: number): Record<string, DataFile> {
  const files = Object.entries(lessonEntry(lesson).data);
  return Object.fromEntries(
    files.map(([name, { path, bytes }]) => [name, { url: assetUrl(path), bytes }]),
  );
}

function bundlePaths(lesson: number, wheel?: string): Record<keyof Bundle | keyof Scripts, string> {
  const { base, stdlib } = catalog.runtime;
  return {
    glue: `${base}pyodide.asm.mjs`,
    loader: `${base}pyodide.mjs`,
    wasm: `${base}pyodide.asm.wasm`,
    stdlib,
    lock: `${base}pyodide-lock.json`,
    bridge: catalog.bridge,
    wheel: wheel ?? lessonEntry(lesson).wheel,
  };
}

function expectedBytes(path: string): number | undefined {
  return (
    catalog.runtime.sizes[path] ?? catalog.lessons.find((each) => each.wheel === path)?.wheelBytes
  );
}

function failure(path: string, problem: string): EngineError {
  return new EngineError("load", `${path.replace(/\?.*/, "").split("/").at(-1)} ${problem}.`);
}

/** Download a file, and `read` its bytes as they arrive. Any failure names the file and the cause. */
export async function receive<T>(
  path: string,
  cache: RequestCache,
  read: (bytes: ReadableStream, response: Response) => Promise<T>,
  count = (_bytes: number) => {},
): Promise<T> {
  const stall = new AbortController();
  const { signal } = stall;
  const ended = abortIfStalled(stall);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      noteProgress();
      count(chunk.length);
      stream.enqueue(chunk);
    },
    flush: ended,
  });
  try {
    const response = await fetch(assetUrl(path), { cache, signal });
    if (!response.ok || !response.body) {
      throw failure(path, `could not be downloaded (HTTP ${response.status})`);
    }
    return await read(response.body.pipeThrough(counter, { signal }), response);
  } catch (error) {
    if (signal.aborted) throw failure(path, "could not be downloaded (the connection stalled)");
    if (error instanceof EngineError) throw error;
    throw failure(path, "could not be downloaded (the connection failed)");
  } finally {
    ended();
  }
}

/** Turn bytes, as they arrive, into what workers take. They all share one compiled module. */
function unpack(path: string, bytes: ReadableStream): Promise<Content> {
  if (path.endsWith(".wasm")) {
    // The media type is our own, because some hosts serve Wasm under the wrong one.
    const response = new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
    return WebAssembly.compileStreaming(response).catch((error) => {
      if (!(error instanceof WebAssembly.CompileError)) throw error;
      throw failure(path, "is corrupt, or is WebAssembly that this browser cannot run");
    });
  }
  if (!path.endsWith(".zlib")) return new Response(bytes).blob();
  return new Response(bytes.pipeThrough(new DecompressionStream("deflate"))).blob().catch(() => {
    throw failure(path, "is corrupt, or its download was cut short");
  });
}

/** Files whose next download must go past the browser's cache, which may hold a bad copy. */
const suspects = new Set<string>();

function download(path: string): Promise<Content> {
  const known = downloads.get(path);
  if (known) return known.content;
  const count = (bytes: number) => {
    started.received += bytes;
    for (const watcher of watchers) watcher();
  };
  const cache = suspects.delete(path) ? "reload" : "default";
  const content = receive(path, cache, (bytes) => unpack(path, bytes), count).catch((error) => {
    forget(path);
    throw error;
  });
  const started: Download = { content, received: 0 };
  downloads.set(path, started);
  return content;
}

function forget(path: string): void {
  downloads.delete(path);
  suspects.add(path);
}

async function downloadAll<T>(paths: Record<keyof T, string>): Promise<T> {
  const files = Object.entries<string>(paths).map(async ([part, path]) => [
    part,
    await download(path),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

/** `wheel` is the address of one to take in place of the lesson's. */
export function downloadBundle(
  lesson: number,
  wheel?: string,
): [Promise<Scripts>, Promise<Bundle>] {
  const { glue, loader, ...rest } = bundlePaths(lesson, wheel);
  return [downloadAll<Scripts>({ glue, loader }), downloadAll<Bundle>(rest)];
}

/** Drop a bundle that Python could not start from, so that a retry downloads it afresh. */
export function forgetBundle(lesson: number, wheel?: string): void {
  Object.values(bundlePaths(lesson, wheel)).forEach(forget);
}

/** The share of a lesson's bundle that has arrived, from 0 to 1. */
export function downloadedShare(lesson: number): number {
  let received = 0;
  let total = 0;
  for (const path of Object.values(bundlePaths(lesson))) {
    const size = expectedBytes(path) ?? 0;
    received += Math.min(size, downloads.get(path)?.received ?? 0);
    total += size;
  }
  return received / total;
}

/** Call `watcher` whenever bytes arrive, until `signal` aborts. */
export function watchDownloads(watcher: () => void, signal: AbortSignal): void {
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
}
