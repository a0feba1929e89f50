// A reader's stored work: in two tabs, as progress, and through a backup and a restore.

import assert from "node:assert/strict";
import { File } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { catalog, ROOT } from "./harness/course.js";
import { runScript, SITE } from "./harness/script.js";
import { Storage } from "./harness/storage.js";

const RELEASED = JSON.parse(readFileSync(`${ROOT}/tests/released/frozen/browser.json`)).storage;
const HOME = "/some/prefix/";
const CHESS = `ply-by-ply:board:${HOME}play/chess/#play`;
const SLUGS = catalog.lessons.map(({ slug }) => slug);
const PATH = "engine/players/first.py";
const CODE = `ply-by-ply:code:${SLUGS[0]}:${PATH}`;

const code = (text) => JSON.stringify({ version: 1, text, starter: "pass" });
const storageOf = (items) => Object.assign(new Storage(), items);

function openTab(storage) {
  const window = new EventTarget();
  const site = runScript({
    localStorage: storage,
    location: new URL(SITE),
    customElements: { define() {} },
    addEventListener: window.addEventListener.bind(window),
  });
  return {
    ...site,
    hear: () => window.dispatchEvent(new Event("storage")),
    work: (slug = SLUGS[0]) => site.Work.of({ slug, files: [{ path: PATH, starter: "pass" }] }),
  };
}

const backupOf = (items) => openTab(storageOf(items)).backupText(HOME);

async function restore(text, storage, home = HOME) {
  const tab = openTab(storage);
  return tab.restore(await tab.readBackup(new File([text], "mine.json"), home));
}

test("a tab keeps its own edit, once, when another tab writes over it", () => {
  const storage = new Storage();
  const [ours, theirs] = [openTab(storage), openTab(storage)];
  ours.work().write(PATH, "a long edit");
  for (const text of ["x", "xy", "xyz"]) {
    theirs.work().write(PATH, text);
    ours.hear();
  }
  assert.equal(ours.work().texts[PATH], "xyz");
  const earlier = openTab(storage).work().earlier();
  assert.deepEqual(
    earlier.map(({ text }) => text),
    ["a long edit"],
  );
});

test("a reader goes on where they were, or with the next lesson that is not finished", () => {
  const tab = openTab(new Storage());
  const next = () => tab.lessonToGoOnWith()?.number;
  assert.equal(next(), undefined);
  tab.work(SLUGS[3]).write(PATH, "mine");
  assert.deepEqual([tab.stageOf(SLUGS[3]), next()], ["begun", 3]);
  tab.work(SLUGS[3]).replace(PATH, "pass", "Before a reset");
  assert.deepEqual([tab.stageOf(SLUGS[3]), next()], [undefined, undefined]);
  tab.recordLesson(SLUGS[5]);
  assert.equal(next(), 5);
  for (const slug of SLUGS.slice(5, 7)) tab.recordFinished(slug);
  assert.equal(next(), 7);
  for (const slug of SLUGS.slice(7)) tab.recordFinished(slug);
  assert.equal(next(), 0);
  assert.equal(openTab(storageOf(RELEASED)).lessonToGoOnWith().number, 1);
});

test("a backup holds all of ours and nothing else, and restores under another prefix", async () => {
  const items = { ...RELEASED, "ply-by-ply:some-later-kind:x": "é ♞ \ud800" };
  const ours = Object.entries(items).filter(([key]) => key.startsWith("ply-by-ply:"));
  assert.ok(ours.length < Object.keys(items).length);
  for (const home of [HOME, "/"]) {
    const storage = new Storage();
    await restore(`\ufeff${backupOf(items).replaceAll("\n", "\r\n")}`, storage, home);
    const moved = ours.map(([key, text]) => [key.replace(HOME, home), text]);
    assert.deepEqual({ ...storage }, Object.fromEntries(moved));
  }
});

test("a restore changes nothing that is stored, brings all that differs, and does so once", async () => {
  const present = {
    [CODE]: code("newer"),
    [CHESS]: "my game",
    [`${CHESS}:aside:left-1-a`]: "a game that I left",
    [`ply-by-ply:finished:${SLUGS[0]}`]: '{"version":1,"time":1}',
    "ply-by-ply:some-later-kind:x": "mine",
  };
  const left = { [`${CHESS}:aside:left-2-b`]: "left elsewhere" };
  const backup = backupOf({ ...RELEASED, ...left, "ply-by-ply:some-later-kind:x": "theirs" });
  const storage = storageOf(present);
  await restore(backup, storage);
  const after = { ...storage };
  assert.deepEqual({ ...after, ...present }, after);
  const keyOf = (text) => Object.keys(after).find((key) => after[key] === text);
  for (const game of [RELEASED[CHESS], "left elsewhere"]) {
    assert.ok(keyOf(game).startsWith(`${CHESS}:aside:backup-`));
  }
  assert.ok(keyOf("theirs"));
  const earlier = openTab(storage).work().earlier();
  assert.ok(earlier.some(({ text }) => text === JSON.parse(RELEASED[CODE]).text));

  assert.deepEqual(await restore(backup, storage), { added: new Map(), aside: new Map() });
  assert.deepEqual({ ...storage }, after);
});

test("code takes the place of an untouched starter, unless the rest has no room", async () => {
  const backup = backupOf({ [CODE]: code("mine"), [CHESS]: "a game" });
  const [roomy, full] = [0, 1].map(() => storageOf({ [CODE]: code("pass") }));
  await restore(backup, roomy);
  assert.equal(roomy[CODE], code("mine"));
  full.fill();
  await assert.rejects(restore(backup, full), { name: "QuotaExceededError" });
  assert.deepEqual({ ...full }, { [CODE]: code("pass") });
});

test("a foreign, damaged or newer file is named as such, and nothing is stored", async () => {
  const good = backupOf(RELEASED);
  const changed = (fields) => JSON.stringify({ ...JSON.parse(good), ...fields });
  const files = {
    "mine.json is not a backup": ["", "null", "7", "1. e4 e5", "PK\x03\x04", RELEASED[CHESS]],
    "damaged or cut short": [
      good.slice(0, -9),
      ...[null, "x", { other: "x" }, { [CODE]: 1 }].map((items) => changed({ items })),
      changed({ site: 1 }),
    ],
    "newer version": [changed({ version: 2 })],
  };
  const storage = new Storage();
  for (const [message, texts] of Object.entries(files)) {
    for (const text of texts) await assert.rejects(restore(text, storage), new RegExp(message));
  }
  assert.deepEqual({ ...storage }, {});
});
