"""One of the site's own workers, which takes on lesson after lesson, so that Python starts once."""

import json
from types import SimpleNamespace

from tests.support.editor_driver import Editor

# Does what runtime/worker.ts does once Pyodide is up. A Wasm library cannot be unloaded, but one
# at another path is another library, so each engine is unpacked in a folder of its own.
INSTALL = """
import importlib, json, os, shutil, sys

def install(wheel, folder, edits, download, send):
    for name in list(sys.modules):
        if name.partition(".")[0] in ("bridge", "engine", "lessons", "pagetests"):
            del sys.modules[name]
    os.chdir("/")
    while sys.path[0].startswith("/lib/lesson"):
        shutil.rmtree(sys.path.pop(0))
    for tool in range(6):
        sys.monitoring.free_tool_id(tool)
    sys.setrecursionlimit(1000)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__

    bridge = importlib.import_module("bridge")
    bridge.install(wheel, folder, edits)
    bridge.data.fetch_with(download)
    if send:
        importlib.import_module("bridge.watch").start(send)

install
"""
START = """async ({ source, wheel, data, edits, watch }) => {
  const download = (url) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", url, false);
    request.send();
    return new Uint8Array(request.response);
  };
  self.news = [];
  const send = watch ? (json) => news.push(JSON.parse(json)) : undefined;
  const folder = `/lib/lesson-${crypto.randomUUID()}`;
  python.FS.writeFile("/lib/lesson.whl", download(wheel));
  python.runPython(source)("/lib/lesson.whl", folder, edits, (name) => download(data[name]), send);
}"""
CALL = """([method, params]) => {
  const progress = [];
  const report = (json) => progress.push(JSON.parse(json));
  const answer = python.pyimport("bridge").call(method, params, report);
  return JSON.stringify({ ...JSON.parse(answer), progress });
}"""


class WarmPython:
    """The editor's worker, because it has pytest and the whole standard library."""

    def __init__(self, visitor):
        self.visitor = visitor
        Editor.alone(visitor, 0).run()
        [self.worker] = visitor.workers()

    def install(self, lesson, edits, watch=False):
        """Forget the last engine, and load this lesson's with a reader's `edits`."""
        [wheel] = self._addresses(f"assets/bundles/*/*-0.{lesson}-*.whl").values()
        start = {"source": INSTALL, "wheel": wheel, "data": self._addresses("assets/data/*/*")}
        self.worker.evaluate(START, start | {"edits": json.dumps(edits), "watch": watch})

    def call(self, method, **params):
        """The bridge's `value` or `error`, and the `progress` that it reported on the way."""
        answer = json.loads(self.worker.evaluate(CALL, [method, json.dumps(params)]))
        return SimpleNamespace(**{"error": None, **answer})

    def value(self, method, **params):
        answer = self.call(method, **params)
        assert answer.error is None
        return answer.value

    def news(self, kind):
        """What the watch on the reader's code has told since `install`."""
        return [each["text"] for each in self.worker.evaluate("news") if each["kind"] == kind]

    def _addresses(self, pattern):
        site, url = self.visitor.site, self.visitor.url
        return {path.name: url + path.relative_to(site).as_posix() for path in site.glob(pattern)}
