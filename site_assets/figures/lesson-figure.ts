// What the figures that run a lesson's engine share: which lesson, and the use of its workers.

import type { PropertyDeclarations } from "lit";
import { LAST_LESSON } from "../runtime/downloads.ts";
import { Lease } from "../runtime/lease.ts";
import { sourceOf } from "../runtime/source.ts";
import { Figure } from "./figure.ts";

export abstract class LessonFigure extends Figure {
  static override properties: PropertyDeclarations = { lesson: { type: Number }, game: {} };

  declare lesson: number;
  declare game: string;

  constructor(usualGame: string) {
    super();
    this.lesson = LAST_LESSON;
    this.game = usualGame;
  }

  /** It lasts until the figure leaves the page. */
  protected lease(): Lease {
    return new Lease(sourceOf(this, this.lesson), this.leaving);
  }
}
