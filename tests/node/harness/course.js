// What test_node.py has prepared: the catalog, the Python to run, and each lesson's engine.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

if (!process.env.PLY_COURSE) throw new Error("Run these tests with `pytest tests/node`.");

export const { python, engines, catalog } = JSON.parse(readFileSync(process.env.PLY_COURSE));
export const LAST_LESSON = catalog.lessons.at(-1).number;
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
