// Hands the reader their work as a workspace that `course` accepts.

import catalog from "course:catalog";
import { receive } from "../runtime/downloads.ts";
import { ofThisBuild, requireSameBuild } from "../runtime/updates.ts";
import { saveFile } from "../widget/save-file.ts";

/** The lesson's starter or solution, with the reader's files in place of its own. */
export async function saveWorkspace(
  lesson: number,
  texts: Record<string, string>,
  base: "starter" | "solution" = "starter",
): Promise<void> {
  if (lesson === catalog.withheld) base = "starter";
  const folder = `lesson-${String(lesson).padStart(2, "0")}`;
  const address = ofThisBuild(`downloads/${folder}-${base}.zip`);
  const [{ strToU8, unzipSync, zipSync }, { given, response }] = await Promise.all([
    import("./zip.ts"),
    receive(address, "no-cache", async (bytes, response) => ({
      given: await new Response(bytes).arrayBuffer(),
      response,
    })),
  ]);
  await requireSameBuild(response);
  const files = unzipSync(new Uint8Array(given));
  for (const [path, text] of Object.entries(texts)) files[`${folder}/${path}`] = strToU8(text);
  saveFile(`${folder}-my-work.zip`, zipSync(files) as Uint8Array<ArrayBuffer>);
}
