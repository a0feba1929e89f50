// The Workshop's files: adding, renaming and deleting them, and taking the lessons' answers.

import assert from "node:assert/strict";
import { File } from "node:buffer";
import { test } from "node:test";
import { runScript, SITE } from "./harness/script.js";
import { Storage } from "./harness/storage.js";

const [GIVEN, MINE] = ["engine/rng.py", "engine/players/mine.py"];

function openTab(storage = new Storage()) {
  const window = new EventTarget();
  const site = runScript({
    localStorage: storage,
    location: new URL(SITE),
    customElements: { define() {} },
    addEventListener: window.addEventListener.bind(window),
  });
  const project = new site.Project({ [GIVEN]: "given" });
  const kept = () => project.work.earlier().map(({ text }) => text);
  return { ...site, project, kept, hear: () => window.dispatchEvent(new Event("storage")) };
}

test("another tab follows a new file, its renaming and its deletion, and the text is kept", () => {
  const storage = new Storage();
  const [ours, theirs] = [openTab(storage), openTab(storage)];
  const seen = () => theirs.hear() && theirs.project.changed;
  ours.project.create(MINE, "one");
  assert.deepEqual(seen(), { [MINE]: "one" });
  ours.project.rename(MINE, "trial.py");
  assert.deepEqual(seen(), { "trial.py": "one" });
  assert.deepEqual(theirs.project.engineEdits, {});
  ours.project.work.write("trial.py", "two");
  ours.project.reset("trial.py", "Deleted");
  assert.deepEqual(seen(), {});
  assert.deepEqual(openTab(storage).kept().sort(), ["one", "two"]);
});

test("a path that is taken, reserved or no path is refused, and nothing moves", () => {
  const { project } = openTab();
  project.create(MINE, "one");
  for (const path of [GIVEN, "engine/RNG.py", "engine/__init__.py", "../a.py", "a:b.py", ""]) {
    assert.throws(() => project.rename(MINE, path), /already|own use|not a path/);
  }
  assert.deepEqual(project.changed, { [MINE]: "one" });
});

test("a restored version replaces the engine's changes, keeps them, and leaves the scripts", () => {
  const { project, kept } = openTab();
  project.create(MINE, "mine");
  project.create("trial.py", "script");
  project.work.write(GIVEN, "newer");
  project.restore({ [GIVEN]: "older" });
  assert.deepEqual(project.changed, { [GIVEN]: "older", "trial.py": "script" });
  assert.deepEqual(kept().sort(), ["mine", "newer"]);
});

test("a backup carries added files to another browser", async () => {
  const [from, to] = [openTab(), openTab()];
  from.project.create(MINE, "mine");
  to.restore(await to.readBackup(new File([from.backupText("/")], "mine.json"), "/"));
  to.hear();
  assert.deepEqual(to.project.changed, { [MINE]: "mine" });
});

test("with the storage full, a rename loses the text neither here nor in the storage", () => {
  const storage = new Storage();
  const { project } = openTab(storage);
  project.create(MINE, "mine");
  const value = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  Object.defineProperty(storage, "setItem", { value });
  project.rename(MINE, "trial.py");
  assert.equal(project.work.trouble, "full");
  assert.deepEqual(project.changed, { "trial.py": "mine" });
  assert.deepEqual(openTab(storage).project.changed, { [MINE]: "mine" });
});

const BLANK = 'raise NotImplementedError("Write it")';
const module = (f, g) => `def f():\n    ${f}\n\n\nclass A:\n    def g(self):\n        ${g}\n`;
const OURS = module("return 1", "return 2");

function answersFrom(text, finished) {
  const { Work, gatherAnswers } = openTab();
  const exercises = ["f", "A.g"].map((name) => ({ file: GIVEN, name }));
  const files = [{ path: GIVEN, starter: module(BLANK, BLANK), solution: OURS }];
  const lesson = { number: 2, slug: "02-any", exercises, files };
  Work.of(lesson).write(GIVEN, text);
  const answers = gatherAnswers([lesson], { [GIVEN]: finished });
  return [answers.files[GIVEN], answers.taken.get(2)];
}

test("answers are taken with all of their file, and a blank keeps ours", () => {
  const text = `# Mine\n${module("return 10", BLANK)}`;
  assert.deepEqual(answersFrom(text, OURS), [`# Mine\n${module("return 10", "return 2")}`, ["f"]]);
  assert.deepEqual(answersFrom(`# Mine\n${module(BLANK, BLANK)}`, OURS), [undefined, undefined]);
});

test("a file that later lessons change keeps those changes, and gains an answer's helpers", () => {
  const later = "\n    def key(self):\n        return 3\n";
  const [method, helper] = [
    "\n    def h(self):\n        return k()\n",
    "\n\ndef k():\n    return 4\n",
  ];
  const text = `import math\n${module(BLANK, "return self.h()")}${method}${helper}`;
  const wanted = `import math\n\n\n${module("return 1", "return self.h()")}${method}${later}${helper}`;
  assert.deepEqual(answersFrom(text, OURS + later), [wanted, ["A.g"]]);
});
