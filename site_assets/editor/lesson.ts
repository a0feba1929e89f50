// A lesson's exercises as the build describes them, and the downloads that the editor makes.

import { assetUrl, lessonEntry } from "../runtime/downloads.ts";
import { checkForUpdate } from "../runtime/updates.ts";

export interface Exercise {
  file: string;
  /** A function, or `Class.method`. */
  name: string;
}

export interface ExerciseFile {
  path: string;
  starter: string;
  solution: string;
}

export interface Lesson {
  number: number;
  slug: string;
  exercises: Exercise[];
  files: ExerciseFile[];
  /** The folder to test, and every file that its tests need besides the engine. */
  folder: string;
  tests: Record<string, string>;
}

export async function fetchAsset(path: string, cache?: RequestCache): Promise<Uint8Array> {
  let cause = "the connection failed";
  try {
    const response = await fetch(assetUrl(path), { cache });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `HTTP ${response.status}`;
  } catch {
    // The cause is as above.
  }
  checkForUpdate();
  throw new Error(`${fileName(path.replace(/\?.*/, ""))} could not be downloaded (${cause}).`);
}

export async function fetchLesson(number: number): Promise<Lesson> {
  const { slug, exercises } = lessonEntry(number);
  return { number, slug, ...JSON.parse(new TextDecoder().decode(await fetchAsset(exercises))) };
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
