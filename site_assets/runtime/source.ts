// Where a board's or a figure's workers come from: its lesson, or a reader's version of it.

import { PythonWorker } from "./python.ts";

/** A lesson with a reader's edits. It shares no worker with the lesson itself. */
export interface Variant {
  spawn(role: string): PythonWorker;
}

export type Source = number | Variant;

/** Whatever is inside one of these elements runs on its variant. */
export const variants = new WeakMap<Element, Variant>();

export function sourceOf(element: Element | null, lesson: number): Source {
  if (!element) return lesson;
  return variants.get(element) ?? sourceOf(element.parentElement, lesson);
}

export function spawn(source: Source, role: string): PythonWorker {
  return typeof source === "number" ? new PythonWorker(source, role) : source.spawn(role);
}
