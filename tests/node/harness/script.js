// Bundles exports.ts once, and runs it afresh for each tab, with that tab's globals.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { catalog, ROOT } from "./course.js";

export const SITE = "https://course.invalid/prefix/";

const VIEWS = join(ROOT, "site_assets/views");
const games = readdirSync(VIEWS).filter((name) => existsSync(join(VIEWS, name, "index.ts")));
const SUPPLIED = {
  "course:catalog": `export default ${JSON.stringify(catalog)}`,
  "course:views": `${games.map((game) => `import { view as ${game} } from "./${game}/index.ts";`).join("")}
    export default new Map(Object.entries({ ${games} }))`,
};

const supply = {
  name: "course",
  setup(bundler) {
    bundler.onResolve({ filter: /^course:/ }, ({ path }) => ({ path, namespace: "course" }));
    bundler.onLoad({ filter: /./, namespace: "course" }, ({ path }) => ({
      contents: SUPPLIED[path],
      resolveDir: VIEWS,
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: [join(ROOT, "tests/node/harness/exports.ts")],
  bundle: true,
  write: false,
  platform: "node",
  format: "iife",
  globalName: "site",
  target: "es2022",
  loader: { ".svg": "empty" },
  define: { "import.meta.url": JSON.stringify(`${SITE}assets/main.js`) },
  plugins: [supply],
});

let script;

/** Returns what exports.ts exports. Every call must name the same globals, in the same order. */
export function runScript(globals) {
  const code = `${outputFiles[0].text}; return site;`;
  script ??= compileFunction(code, Object.keys(globals), { filename: "site_assets" });
  return script(...Object.values(globals));
}
