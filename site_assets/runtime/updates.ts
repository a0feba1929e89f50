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

/** The address of a file whose name has no hash, such that no copy of an earlier build answers. */
export function ofThisBuild(address: string): string {
  return site ? `${address}?build=${site.build}` : address;
}

/** Call when such a file has arrived. A host ignores the query, so it may be of a later build. */
export async function requireSameBuild({ headers }: Response): Promise<void> {
  if (headers.has(CHECKED) || !(await site?.isOutdated())) return;
  site?.check();
  throw new Error("The site was updated. Reload the page.");
}
