// What can be done with a kept game: open it again, or download it as it was stored.

import { parseSave } from "../board/saves.ts";
import type { Session } from "../board/session.ts";
import { saveFile } from "../save-file.ts";
import type { Kept } from "./kept.ts";

/** Rejects with the cause, and changes nothing, if this version cannot read the game. */
export async function openKept(session: Session, kept: Kept): Promise<void> {
  parseSave(kept.text, session.setup);
  await session.engine.restore(kept.text);
  await session.reopen(() => session.slot.takeUp(kept));
}

export function downloadKept({ setup }: Session, kept: Kept): void {
  saveFile(`${setup.game}-kept-${kept.time}.json`, kept.text);
}
