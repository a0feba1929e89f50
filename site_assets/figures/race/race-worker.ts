// The JavaScript runner's worker. It times a search just as bridge/race.py does.

import { search } from "./minimax.ts";
import type { Heat, Lap } from "./runners.ts";

self.onmessage = ({ data: { position, depth, atLeastMs } }: MessageEvent<Heat>) => {
  const started = performance.now();
  for (let searches = 1; ; searches++) {
    const found = search(position, depth);
    const spent = performance.now() - started;
    if (spent >= atLeastMs)
      return self.postMessage({ ...found, ms: spent / searches } satisfies Lap);
  }
};
