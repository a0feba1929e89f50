// One pool for all the boards of a lesson, for as long as any of them is in the page.

import type { Source } from "../source.ts";
import { Pool, usualSize } from "./pool.ts";

export interface PoolLease extends Pick<Pool, "search" | "warm"> {
  release(): void;
}

const pools = new Map<Source, { pool: Pool; users: number }>();

export function poolFor(source: Source): PoolLease {
  // A reader's way of sharing a search must run even on a machine with one core.
  const size = Math.max(usualSize(), typeof source === "number" ? 1 : 2);
  const shared = pools.get(source) ?? { pool: new Pool(source, size), users: 0 };
  pools.set(source, shared);
  shared.users++;
  const lease = new AbortController();
  lease.signal.addEventListener("abort", () => {
    shared.users--;
    // Wait a moment: an element that is moved, or set up anew, joins again at once.
    setTimeout(() => {
      if (shared.users > 0 || pools.get(source) !== shared) return;
      pools.delete(source);
      shared.pool.dispose();
    });
  });
  return {
    search(question, options = {}) {
      const signal = AbortSignal.any([lease.signal, options.signal ?? lease.signal]);
      return shared.pool.search(question, { ...options, signal });
    },
    warm: (question) => shared.pool.warm(question),
    release: () => lease.abort(),
  };
}
