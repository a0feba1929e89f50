// Builds a lesson's boards, figures and programs so that they run on a reader's code.

import type { GameBoard } from "../board/game-board.ts";
import { variants } from "../runtime/source.ts";
import type { Exhibit } from "./plans.ts";
import { Program } from "./program.ts";
import type { ReaderCode } from "./reader-code.ts";

function element(tag: string, attributes: Record<string, string>): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** `player`, if given, is the opponent on each board. */
export function buildStage(code: ReaderCode, show: Exhibit[], player?: string): HTMLElement {
  const stage = element("div", { class: "my-stage" });
  variants.set(stage, code);
  let board: GameBoard | undefined;
  for (const [index, exhibit] of show.entries()) {
    const { caption, tag, follows } = exhibit;
    const attributes = { ...exhibit.attributes, lesson: `${code.lesson}` };
    if (caption) stage.appendChild(element("p", { class: "my-caption" })).append(caption);
    if (tag === "game-board") {
      // The id gives it a saved game of its own.
      const own = { id: `my-code-${code.lesson}-${index}`, ...(player && { opponent: player }) };
      board = stage.appendChild(element(tag, { ...attributes, ...own }) as GameBoard);
    } else if (tag) {
      stage.append(element(tag, { ...attributes, ...(follows && board && { for: board.id }) }));
    } else {
      stage.append(new Program(code, exhibit, follows ? board : undefined));
    }
  }
  return stage;
}
