// The bundle's side of theme/scripts/updates.js. Other people's pages do not have that script.

import { CHECKED } from "./protocol.ts";

interface Site {
  root: string;
  build: string;
  /** Nothing on plain http, or where the browser or the site has turned service workers off. */
  worker: Promise<ServiceWorkerRegistration | undefined>;
  /** Look for a newer build, and offer a reload if there is one. */
  check(): Promise<void>;
  isOutdated(): Promise<boolean>;
}

export const site = (globalThis as { plySite?: Site }).plySite;

/** Fetch a file whose name has no hash. A host ignores the query, and may send a later build's. */
export async function fetchOfThisBuild(path: string, signal?: AbortSignal): Promise<Response> {
  const address = new URL(site ? `${path}?build=${site.build}` : path, import.meta.url);
  const response = await fetch(address, { signal, cache: "no-cache" }).catch((error) => {
    if (signal?.aborted) throw error;
    throw new Error(`${path.split("/").at(-1)} could not be downloaded (the connection failed).`);
  });
  if (response.headers.has(CHECKED) || !(await site?.isOutdated())) return response;
  site?.check();
  throw new Error("The site was updated. Reload the page.");
}
