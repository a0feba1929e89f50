// Hands the reader their work as a workspace that `course` accepts.

import catalog from "course:catalog";
import { fetchOfThisBuild } from "../runtime/updates.ts";
import { saveFile } from "../widget/save-file.ts";

/** The lesson's starter or solution, with the reader's files in place of its own. */
export async function saveWorkspace(
  lesson: number,
  texts: Record<string, string>,
  base: "starter" | "solution" = "starter",
): Promise<void> {
  if (lesson === catalog.withheld) base = "starter";
  const folder = `lesson-${String(lesson).padStart(2, "0")}`;
  const [{ strToU8, unzipSync, zipSync }, given] = await Promise.all([
    import("./zip.ts"),
    fetchOfThisBuild(`downloads/${folder}-${base}.zip`),
  ]);
  if (!given.ok)
    throw new Error(`${folder}-${base}.zip could not be downloaded (HTTP ${given.status}).`);
  const files = unzipSync(new Uint8Array(await given.arrayBuffer()));
  for (const [path, text] of Object.entries(texts)) files[`${folder}/${path}`] = strToU8(text);
  saveFile(`${folder}-my-work.zip`, zipSync(files) as Uint8Array<ArrayBuffer>);
}
