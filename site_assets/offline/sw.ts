// The service worker. It serves one build of the site from a cache, and keeps only that build's files.
//
// It takes over from the last build's worker once it holds all that the reader had from that one.

import { clientsClaim } from "workbox-core";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { CHECKED } from "../runtime/protocol.ts";
import { abortIfStalled, noteProgress } from "../runtime/stalls.ts";
import { type Answer, inTurns, type Order } from "./protocol.ts";

/** coursekit/site/stamp.py writes these above the script. A page's revision is the build. */
declare const BUILD: string;
declare const FILES: Record<string, [revision: string, bytes: number]>;

/** TypeScript cannot have a worker's types beside a page's, so these are the few that are used. */
type WorkerEvent = MessageEvent<Order> & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const ROOT = self.registration.scope;
const CACHE = `ply-by-ply:${ROOT}`;
const PINNED = `${ROOT}?pinned`;
const HASHES = /[A-Z2-7]{8}(?=\.)|[0-9a-f]{8,12}(?=[./])/g;
const NUMBERED = /\?worker=\d+$/;
const NOT_KEPT = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>No connection</title>
<main style="max-width: 30em; margin: 18vh auto; padding: 0 1em; font: 18px / 1.6 system-ui">
<h1>No connection</h1><p>This browser has no copy of this page. When you are online again,
<b>Save for offline</b>, at the foot of <a href="${ROOT}">any page</a>, stores the whole course.`;

/** The path in FILES that an address leads to, if it leads to one. */
function pathOf(address: string): string {
  const path = decodeURIComponent(address.replace(/[?#].*/, "").slice(ROOT.length));
  return /(^|\/)$/.test(path) ? `${path}index.html` : path;
}

function addressOf(path: string): string {
  return ROOT + path.replace(/(^|\/)index\.html$/, "$1").replace(/[^/]+/g, encodeURIComponent);
}

function keyOf(path: string): string {
  return new URL(`${addressOf(path)}?${FILES[path]?.[0]}`).href;
}

/** A copy to keep, if the response is whole and of this build. Hosts may add to a page. */
async function checked(path: string, response: Response): Promise<Response | null> {
  if (response.status !== 200) return null;
  const body = await response.arrayBuffer();
  if (path.endsWith(".html") && FILES[path]?.[0] === BUILD) {
    const page = new TextDecoder().decode(body);
    if (!page.includes(BUILD) || !page.includes("</html>")) return null;
  } else {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (!hex.startsWith(FILES[path]?.[0] ?? "?")) return null;
  }
  return new Response(body, { headers: [...response.headers, [CHECKED, BUILD]] });
}

async function keys(): Promise<string[]> {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

async function download(path: string, cache: RequestCache): Promise<Response | null> {
  const stall = new AbortController();
  const ended = abortIfStalled(stall);
  const watch = new TransformStream({
    transform(chunk, stream) {
      noteProgress();
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(addressOf(path), { cache, signal: stall.signal });
    return await checked(path, new Response(response.body?.pipeThrough(watch), response));
  } finally {
    ended();
  }
}

/** What a page loaded before this worker was there is still in the browser's own cache. */
async function store(path: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (!(path in FILES) || (await cache.match(keyOf(path), { ignoreVary: true }))) return;
  const copy = (await download(path, "force-cache")) ?? (await download(path, "reload"));
  if (!copy) throw new RangeError(`the host has no ${path}, or another version of it`);
  await cache.put(keyOf(path), copy);
}

const storing = new Map<string, Promise<void>>();

function keep(path: string): Promise<void> {
  const work = storing.get(path) ?? store(path).finally(() => storing.delete(path));
  storing.set(path, work);
  return work;
}

async function obey(order: Order): Promise<Answer> {
  if (order.type === "keep") await keep(pathOf(ROOT + order.path));
  if (order.type === "pin") await (await caches.open(CACHE)).put(PINNED, new Response());
  if (order.type === "clear") await caches.delete(CACHE);
  if (order.type !== "list") return {};
  const held = new Set(await keys());
  const files = Object.entries(FILES);
  return {
    files: files.map(([path, [, bytes]]) => ({ path, bytes, kept: held.has(keyOf(path)) })),
  };
}

function explain({ name, message }: Error): Answer {
  if (name === "QuotaExceededError") return { error: "this browser has no room for it" };
  return {
    error: name === "TypeError" || name === "AbortError" ? "the connection failed" : message,
  };
}

async function install(): Promise<void> {
  const held = await keys();
  const kind = (path: string) => path.replace(HASHES, "");
  const kinds = new Set(held.map((key) => kind(pathOf(key))));
  const wanted = Object.keys(FILES).filter((it) => held.includes(PINNED) || kinds.has(kind(it)));
  await inTurns(wanted, keep);
  await self.skipWaiting();
  // If a request wakes the last worker as it stops, Chromium lets it stay until it is asked again.
  setTimeout(() => self.skipWaiting(), 2000);
}

async function dropOtherBuilds(): Promise<void> {
  const ours = new Set([PINNED, ...Object.keys(FILES).map(keyOf)]);
  const cache = await caches.open(CACHE);
  for (const key of await keys()) if (!ours.has(key)) await cache.delete(key, { ignoreVary: true });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("message", (event) => {
  const reply = (answer: Answer) => event.ports[0]?.postMessage(answer);
  event.waitUntil(obey(event.data).catch(explain).then(reply));
});
clientsClaim();

/** Each Python worker has a number in its address, but they share one copy of their script. */
function unnumbered(request: Request): Request {
  const address = request.url.replace(NUMBERED, "");
  return address === request.url ? request : new Request(address);
}

registerRoute(
  ({ url }) =>
    url.href.startsWith(ROOT) &&
    Object.hasOwn(FILES, pathOf(url.href)) &&
    (url.searchParams.get("build") ?? BUILD) === BUILD,
  new CacheFirst({
    cacheName: CACHE,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => keyOf(pathOf(request.url)),
        // The browser's own cache may hold the last build's page under the same address.
        requestWillFetch: async ({ request }) =>
          pathOf(request.url).match(HASHES)
            ? unnumbered(request)
            : new Request(request, { cache: "no-cache" }),
        cacheWillUpdate: ({ request, response }) => checked(pathOf(request.url), response),
      },
    ],
  }),
);
// A tab that is still on the last build finds its script in the browser's own cache.
registerRoute(NUMBERED, ({ request }) => fetch(unnumbered(request)));
// If the fault is the cache's, the network will still do.
setCatchHandler(({ request }) =>
  fetch(request).catch(() =>
    request.mode === "navigate"
      ? new Response(NOT_KEPT, { status: 503, headers: { "Content-Type": "text/html" } })
      : Response.error(),
  ),
);
