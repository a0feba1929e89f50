// One key of the storage, and what this tab knows of its contents.

import type { LocalStorage } from "./local-storage.ts";

export class Place {
  /** What the storage held when this tab last read or wrote it. */
  seen: string | null = null;
  /** This tab's game. It differs from `seen` only while it cannot be stored. */
  text: string | null = null;

  constructor(
    readonly key: string,
    private readonly storage: LocalStorage,
  ) {}

  read(): string | null {
    if (this.text === this.seen) this.text = this.seen = this.storage.get(this.key);
    return this.text;
  }
}
