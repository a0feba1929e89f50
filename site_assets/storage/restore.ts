// Adds a backup's items to the storage. Where the two differ, what is stored keeps its place.

import { PREFIX, parse, recordText, storedItems } from "./records.ts";

type Items = Map<string, string>;

/** Where an item is to go, and whether that is beside something else that has its place. */
interface Placing {
  key: string;
  text: string;
  aside?: boolean;
}

/** How many items of each kind were added: "code", "board" and so on. */
export type Counts = Map<string, number>;

const ASIDE = ":aside:";

function kindOf(key: string): string {
  return key.split(":")[1] ?? "";
}

function under(prefix: string, items: Items): string[] {
  return [...items].filter(([key]) => key.startsWith(prefix)).map(([, text]) => text);
}

function unique(): string {
  return Math.random().toString(36).slice(2, 8);
}

/** Code that differs from the reader's present code becomes one of its earlier versions. */
function placeCode(key: string, text: string, stored: Items): Placing | undefined {
  const [ours, theirs] = [stored.get(key), text].map((raw) => parse(raw, "text", "starter"));
  if (theirs && [theirs.starter, ours?.text].includes(theirs.text)) return undefined;
  if (theirs && ours && ours.text === ours.starter) return { key, text };
  const [, , slug, path] = key.split(":");
  const prefix = `${PREFIX}earlier:${slug}:`;
  const version = { path, text: theirs?.text ?? text, reason: "From a backup", time: Date.now() };
  const earlier = under(prefix, stored).map((raw) => parse(raw, "path", "text"));
  if (earlier.some((each) => each?.path === path && each?.text === version.text)) return undefined;
  return { key: `${prefix}${version.time}-${unique()}`, text: recordText(version), aside: true };
}

/** Under a key such as a board gives to its kept games. */
function placeAside(key: string, text: string, stored: Items): Placing | undefined {
  const [owner = ""] = key.split(ASIDE);
  if ([stored.get(owner), ...under(owner + ASIDE, stored)].includes(text)) return undefined;
  return {
    key: `${owner}${ASIDE}backup-${Date.now().toString(36)}-${unique()}`,
    text,
    aside: true,
  };
}

/** `before` is the storage as the restore found it, and `stored` as it is by now. */
function place(key: string, text: string, stored: Items, before: Items): Placing | undefined {
  const [present, kind] = [stored.get(key), kindOf(key)];
  if (present === text) return undefined;
  if (present === undefined) {
    // A board keeps only a few games of some kinds, so these could push out those that it has.
    const [owner, id] = key.split(ASIDE);
    const crowds = id && !id.startsWith("link-") && under(owner + ASIDE, before).length > 0;
    return crowds ? placeAside(key, text, stored) : { key, text };
  }
  if (kind === "code") return placeCode(key, text, stored);
  if (kind === "place" || (kind === "finished" && parse(present))) return undefined;
  return placeAside(key, text, stored);
}

/** All or nothing: if the storage has no room, this throws and leaves it as it was. */
export function restore(items: [string, string][]): { added: Counts; aside: Counts } {
  const before = storedItems();
  const stored = new Map(before);
  const [added, aside]: [Counts, Counts] = [new Map(), new Map()];
  const written: string[] = [];
  try {
    for (const [key, text] of items) {
      const placing = place(key, text, stored, before);
      if (!placing) continue;
      localStorage.setItem(placing.key, placing.text);
      written.push(placing.key);
      stored.set(placing.key, placing.text);
      const counts = placing.aside ? aside : added;
      counts.set(kindOf(key), (counts.get(kindOf(key)) ?? 0) + 1);
    }
  } catch (error) {
    for (const key of written) localStorage.removeItem(key);
    for (const [key, text] of before) if (written.includes(key)) localStorage.setItem(key, text);
    throw error;
  }
  return { added, aside };
}
