// Where a board's game is kept in localStorage. It never destroys a save that cannot be read.

import { messageOf } from "../runtime/errors.ts";
import { ATTRIBUTES, EXTRA_ATTRIBUTES } from "./setup.ts";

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

export class SaveSlot {
  private usable = true;

  constructor(
    private readonly key: string,
    private readonly report: (problem: string) => void,
  ) {}

  /** The save, as `parse` reads it. If that throws, the save is set aside. */
  read<T>(parse: (text: string) => T): T | null {
    const text = this.withStorage((storage) => storage.getItem(this.key));
    if (text === null) return null;
    try {
      return parse(text);
    } catch (error) {
      this.setAside(text, messageOf(error));
      return null;
    }
  }

  write(text: string): void {
    this.withStorage((storage) => storage.setItem(this.key, text));
  }

  /** Move a save that cannot be restored out of the next game's way. */
  setAside(text: string, cause: string): void {
    this.withStorage((storage) => {
      let copy = 1;
      while (storage.getItem(`${this.key}:aside:${copy}`) !== null) copy++;
      storage.setItem(`${this.key}:aside:${copy}`, text);
      storage.removeItem(this.key);
      this.report(
        `Your saved game could not be restored: ${cause.replace(/\.$/, "")}. ` +
          "It is kept aside in this browser's storage, and this is a new game.",
      );
    });
  }

  private withStorage<T>(use: (storage: Storage) => T): T | null {
    if (!this.usable) return null;
    try {
      return use(localStorage);
    } catch {
      this.usable = false;
      this.report(
        "This browser's storage is blocked or full. You can play, but the game will not be saved.",
      );
      return null;
    }
  }
}

/** The slot of a board on this page. `report` is told of any problem with saving. */
export function slotFor(board: Element, report: (problem: string) => void): SaveSlot {
  return new SaveSlot(saveKey(board), report);
}
