// A lesson's exercises as the build describes them, and the downloads that the editor makes.

import { lessonEntry, receive } from "../runtime/downloads.ts";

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

export async function fetchAsset(
  path: string,
  cache: RequestCache = "default",
): Promise<Uint8Array> {
  return new Uint8Array(await receive(path, cache, (bytes) => new Response(bytes).arrayBuffer()));
}

export async function fetchLesson(number: number): Promise<Lesson> {
  const { slug, exercises } = lessonEntry(number);
  return { number, slug, ...JSON.parse(new TextDecoder().decode(await fetchAsset(exercises))) };
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
