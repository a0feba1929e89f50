// What the figures that run a lesson's engine share: which lesson, and the use of its workers.

import { property } from "lit/decorators.js";
import { LAST_LESSON } from "../runtime/downloads.ts";
import { Lease } from "../runtime/lease.ts";
import { sourceOf } from "../runtime/source.ts";
import { Figure } from "./figure.ts";

export abstract class LessonFigure extends Figure {
  @property({ type: Number }) accessor lesson = LAST_LESSON;

  /** It lasts until the figure leaves the page. */
  protected lease(): Lease {
    return new Lease(sourceOf(this, this.lesson), this.leaving);
  }
}
