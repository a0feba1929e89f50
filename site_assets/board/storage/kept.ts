// The games that one board has put aside, each under a key that says why and when.

import type { LocalStorage } from "./local-storage.ts";

/**
 * unreadable: damaged, or from a newer version. replaced: another game took its place.
 * viewed: it was only loaded or watched. tab: another tab saved it.
 * link: the reader played on from a link. left: they started again, or from an earlier move.
 * finished: the same, but they had played it to the end.
 * backup: a restore brought it, and the board had other games already.
 */
export type Reason =
  "unreadable" | "replaced" | "viewed" | "tab" | "link" | "left" | "finished" | "backup";

export interface Kept {
  id: string;
  text: string;
  reason: Reason;
  time: number;
}

/** Many games must not fill the storage. Each of these kinds pushes out only its own. */
const LIMITED: Reason[] = ["viewed", "left", "finished"];
const LIMIT = 5;

export function newId(reason: Reason): string {
  return `${reason}-${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
}

function keptAs(id: string, text: string): Kept {
  const [reason, time = ""] = id.split("-");
  return { id, text, reason: reason as Reason, time: Number.parseInt(time, 36) || 0 };
}

export class KeptGames {
  /** Those for which the storage had no room. They last as long as the page. */
  private waiting: Kept[] = [];

  constructor(
    private readonly boardKey: string,
    private readonly storage: LocalStorage,
  ) {}

  keyOf(id: string): string {
    return `${this.boardKey}:aside:${id}`;
  }

  /** The newest first. */
  list(): Kept[] {
    const prefix = this.keyOf("");
    const found = this.storage
      .keys(prefix)
      .map((key) => keptAs(key.slice(prefix.length), this.storage.get(key) ?? ""));
    return [...found, ...this.waiting].toSorted((a, b) => b.time - a.time);
  }

  add(text: string, reason: Reason): Kept {
    const alike = this.list().filter((each) => each.reason === reason);
    const twin = alike.find((each) => each.text === text);
    if (twin) return twin;
    if (LIMITED.includes(reason)) for (const old of alike.slice(LIMIT - 1)) this.remove(old);
    const kept = keptAs(newId(reason), text);
    this.waiting.push(kept);
    this.flush();
    return kept;
  }

  remove({ id }: Kept): void {
    this.waiting = this.waiting.filter((each) => each.id !== id);
    this.storage.remove(this.keyOf(id));
  }

  /** Whether this text should have been stored aside, and still cannot be. */
  isWaiting(text: string | null): boolean {
    this.flush();
    return this.waiting.some((each) => each.text === text);
  }

  private flush(): void {
    this.waiting = this.waiting.filter(({ id, text }) => !this.storage.set(this.keyOf(id), text));
  }
}
