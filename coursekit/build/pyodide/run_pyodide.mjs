// Runs Python code in Pyodide, in a folder of the host. Called by pyodide.py.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, code, stdlib] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({
    ...(stdlib && { stdLibURL: stdlib }),
    // With SOURCE_DATE_EPOCH set, bytecode records its source's hash instead of a time.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", SOURCE_DATE_EPOCH: "1000000000" },
  });
  pyodide.mountNodeFS("/host", folder);
  pyodide.FS.chdir("/host");
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
