// The site's script: defines the custom elements, and shows the reader's progress.

import "./board/board-switch.ts";
import "./board/game-board.ts";
import { showProgress } from "./editor/marks.ts";
import { FIGURES } from "./figures/index.ts";
import { keepWhatLoads } from "./offline/keeping.ts";
import "./offline/save-offline.ts";
import { persistLongGames } from "./storage/persistence.ts";
import { defineWhenNear } from "./widget/lazy-elements.ts";
import "./theme/scripts/site-address.ts";

defineWhenNear({
  ...FIGURES,
  "engine-workshop": () => import("./workshop/engine-workshop.ts"),
  "lesson-editor": () => import("./editor/lesson-editor.ts"),
  "my-code": () => import("./my-code/my-code.ts"),
  "rung-gauntlet": () => import("./workshop/rung-gauntlet.ts"),
  "work-backup": () => import("./storage/work-backup.ts"),
});
showProgress();
persistLongGames();
keepWhatLoads();
