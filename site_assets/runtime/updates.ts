// The bundle's side of theme/scripts/updates.js. Other people's pages do not have that script.

interface Site {
  build: string;
  /** Whether the host has another build by now. If it has, the reader is offered a reload. */
  check(): Promise<boolean>;
}

const site = (globalThis as { plySite?: Site }).plySite;

/** Call when a download has failed: its file may have gone with the build that it was part of. */
export function checkForUpdate(): void {
  site?.check();
}

/** The address of a file whose name has no hash, such that no copy of an earlier build answers. */
export function ofThisBuild(address: string): string {
  return site ? `${address}?build=${site.build}` : address;
}

/** Call when such a file has arrived. A host ignores the query, so it may be of a later build. */
export async function requireSameBuild(): Promise<void> {
  if (await site?.check()) throw new Error("The site was updated. Reload the page.");
}
