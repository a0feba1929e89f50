// How far the reader has come: the lessons begun and finished, and where they were last.

import catalog, { type LessonEntry } from "course:catalog";
import { PREFIX, parse, recordText, storedItems } from "../storage/records.ts";

const FINISHED = `${PREFIX}finished:`;
const PLACE = `${PREFIX}place`;

/** Progress is only shown, so where storage is blocked or full the page does without. */
function quietly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function stageOf(slug: string): "finished" | "begun" | undefined {
  return quietly(() => {
    if (parse(localStorage.getItem(FINISHED + slug))) return "finished";
    const files = [...storedItems(`${PREFIX}code:${slug}:`).values()];
    const records = files.map((raw) => parse(raw, "text", "starter"));
    return records.some((file) => file?.text !== file?.starter) ? "begun" : undefined;
  });
}

/** Throws if storage is full or blocked. */
export function recordFinished(slug: string): void {
  const found = localStorage.getItem(FINISHED + slug);
  if (parse(found)) return;
  if (found) localStorage.setItem(`${FINISHED}${slug}:aside:${Date.now()}`, found);
  localStorage.setItem(FINISHED + slug, recordText({ time: Date.now() }));
}

export function recordLesson(slug: string): void {
  quietly(() => localStorage.setItem(PLACE, recordText({ slug })));
}

export function recordExercise(slug: string, file: string, name: string): void {
  quietly(() => localStorage.setItem(`${PLACE}:${slug}`, recordText({ file, name })));
}

export function lastExercise(slug: string) {
  return quietly(() => parse(localStorage.getItem(`${PLACE}:${slug}`), "file", "name"));
}

/** The lesson that they were last in or, if that is finished, the next that is not. */
export function lessonToGoOnWith(): LessonEntry | undefined {
  const { lessons } = catalog;
  const place = quietly(() => parse(localStorage.getItem(PLACE), "slug"));
  const last =
    lessons.find(({ slug }) => slug === place?.slug) ??
    lessons.findLast(({ slug }) => stageOf(slug));
  if (!last) return undefined;
  const open = lessons.filter(({ slug }) => stageOf(slug) !== "finished");
  return open.find(({ number }) => number >= last.number) ?? open[0] ?? last;
}
