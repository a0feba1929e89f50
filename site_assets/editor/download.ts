// Hands the reader their work as a workspace that `course` accepts.

import { ofThisBuild, requireSameBuild } from "../runtime/updates.ts";
import { saveFile } from "../widget/save-file.ts";
import { fetchAsset } from "./lesson.ts";

/** The lesson's starter or solution, with the reader's files in place of its own. */
export async function saveWorkspace(
  lesson: number,
  texts: Record<string, string>,
  base: "starter" | "solution" = "starter",
): Promise<void> {
  const folder = `lesson-${String(lesson).padStart(2, "0")}`;
  const [{ strToU8, unzipSync, zipSync }, given] = await Promise.all([
    import("./zip.ts"),
    fetchAsset(ofThisBuild(`downloads/${folder}-${base}.zip`), "no-cache"),
  ]);
  await requireSameBuild();
  const files = unzipSync(given);
  for (const [path, text] of Object.entries(texts)) files[`${folder}/${path}`] = strToU8(text);
  saveFile(`${folder}-my-work.zip`, zipSync(files) as Uint8Array<ArrayBuffer>);
}
