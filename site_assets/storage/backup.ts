// The file that holds all that a reader has stored: how it is written, and how it is read.

import { PREFIX, storedItems } from "./records.ts";

const FORMAT = "Ply by Ply backup";
const VERSION = 1;
/** Far more than a browser lets a site store. A larger file is not even read. */
const MOST_BYTES = 100e6;

/** `site` is the path of the home page, which is part of every board's key. */
export function backupText(site: string): string {
  const items = Object.fromEntries(storedItems());
  return JSON.stringify({ format: FORMAT, version: VERSION, site, items }, null, 1);
}

function parseOrNothing(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A backup's items, under the keys that they have on this site. Throws if it is not a whole one. */
export async function readBackup(file: File, site: string): Promise<[string, string][]> {
  const text = file.size > MOST_BYTES ? "" : await file.text();
  const backup = parseOrNothing(text);
  if (backup ? backup.format !== FORMAT : !text.includes(`"${FORMAT}"`)) {
    throw new Error(`${file.name} is not a backup. Choose a file that “Download a backup” made.`);
  }
  const { version, site: theirs, items } = backup ?? {};
  if (typeof version === "number" && version > VERSION) {
    throw new Error(`${file.name} comes from a newer version of this site.`);
  }
  const entries = items && typeof items === "object" ? Object.entries(items) : undefined;
  const sound = entries?.every(([key, item]) => key.startsWith(PREFIX) && typeof item === "string");
  if (version !== VERSION || typeof theirs !== "string" || !entries || !sound) {
    throw new Error(`${file.name} is a backup, but it is damaged or cut short.`);
  }
  const [from, to] = [`${PREFIX}board:${theirs}`, `${PREFIX}board:${site}`];
  const moved = (key: string) => (key.startsWith(from) ? to + key.slice(from.length) : key);
  return entries.map(([key, item]) => [moved(key), item]);
}
