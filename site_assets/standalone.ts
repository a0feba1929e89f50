// The script of a page outside the course's site, which has boards and nothing else.

import "./board/game-board.ts";
