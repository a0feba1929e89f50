// The key under which a board's game is stored, and what this tab knows of its contents.

import { ATTRIBUTES, EXTRA_ATTRIBUTES } from "../model/setup.ts";
import { stored } from "./local-storage.ts";

/** A board is known by its id, or else by its attributes and its place among identical boards. */
export function saveKey(board: Element): string {
  const describe = (element: Element) =>
    [
      ...ATTRIBUTES.map((name) => element.getAttribute(name)),
      ...EXTRA_ATTRIBUTES.flatMap((name) => element.getAttribute(name) ?? []),
    ].join();
  const twins = [...document.querySelectorAll(`${board.localName}:not([id])`)].filter(
    (other) => describe(other) === describe(board),
  );
  const page = location.pathname.replace(/index\.html$/, "");
  return `ply-by-ply:board:${page}#${board.id || describe(board) + twins.indexOf(board)}`;
}

/** One key of the storage, as this tab knows it. */
export class Place {
  /** What the storage held when this tab last read or wrote it. */
  seen: string | null = null;
  /** This tab's game. It differs from `seen` only while it cannot be stored. */
  text: string | null = null;

  constructor(readonly key: string) {}

  read(): string | null {
    if (this.text === this.seen) this.text = this.seen = stored(this.key);
    return this.text;
  }
}
