// Bundles site_assets/ with esbuild. Called by bundle.py, and prints the entry points' names.
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [root, packages, outdir] = process.argv.slice(2);
const catalogJson = readFileSync(join(root, "catalog.json"), "utf8");
// On Windows a junction needs no special rights. Elsewhere it is a plain link.
symlinkSync(packages, join(root, "node_modules"), "junction");
const esbuild = createRequire(join(root, "package.json"))("esbuild");

const LIBRARY = "site_assets/engine.ts";
const FONTS = { ".woff2": "file", ".woff": "file", ".ttf": "file" };

function fail({ location, text }) {
  const place = location ? `${location.file}:${location.line}:${location.column + 1}: ` : "";
  console.error(place + text);
  process.exit(1);
}

/** Builds one entry point and returns its hashed name. A warning is as fatal as an error. */
async function build(entry, options) {
  const result = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [entry],
      outdir,
      entryNames: "[name]-[hash]",
      chunkNames: "[name]-[hash]",
      assetNames: "[name]-[hash]",
      bundle: true,
      preserveSymlinks: true,
      minify: true,
      metafile: true,
      logLevel: "silent",
      ...options,
    })
    .catch((error) => fail(error.errors?.[0] ?? { text: error.message }));
  result.warnings.forEach(fail);
  const outputs = Object.entries(result.metafile.outputs);
  const [path, output] = outputs.find(([, output]) => output.entryPoint === entry);
  if (output.cssBundle) {
    fail({ text: `${entry} imports CSS, which no page would link: import it in styles/main.css` });
  }
  return basename(path);
}

function catalogPlugin(catalog) {
  return {
    name: "catalog",
    setup(build) {
      build.onResolve({ filter: /^course:catalog$/ }, () => ({
        path: "catalog",
        namespace: "course",
      }));
      build.onLoad({ filter: /^catalog$/, namespace: "course" }, () => ({
        contents: JSON.stringify(catalog),
        loader: "json",
      }));
    },
  };
}

const scripts = { format: "esm", splitting: true, target: "es2022", loader: { ".svg": "text" } };

// The worker is built first, because the page's script needs its hashed name.
const worker = await build("site_assets/runtime/worker.ts", scripts);
const raceWorker = await build("site_assets/race/race-worker.ts", scripts);
const plugins = [catalogPlugin({ ...JSON.parse(catalogJson), worker, raceWorker })];
const script = await build("site_assets/main.ts", { ...scripts, plugins });
// Other people's pages import this one, so it alone has a name that never changes.
if (existsSync(join(root, LIBRARY))) {
  const library = await build(LIBRARY, { ...scripts, plugins });
  writeFileSync(join(outdir, "engine.js"), `export * from "./${library}";\n`);
}
const stylesheet = await build("site_assets/styles/main.css", {
  loader: { ...FONTS, ".svg": "dataurl" },
});
console.log(JSON.stringify({ script, stylesheet }));
