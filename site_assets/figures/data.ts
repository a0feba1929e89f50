// Reads the measured data in docs/data/, by the paths that `@@ table` takes.

import { ofThisBuild, requireSameBuild } from "../runtime/updates.ts";

export type Row = Record<string, unknown>;

function isObject(value: unknown): value is Row {
  return typeof value === "object" && value !== null;
}

/** The value at `FILE.key.key`. */
export async function fetchValue(path: string, signal: AbortSignal): Promise<unknown> {
  const [file, ...keys] = path.split(".");
  const address = ofThisBuild(new URL(`../data/${file}.json`, import.meta.url).href);
  const response = await fetch(address, { signal, cache: "no-cache" }).catch((error) => {
    if (signal.aborted) throw error;
    throw new Error(`${file}.json could not be downloaded (the connection failed).`);
  });
  await requireSameBuild(response);
  if (!response.ok) throw new Error(`There is no data file ${file}.json.`);
  let value: unknown = await response.json();
  for (const key of keys) {
    if (!isObject(value) || !(key in value)) throw new Error(`${file}.json has no key "${key}".`);
    value = value[key];
  }
  return value;
}

/** The list of objects at `FILE.key.key`, each of which must have all of `columns`. */
export async function fetchRows(
  path: string,
  columns: string[],
  signal: AbortSignal,
): Promise<Row[]> {
  const value = await fetchValue(path, signal);
  if (!Array.isArray(value) || value.length === 0 || !value.every(isObject)) {
    throw new Error(`${path} is not a list of objects.`);
  }
  const rows: Row[] = value;
  const missing = columns.find((column) => !rows.every((row) => column in row));
  if (missing !== undefined) throw new Error(`${path} has no column "${missing}".`);
  return rows;
}
