// CPython children: one for the bridge on each lesson's engine, and one for the oracles.

import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { engines, LAST_LESSON, python, ROOT } from "./course.js";

const children = new Map();

after(() => {
  for (const { child } of children.values()) child.kill();
});

/** Send a line to the child that runs `script` on this import path, and return its answer. */
async function ask(script, path, request) {
  const key = [script, ...path].join();
  if (!children.has(key)) {
    const child = spawn(python, ["-P", join(ROOT, "tests/node/harness", script)], {
      env: { ...process.env, PYTHONPATH: path.join(delimiter) },
      stdio: ["pipe", "pipe", "inherit"],
    });
    children.set(key, { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() });
  }
  const { child, lines } = children.get(key);
  child.stdin.write(`${JSON.stringify(request)}\n`);
  const { value, done } = await lines.next();
  if (done) throw new Error(`${script} has ended`);
  return JSON.parse(value);
}

const ended = new Map();

/** Run a call in a worker's own bridge. Returns its progress reports and its answer, as JSON. */
export function callBridge(lesson, worker, method, params) {
  const path = [engines[lesson], join(ROOT, "site_assets/python")];
  const request = { worker, method, params, ended: ended.get(lesson)?.splice(0) ?? [] };
  return ask("serve_bridge.py", path, request);
}

/** Free a worker's tables, with the next call to its lesson. */
export function endBridge(lesson, worker) {
  ended.set(lesson, [...(ended.get(lesson) ?? []), worker]);
}

/** What the bridge answers with no page in between. */
export async function askBridge(method, params, lesson = LAST_LESSON) {
  const { answer } = await callBridge(lesson, "test", method, JSON.stringify(params));
  const { value, error } = JSON.parse(answer);
  if (error) throw new Error(error);
  return value;
}

/** The `position` after some moves, its `legal` moves in order, and whether the game is `over`. */
export function oracle(game, start, moves) {
  return ask("serve_oracles.py", [ROOT], [game, start, moves]);
}
