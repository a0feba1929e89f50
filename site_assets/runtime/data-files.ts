// Downloads the engine's data files inside a worker, at the moment that Python asks for one.

import type { DataFile } from "./protocol.ts";

/** Files whose next download must go past the browser's cache, which may hold a bad copy. */
const suspects = new Set<string>();

/** The request blocks, as only a worker's may, because the Python that waits for it cannot yield. */
function request(url: string): XMLHttpRequest {
  const sent = new XMLHttpRequest();
  sent.open("GET", url, false);
  sent.responseType = "arraybuffer";
  if (suspects.has(url)) sent.setRequestHeader("Cache-Control", "no-cache");
  sent.send();
  return sent;
}

function receive({ url, bytes }: DataFile): Uint8Array | string {
  try {
    const { status, response } = request(url);
    if (status !== 200) return `could not be downloaded (HTTP ${status})`;
    if (response.byteLength !== bytes) return "is corrupt, or its download was cut short";
    return new Uint8Array(response);
  } catch {
    return "could not be downloaded (the connection failed)";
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
