// The worker: starts Pyodide from a downloaded bundle, then passes calls to the Python bridge.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { downloadData } from "./data-files.ts";
import { messageOf } from "./errors.ts";
import type { Bundle, Reply, Request, Scripts, Start } from "./protocol.ts";

type BridgeCall = (method: string, params: string, report: (json: string) => void) => string;

const PULSE_MS = 250;
const SIGINT = 2;

let bridgeCall: BridgeCall;
let writeFile: (path: string, bytes: Uint8Array) => void;
let scripts: ReturnType<typeof loadScripts>;

function send(reply: Reply): void {
  self.postMessage(reply);
}

async function importBlob(blob: Blob) {
  const url = URL.createObjectURL(new Blob([blob], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

function loadScripts({ loader, glue }: Scripts) {
  return Promise.all([importBlob(loader), importBlob(glue)]);
}

async function startPyodide(base: string, bundle: Bundle): Promise<PyodideAPI> {
  const [loader, glue] = await scripts;
  // Pyodide takes its library and its Wasm only by address. Answering its requests ourselves
  // saves a second download and a second compilation.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: bundle.wasm,
    instance: await WebAssembly.instantiate(bundle.wasm, imports),
  });
  const networkFetch = self.fetch;
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".zip") ? bundle.stdlib : null);
  try {
    return await (loader.loadPyodide as typeof loadPyodide)({
      indexURL: base,
      packageBaseUrl: base,
      lockFileContents: await bundle.lock.text(),
      createPyodideModule: glue.default,
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    });
  } finally {
    self.fetch = networkFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Take a lock and never give it back. A worker can die without an event, but not with a lock. */
function holdLifeline(): Promise<string | null> {
  if (!navigator.locks) return Promise.resolve(null);
  const name = `ply-by-ply:worker:${crypto.randomUUID()}`;
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(name));
    navigator.locks.request(name, hold).catch(() => resolve(null));
  });
}

/** Python polls this for a signal. With no shared memory, a getter with a clock stands in. */
function pulse(): Int32Array {
  let next = 0;
  const get = () => {
    if (performance.now() < next) return 0;
    next = performance.now() + PULSE_MS;
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}

async function start({ base, bundle, files, edits, built, library, watch }: Start): Promise<void> {
  const pyodide = await startPyodide(base, bundle);
  Object.assign(self, { python: pyodide }); // For looking inside from the browser's console.
  pyodide.FS.writeFile("/lib/bridge.zip", new Uint8Array(await bundle.bridge.arrayBuffer()));
  pyodide.FS.writeFile("/lib/lesson.whl", new Uint8Array(await bundle.wheel.arrayBuffer()));
  pyodide.pyimport("sys").path.append("/lib/bridge.zip");
  const bridge = pyodide.pyimport("bridge");
  bridge.install("/lib/lesson.whl", "/lib/lesson", edits && JSON.stringify(edits), built);
  if (Object.keys(files).length > 0) {
    bridge.data.fetch_with((name: string) => downloadData(name, files[name]));
  }
  if (watch) {
    pyodide.pyimport("bridge.library").fetch_with(() => downloadData("stdlib-rest.zip", library));
    pyodide.pyimport("bridge.watch").start((json: string) => send({ type: "news", json }));
  }
  if (watch || edits) pyodide.setInterruptBuffer(pulse());
  writeFile = (path, bytes) => pyodide.FS.writeFile(path, bytes);
  bridgeCall = bridge.call.copy();
  send({ type: "ready", lifeline: await holdLifeline() });
}

function call(id: number, method: string, params: string): void {
  const report = (json: string) => send({ type: "progress", id, json });
  send({ type: "answer", id, json: bridgeCall(method, params, report) });
}

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    if (data.type === "scripts") scripts = loadScripts(data.scripts);
    else if (data.type === "start") await start(data);
    else if (data.type === "file") writeFile(data.path, data.bytes);
    else call(data.id, data.method, data.params);
  } catch (error) {
    // The bridge catches Python's exceptions, so this one took the runtime with it.
    // In a traceback the cause is the last line.
    send({ type: "fatal", message: messageOf(error).trim().split("\n").at(-1) ?? "" });
  }
};
