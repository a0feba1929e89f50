// A reader's code for one lesson, kept in localStorage so that none of it is ever lost.

import { type ExerciseFile, fileName, type Lesson } from "./lesson.ts";
import { recordFinished } from "./progress.ts";

const VERSION = 1;

/** Text that something else has taken the place of. */
export interface Earlier {
  key: string;
  path: string;
  text: string;
  reason: string;
  time: number;
}

interface Draft extends ExerciseFile {
  key: string;
  text: string;
  saved: boolean;
  /** What storage held when this tab last looked. Anything else there is another tab's. */
  seen: string | null;
}

/** A stored record, if it is of our version and has these fields as text. */
function parse<Field extends string>(raw: string | null, ...fields: Field[]) {
  try {
    const record = JSON.parse(raw ?? "");
    const whole = record.version === VERSION && fields.every((f) => typeof record[f] === "string");
    return whole ? (record as Record<Field, string> & { time?: unknown }) : undefined;
  } catch {
    return undefined;
  }
}

/** Sends `change` when a text, a notice or the state of storage changes. */
export class Work extends EventTarget {
  /** They outlive their editors, so code that storage refused survives a visit to another page. */
  private static readonly opened = new Map<string, Work>();

  readonly notices = new Set<string>();
  /** Why the last write failed, if it did. */
  trouble?: "full" | "blocked";
  private readonly drafts = new Map<string, Draft>();
  private readonly unwritten: Earlier[] = [];
  private readonly earlierPrefix: string;

  static of(lesson: Lesson): Work {
    const work = Work.opened.get(lesson.slug) ?? new Work(lesson);
    Work.opened.set(lesson.slug, work);
    return work;
  }

  private constructor(private readonly lesson: Lesson) {
    super();
    this.earlierPrefix = `ply-by-ply:earlier:${lesson.slug}:`;
    for (const file of lesson.files) {
      const key = `ply-by-ply:code:${lesson.slug}:${file.path}`;
      this.drafts.set(file.path, { ...file, key, text: file.starter, saved: true, seen: null });
    }
    this.sync(true);
    addEventListener("storage", () => this.sync());
    addEventListener("pageshow", () => this.sync());
    addEventListener("beforeunload", (event) => {
      if ([...this.drafts.values()].some(({ saved }) => !saved)) event.preventDefault();
    });
  }

  /** Every exercise file, by path. */
  get texts(): Record<string, string> {
    return Object.fromEntries([...this.drafts].map(([path, { text }]) => [path, text]));
  }

  write(path: string, text: string): void {
    const draft = this.drafts.get(path);
    if (!draft || draft.text === text) return;
    Object.assign(draft, { text, saved: false });
    this.sync();
  }

  /** Write `text`, and keep what it replaces among the earlier versions. */
  replace(path: string, text: string, reason: string): void {
    const draft = this.drafts.get(path);
    if (!draft || draft.text === text) return;
    if (draft.text !== draft.starter) this.keep(path, draft.text, reason);
    this.write(path, text);
  }

  finish(): void {
    this.attempt(() => recordFinished(this.lesson.slug));
  }

  /** The newest first. */
  earlier(): Earlier[] {
    const found = [...this.unwritten];
    try {
      for (const key of Object.keys(localStorage)) {
        if (!key.startsWith(this.earlierPrefix)) continue;
        const record = parse(localStorage.getItem(key), "path", "text", "reason");
        if (record) found.push({ ...record, key, time: Number(record.time) || 0 });
      }
    } catch {
      // Storage is blocked, which `trouble` says already.
    }
    return found.sort((a, b) => b.time - a.time);
  }

  private keep(path: string, text: string, reason: string): void {
    if (this.earlier().some((each) => each.path === path && each.text === text)) return;
    const time = Date.now();
    const key = `${this.earlierPrefix}${time}-${Math.random().toString(36).slice(2, 8)}`;
    this.unwritten.push({ key, path, text, reason, time });
  }

  /** Take in what others have stored, and then store what is new here. */
  private sync(opening = false): void {
    this.attempt(() => {
      for (const draft of this.drafts.values()) this.read(draft, opening);
      // These go first: if there is no room for them, nothing is written over their originals.
      for (const { key, ...record } of [...this.unwritten]) {
        localStorage.setItem(key, JSON.stringify({ version: VERSION, ...record }));
        this.unwritten.shift();
      }
      for (const draft of this.drafts.values()) {
        if (draft.saved) continue;
        const raw = JSON.stringify({ version: VERSION, text: draft.text, starter: draft.starter });
        localStorage.setItem(draft.key, raw);
        Object.assign(draft, { seen: raw, saved: true });
      }
      this.trouble = undefined;
    });
  }

  private read(draft: Draft, opening: boolean): void {
    const raw = localStorage.getItem(draft.key);
    if (raw === draft.seen) return;
    draft.seen = raw;
    if (raw === null) return;
    const name = fileName(draft.path);
    const stored = parse(raw, "text", "starter");
    if (!stored) {
      this.keep(draft.path, raw, "Could not be read");
      // An open tab does not write back: a tab with a newer site would be fighting it.
      if (opening) draft.saved = false;
      this.notices.add(
        `What was saved for ${name} is damaged, or comes from a newer version of this site. ` +
          "It is kept under Earlier versions.",
      );
    } else if (opening) {
      if (stored.text === stored.starter) return;
      draft.text = stored.text;
      if (stored.starter === draft.starter) return;
      this.notices.add(
        `The starter of ${name} has changed since you worked on it. Your code is as you left it. ` +
          "If it no longer fits the tests, Reset gives you the new starter and keeps a copy of yours.",
      );
    } else if (stored.text !== draft.text && draft.saved) {
      draft.text = stored.text;
      this.notices.add(`${name} was changed in another tab, and you now see that version.`);
    } else if (stored.text !== draft.text) {
      this.keep(draft.path, stored.text, "From another tab");
      this.notices.add(
        `${name} was also changed in another tab. That version is kept under Earlier versions.`,
      );
    }
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.dispatchEvent(new Event("change"));
  }
}
