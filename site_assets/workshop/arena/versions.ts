// The versions of their code that a reader has saved, each under a key of its own.

import type { Edits } from "../../runtime/protocol.ts";
import { askToPersist } from "../../storage/persistence.ts";
import { PREFIX, parse, recordText, storedItems } from "../../storage/records.ts";

const VERSIONS = `${PREFIX}version:`;

export interface Snapshot {
  lesson: number;
  files: Edits;
  /** The bot that was chosen then. */
  game: string;
  player: string;
  evaluation: string;
}

export interface Version extends Snapshot {
  key: string;
  name: string;
  time: number;
}

function read([key, raw]: [string, string]): Version[] {
  const record = parse(raw, "name", "game", "player", "evaluation") as Version | undefined;
  if (!record?.files || typeof record.files !== "object") return [];
  const whole = Object.values(record.files).every((text) => typeof text === "string");
  const time = Number(record.time) || 0;
  return whole && Number.isInteger(record.lesson) ? [{ ...record, key, time }] : [];
}

/** The newest first, and how many more could not be read. Those are left as they are. */
export function storedVersions(): { versions: Version[]; unreadable: number } {
  try {
    const items = storedItems(VERSIONS);
    const versions = [...items].flatMap(read).sort((one, other) => other.time - one.time);
    return { versions, unreadable: items.size - versions.length };
  } catch {
    return { versions: [], unreadable: 0 }; // Storage is blocked, which saving will say.
  }
}

/** Throws if the storage refuses. */
export function writeVersion({ key, ...record }: Version): void {
  localStorage.setItem(key, recordText(record));
  askToPersist();
}

export function addVersion(name: string, snapshot: Snapshot): void {
  const time = Date.now();
  const key = `${VERSIONS}${time}-${Math.random().toString(36).slice(2, 8)}`;
  writeVersion({ ...snapshot, key, name, time });
}

export function sameCode(one: Pick<Snapshot, "lesson" | "files">, other: typeof one): boolean {
  const paths = Object.keys({ ...one.files, ...other.files });
  return (
    one.lesson === other.lesson && paths.every((path) => one.files[path] === other.files[path])
  );
}
