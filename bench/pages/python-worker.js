// A bare Pyodide worker: loads the runtime that it is told to, and runs one piece of code.

self.onmessage = async ({ data: { runtime, stdLibURL, files = {}, code } }) => {
  try {
    const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL: runtime, ...(stdLibURL && { stdLibURL }) });
    for (const [path, url] of Object.entries(files)) {
      pyodide.FS.writeFile(path, new Uint8Array(await (await fetch(url)).arrayBuffer()));
    }
    self.postMessage({ value: code && pyodide.runPython(code) });
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
