// What can be done with a kept game: open it again, or download it as it was stored.

import { messageOf } from "../../runtime/errors.ts";
import { saveFile } from "../../widget/save-file.ts";
import { parseSave } from "../model/saves.ts";
import type { Session } from "../model/session.ts";
import type { GameStore } from "../storage/game-store.ts";
import type { Kept } from "../storage/kept.ts";

/** Rejects with the cause, and changes nothing, if this version cannot read the game. */
export async function openKept(session: Session, store: GameStore, kept: Kept): Promise<void> {
  parseSave(kept.text, session.setup);
  await session.reopen(async () => {
    await session.engine.restore(kept.text);
    store.takeUp(kept);
  });
}

/** The same, for a button outside the dialog: the cause is shown in a notice. */
export function bringBack(session: Session, store: GameStore, kept: Kept): Promise<void> {
  return openKept(session, store, kept).catch((error) => {
    store.tell({ text: `That game could not be opened: ${messageOf(error)}`, grave: true });
  });
}

export function downloadKept({ setup }: Session, kept: Kept): void {
  saveFile(`${setup.game}-kept-${kept.time}.json`, kept.text);
}
