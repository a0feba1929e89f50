// The site's script: defines the custom elements, and marks the finished lessons.

import "./board/board-switch.ts";
import "./board/game-board.ts";
import { showProgress } from "./editor/progress.ts";
import "./figures/index.ts";
import "./theme/scripts/site-address.ts";

showProgress();
