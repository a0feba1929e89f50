// Bundles site_assets/ with esbuild. Called by bundle.py, and prints the entry points' names.
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const [root, packages, outdir, main] = process.argv.slice(2);
const catalogJson = readFileSync(join(root, "catalog.json"), "utf8");
// On Windows a junction needs no special rights. Elsewhere it is a plain link.
symlinkSync(packages, join(root, "node_modules"), "junction");
const esbuild = createRequire(join(root, "package.json"))("esbuild");

// The oldest browsers that run the site: see site_assets/theme/scripts/old-browser.js.
const BROWSERS = ["chrome116", "firefox124", "safari17.4", "ios17.4"];
const LIBRARY = "site_assets/engine.ts";
const SERVICE_WORKER = "site_assets/offline/sw.ts";
const VIEWS = "site_assets/views";
const FONTS = { ".woff2": "file", ".woff": "file", ".ttf": "file" };
// The same in every build, so a copy of any age leads to the current library.
const LIBRARY_LOADER = `\
const current = await fetch(new URL("engine.json", import.meta.url), { cache: "no-store" });
export const { createEngine } = await import((await current.json()).script);
`;

function fail({ location, text }) {
  const place = location ? `${location.file}:${location.line}:${location.column + 1}: ` : "";
  console.error(place + text);
  process.exit(1);
}

/** The folders of the npm packages that have put at least a byte into the bundle. */
const shipped = new Set();

function noteShipped({ inputs }) {
  for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
    const folder = input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder && bytesInOutput > 0) shipped.add(folder);
  }
}

/** A package as the credits page takes it: see coursekit/credits/part.py. */
function credit(folder) {
  const read = (name) => readFileSync(join(root, folder, name), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(join(root, folder)).filter((it) => /^(licen[cs]e|notice)/i.test(it));
  const text = files.sort().map(read).join("\n\n");
  return { name, version, licence: license?.type ?? license ?? "", text };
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
      target: ["es2022", ...BROWSERS],
      metafile: true,
      logLevel: "silent",
      ...options,
    })
    .catch((error) => fail(error.errors?.[0] ?? { text: error.message }));
  result.warnings.forEach(fail);
  Object.values(result.metafile.outputs).forEach(noteShipped);
  const outputs = Object.entries(result.metafile.outputs);
  const [path, output] = outputs.find(([, output]) => output.entryPoint === entry);
  if (output.cssBundle) {
    fail({ text: `${entry} imports CSS, which no page would link: import it in main.css` });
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

/** Gathers every game's view as "course:views", and their styles as "course:views.css". */
const viewsPlugin = {
  name: "views",
  setup(build) {
    build.onResolve({ filter: /^course:views/ }, ({ path }) => ({ path, namespace: "views" }));
    build.onLoad({ filter: /./, namespace: "views" }, ({ path }) => {
      const resolveDir = join(root, VIEWS);
      const inFolder = (folder) => readdirSync(join(resolveDir, folder)).sort();
      const games = inFolder(".").filter((it) => existsSync(join(resolveDir, it, "index.ts")));
      if (path.endsWith(".css")) {
        const files = games.flatMap((game) => inFolder(game).map((name) => `${game}/${name}`));
        const sheets = files.filter((file) => /\/\w.*\.css$/.test(file));
        const contents = sheets.map((file) => `@import "./${file}";`).join("\n");
        return { contents, resolveDir, loader: "css" };
      }
      const imports = games.map(
        (game, at) => `import { view as v${at} } from "./${game}/index.ts";`,
      );
      const entries = games.map((game, at) => `["${game}", v${at}]`);
      return {
        contents: `${imports.join("\n")} export default new Map([${entries}]);`,
        resolveDir,
      };
    });
  },
};

const scripts = { format: "esm", splitting: true, loader: { ".svg": "text" } };

// The worker is built first, because the page's script needs its hashed name.
const worker = await build("site_assets/runtime/worker.ts", scripts);
const isCourse = main === "site_assets/main.ts";
const raceWorker = isCourse && (await build("site_assets/figures/race/race-worker.ts", scripts));
const plugins = [catalogPlugin({ ...JSON.parse(catalogJson), worker, raceWorker }), viewsPlugin];
const script = await build(main, { ...scripts, plugins });
// Other people's pages import this one, so it alone has a name that never changes.
if (isCourse && existsSync(join(root, LIBRARY))) {
  const library = await build(LIBRARY, { ...scripts, plugins });
  writeFileSync(join(outdir, "engine.js"), LIBRARY_LOADER);
  writeFileSync(join(outdir, "engine.json"), JSON.stringify({ script: `./${library}` }));
}
const isOffline = isCourse && existsSync(join(root, SERVICE_WORKER));
const serviceWorker = isOffline ? await build(SERVICE_WORKER, { format: "iife" }) : "";
const stylesheet = await build("site_assets/main.css", {
  loader: { ...FONTS, ".svg": "dataurl" },
  plugins: [viewsPlugin],
});
const credits = [...shipped].sort().map(credit);
console.log(JSON.stringify({ script, stylesheet, worker: serviceWorker, packages: credits }));
