// What a page and the service worker say to each other.

export interface Listed {
  /** From the site's root. */
  path: string;
  bytes: number;
  kept: boolean;
}

/** `pin` says that all of the course is wanted, in later builds too. `clear` takes that back. */
export type Order = { type: "list" | "pin" | "clear" } | { type: "keep"; path: string };

export interface Answer {
  files?: Listed[];
  error?: string;
}

/** Bad connections do worse with more at once. */
const AT_ONCE = 4;

/** Do `job` for every item. After a failure no more are begun, and the first is thrown. */
export async function inTurns<T>(items: T[], job: (item: T) => Promise<unknown>): Promise<void> {
  const waiting = [...items];
  const errors: unknown[] = [];
  const work = async () => {
    while (waiting.length > 0 && errors.length === 0) {
      await job(waiting.shift() as T).catch((error) => errors.push(error));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (errors.length > 0) throw errors[0];
}
