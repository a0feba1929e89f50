// What all that the site stores has in common: a prefix for its keys, and JSON with a version.

export const PREFIX = "ply-by-ply:";
export const VERSION = 1;
/** Bubbles to the window after a restore, since a page gets no "storage" event for its own writes. */
export const RESTORED = "ply-restored";

/** A stored record, if it is of our version and has these fields as text. */
export function parse<Field extends string>(raw: string | null | undefined, ...fields: Field[]) {
  try {
    const record = JSON.parse(raw ?? "");
    const whole = record.version === VERSION && fields.every((f) => typeof record[f] === "string");
    return whole ? (record as Record<Field, string> & { time?: unknown }) : undefined;
  } catch {
    return undefined;
  }
}

export function recordText(fields: object): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

/** Everything whose key starts like this. Throws if storage is blocked. */
export function storedItems(prefix = PREFIX): Map<string, string> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
}
