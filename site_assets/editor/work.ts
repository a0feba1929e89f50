// A reader's code for one lesson or for the Workshop, kept in localStorage so that none of it is ever lost.

import { PREFIX, parse, RESTORED, recordText, storedItems } from "../storage/records.ts";
import { type ExerciseFile, fileName } from "./lesson.ts";
import { recordFinished } from "./progress.ts";

/** Text that something else has taken the place of. */
export interface Earlier {
  key: string;
  path: string;
  text: string;
  reason: string;
  time: number;
}

/** The files that a reader is given. */
export interface Given {
  slug: string;
  files: Pick<ExerciseFile, "path" | "starter">[];
  /** Whether they can add others. Such a file's starter is empty, and so is a deleted one. */
  canGrow?: boolean;
}

interface Draft {
  path: string;
  starter: string;
  key: string;
  text: string;
  saved: boolean;
  /** Whether the text was written in this tab. Another tab's may then not simply replace it. */
  own: boolean;
  /** What storage held when this tab last looked. Anything else there is another tab's. */
  seen: string | null;
}

function newStarterNotice(path: string): string {
  return (
    `The starter of ${fileName(path)} has changed since you worked on it. Your code is as you left it. ` +
    "If it no longer fits the tests, Reset gives you the new starter and keeps a copy of yours."
  );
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
  private readonly codePrefix: string;
  private readonly earlierPrefix: string;

  static of(lesson: Given): Work {
    const work = Work.opened.get(lesson.slug) ?? new Work(lesson);
    Work.opened.set(lesson.slug, work);
    return work;
  }

  private constructor(private readonly lesson: Given) {
    super();
    this.earlierPrefix = `${PREFIX}earlier:${lesson.slug}:`;
    this.codePrefix = `${PREFIX}code:${lesson.slug}:`;
    for (const { path, starter } of lesson.files) this.add(path, starter);
    this.sync(true);
    addEventListener("storage", () => this.sync());
    addEventListener("pageshow", () => this.sync());
    addEventListener(RESTORED, () => this.sync(true));
    addEventListener("beforeunload", (event) => {
      const unsaved = [...this.drafts.values()].some(({ saved }) => !saved);
      if (unsaved || this.unwritten.length > 0) event.preventDefault();
    });
  }

  /** Every file, by path. */
  get texts(): Record<string, string> {
    return Object.fromEntries([...this.drafts].map(([path, { text }]) => [path, text]));
  }

  write(path: string, text: string): void {
    const draft = this.draftOf(path);
    if (!draft || draft.text === text) return;
    Object.assign(draft, { text, saved: false, own: true });
    this.sync();
  }

  /** Write `text`, and keep what it replaces among the earlier versions. */
  replace(path: string, text: string, reason: string): void {
    const draft = this.draftOf(path);
    if (!draft || draft.text === text) return;
    if (draft.text !== draft.starter) this.keep(path, draft.text, reason);
    this.notices.delete(newStarterNotice(path));
    this.write(path, text);
  }

  finish(): void {
    this.attempt(() => recordFinished(this.lesson.slug));
  }

  /** The newest first. */
  earlier(): Earlier[] {
    const found = [...this.unwritten];
    try {
      for (const [key, raw] of storedItems(this.earlierPrefix)) {
        const record = parse(raw, "path", "text", "reason");
        if (record) found.push({ ...record, key, time: Number(record.time) || 0 });
      }
    } catch {
      // Storage is blocked, which `trouble` says already.
    }
    return found.sort((a, b) => b.time - a.time);
  }

  private add(path: string, starter: string): Draft {
    const key = this.codePrefix + path;
    const draft = { path, starter, key, text: starter, saved: true, own: false, seen: null };
    this.drafts.set(path, draft);
    return draft;
  }

  private draftOf(path: string): Draft | undefined {
    return this.drafts.get(path) ?? (this.lesson.canGrow ? this.add(path, "") : undefined);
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
      for (const key of this.lesson.canGrow ? storedItems(this.codePrefix).keys() : []) {
        const path = key.slice(this.codePrefix.length);
        if (!this.drafts.has(path)) this.read(this.add(path, ""), true);
      }
      for (const draft of this.drafts.values()) this.read(draft, opening);
      // These go first: if there is no room for them, nothing is written over their originals.
      for (const { key, ...record } of [...this.unwritten]) {
        localStorage.setItem(key, recordText(record));
        this.unwritten.shift();
      }
      for (const draft of this.drafts.values()) {
        if (draft.saved) continue;
        const raw = recordText({ text: draft.text, starter: draft.starter });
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
    } else if (opening && draft.saved && draft.text === draft.starter) {
      if (stored.text === stored.starter) return;
      Object.assign(draft, { text: stored.text, own: false });
      if (stored.starter !== draft.starter) this.notices.add(newStarterNotice(draft.path));
    } else if (stored.text !== draft.text && draft.saved) {
      if (draft.own && draft.text !== draft.starter) {
        this.keep(draft.path, draft.text, "Before a change in another tab");
      }
      Object.assign(draft, { text: stored.text, own: false });
      this.notices.add(
        `${name} was changed in another tab, and you now see that version. ` +
          "Anything that you wrote in this tab is kept under Earlier versions.",
      );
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
