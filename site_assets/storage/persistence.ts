// Asks the browser not to clear the site's storage of its own accord.

/** A game this long is worth asking for. */
const PLIES = 20;

let answer: Promise<boolean> | undefined;

/** Firefox puts the question to the reader, so it is asked once a visit, and only for real work. */
export function askToPersist(): Promise<boolean> {
  // A page that is served without HTTPS has no `navigator.storage`.
  answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return answer;
}

export function persistLongGames(): void {
  addEventListener("change", (event) => {
    const plies = (event as CustomEvent).detail?.moves?.length;
    if (plies >= PLIES && navigator.userActivation?.isActive) askToPersist();
  });
}
