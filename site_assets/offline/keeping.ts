// Has the service worker keep what this visit has loaded, and what an open lesson will need.

import catalog from "course:catalog";
import { watchDownloads } from "../runtime/downloads.ts";
import { site } from "../runtime/updates.ts";
import { type Answer, inTurns, type Listed, type Order } from "./protocol.ts";

/** A lesson's other files wait until nothing has arrived for this long, or the editor opens. */
const QUIET_MS = 10_000;
/** Browsers end a worker that hears nothing for half a minute, so an order is given again. */
const REPEAT_MS = 15_000;

export async function ask(order: Order): Promise<Listed[]> {
  if (!(await site?.worker)) throw new Error("this browser will not keep it");
  const registration = await navigator.serviceWorker.ready;
  let timer: ReturnType<typeof setInterval> | undefined;
  const { files, error } = await new Promise<Answer>((resolve) => {
    const send = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      registration.active?.postMessage(order, [port2]);
    };
    send();
    timer = setInterval(send, REPEAT_MS);
  });
  clearInterval(timer);
  if (error) throw new Error(error);
  return files ?? [];
}

/** The editor, the tests and the figures of the lesson that is open, if one is. */
async function keepLesson(): Promise<void> {
  const number = document.querySelector("lesson-editor")?.getAttribute("lesson");
  const lesson = catalog.lessons.find((each) => `${each.number}` === number);
  if (!lesson) return;
  const { runtime, pytest, bridge, myCode } = catalog;
  const data = Object.values(lesson.data).map(({ path }) => path);
  const starter = `downloads/lesson-${lesson.slug.slice(0, 2)}-starter`;
  const assets = [pytest, runtime.base, lesson.exercises, lesson.wheel, bridge, myCode, starter];
  const starts = ["data/", ...[...assets, ...data].map((path) => `assets/${path}`)];
  const isNeeded = (path: string) =>
    /^assets\/[^/]+\.js$/.test(path) || starts.some((start) => path.startsWith(start));
  const missing = (await ask({ type: "list" })).filter((it) => !it.kept && isNeeded(it.path));
  await inTurns(missing, ({ path }) => ask({ type: "keep", path }));
}

export async function keepWhatLoads(): Promise<void> {
  if (!site || !(await site.worker)) return;
  const { root } = site;
  const quietly = (work: Promise<unknown>) => work.catch(() => {});
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitForQuiet = () => {
    clearTimeout(timer);
    timer = setTimeout(() => quietly(keepLesson()), QUIET_MS);
  };
  const observer = new PerformanceObserver((loaded) => {
    for (const { name, workerStart } of loaded.getEntries() as PerformanceResourceTiming[]) {
      // On a first visit, much is loaded before the worker has started.
      if (!workerStart && name.startsWith(root)) {
        quietly(ask({ type: "keep", path: name.slice(root.length) }));
      }
    }
    waitForQuiet();
  });
  watchDownloads(waitForQuiet, new AbortController().signal);
  for (const type of ["navigation", "resource"]) observer.observe({ type, buffered: true });
  document.addEventListener("editor-open", () => quietly(keepLesson()));
  if (customElements.get("lesson-editor")) quietly(keepLesson());
}
