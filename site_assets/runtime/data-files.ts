// Downloads the engine's data files inside a worker, at the moment that Python asks for one.

import type { DataFile } from "./protocol.ts";
import { STALL_MS } from "./stalls.ts";

/** A request that blocks reports no progress, so it gets the time that a very slow link needs. */
const SLOWEST_BYTES_PER_MS = 10;

/** Files whose next download must go past the browser's cache, which may hold a bad copy. */
const suspects = new Set<string>();

/** The request blocks, as only a worker's may, because the Python that waits for it cannot yield. */
function request(url: string, bytes: number): XMLHttpRequest {
  const sent = new XMLHttpRequest();
  sent.open("GET", url, false);
  sent.responseType = "arraybuffer";
  sent.timeout = STALL_MS + bytes / SLOWEST_BYTES_PER_MS;
  if (suspects.has(url)) sent.setRequestHeader("Cache-Control", "no-cache");
  sent.send();
  return sent;
}

function receive({ url, bytes }: DataFile): Uint8Array | string {
  try {
    const { status, response } = request(url, bytes);
    if (status !== 200) return `could not be downloaded (HTTP ${status})`;
    if (response.byteLength !== bytes) return "is corrupt, or its download was cut short";
    return new Uint8Array(response);
  } catch (error) {
    const stalled = error instanceof DOMException && error.name === "TimeoutError";
    return `could not be downloaded (the connection ${stalled ? "stalled" : "failed"})`;
  }
}

/** A file's bytes, or a sentence that says why there are none. */
export function downloadData(name: string, file: DataFile | undefined): Uint8Array | string {
  if (!file) return `This lesson has no data file ${name}.`;
  const arrived = receive(file);
  if (typeof arrived !== "string") return arrived;
  suspects.add(file.url);
  return `The data file ${name} ${arrived}.`;
}
