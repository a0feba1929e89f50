// The site's script: defines the custom elements, and marks the finished lessons.

import "./board/board-switch.ts";
import "./board/game-board.ts";
import { showProgress } from "./editor/progress.ts";
import { FIGURES } from "./figures/index.ts";
import { defineWhenNear } from "./widget/lazy-elements.ts";
import "./theme/scripts/site-address.ts";

defineWhenNear({
  ...FIGURES,
  "lesson-editor": () => import("./editor/lesson-editor.ts"),
  "my-code": () => import("./my-code/my-code.ts"),
});
showProgress();
