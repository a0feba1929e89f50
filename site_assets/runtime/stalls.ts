// Gives up on downloads that have stopped. A browser would wait for them for ever.

export const STALL_MS = 20_000;

const waiting = new Set<AbortController>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** There is one clock for all, because on a slow link a file may wait long behind the others. */
export function noteProgress(): void {
  clearTimeout(timer);
  if (waiting.size === 0) return;
  timer = setTimeout(() => {
    for (const download of waiting) download.abort();
  }, STALL_MS);
}

/** Abort `download` if nothing arrives for too long. Returns what to call once it has ended. */
export function abortIfStalled(download: AbortController): () => void {
  waiting.add(download);
  noteProgress();
  return () => {
    if (waiting.delete(download)) noteProgress();
  };
}
