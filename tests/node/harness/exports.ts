// The parts of site_assets/ that the tests drive.

export { readSetup, saveKey } from "../../../site_assets/board/attributes.ts";
export { openKept } from "../../../site_assets/board/exchange/reopen.ts";
export { Analysis } from "../../../site_assets/board/model/analysis.ts";
export { exportedHeaders, shownName } from "../../../site_assets/board/model/credits.ts";
export { Engine } from "../../../site_assets/board/model/engine.ts";
export { limitedTo, strengthsFor } from "../../../site_assets/board/model/limits.ts";
export { evaluationName, limitName, playerName } from "../../../site_assets/board/model/roster.ts";
export { swapped, withSeat } from "../../../site_assets/board/model/seats.ts";
export { Session } from "../../../site_assets/board/model/session.ts";
export { plyLabel, statusText } from "../../../site_assets/board/model/wording.ts";
export { Address } from "../../../site_assets/board/storage/address.ts";
export { GameStore } from "../../../site_assets/board/storage/game-store.ts";
export { linkTo } from "../../../site_assets/board/storage/links.ts";
export { LocalStorage } from "../../../site_assets/board/storage/local-storage.ts";
export {
  lessonToGoOnWith,
  recordFinished,
  recordLesson,
  stageOf,
} from "../../../site_assets/editor/progress.ts";
export { Work } from "../../../site_assets/editor/work.ts";
export { createEngine } from "../../../site_assets/engine.ts";
export { Lease } from "../../../site_assets/runtime/lease.ts";
export { backupText, readBackup } from "../../../site_assets/storage/backup.ts";
export { restore } from "../../../site_assets/storage/restore.ts";
export { gatherAnswers } from "../../../site_assets/workshop/answers.ts";
export { Project } from "../../../site_assets/workshop/project.ts";
