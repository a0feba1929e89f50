// Shows the reader's progress in the navigation and on the home page. Every page loads this.

import { assetUrl } from "../runtime/downloads.ts";
import { RESTORED } from "../storage/records.ts";
import { lessonToGoOnWith, recordLesson, stageOf } from "./progress.ts";

function slugIn({ pathname }: { pathname: string }): string | undefined {
  return pathname.match(/\/lessons\/([^/]+)\/(index\.html)?$/)?.[1];
}

function markLinks(): void {
  const links = ".md-nav--primary a.md-nav__link, .ply-syllabus li > a:first-child";
  for (const link of document.querySelectorAll<HTMLAnchorElement>(links)) {
    const slug = link.hash ? undefined : slugIn(link);
    if (!slug) continue;
    const stage = stageOf(slug);
    // On a phone, Material shows a label in place of the link to the present page.
    for (const each of [link, link.parentElement?.querySelector(":scope > label")]) {
      each?.querySelector(".ply-finished, .ply-begun")?.remove();
      if (!each || !stage) continue;
      const mark = Object.assign(document.createElement("span"), {
        className: `ply-${stage}`,
        role: "img",
        ariaLabel: stage,
        title: stage,
        textContent: stage === "finished" ? "✓" : "",
      });
      each.insertBefore(mark, each.querySelector(".md-nav__icon"));
    }
  }
}

function offerToGoOn(): void {
  const button = document.querySelector<HTMLAnchorElement>("a.ply-start");
  const lesson = button && lessonToGoOnWith();
  if (!button || !lesson) return;
  const section = stageOf(lesson.slug) === "begun" ? "#build-it" : "";
  button.href = assetUrl(`../lessons/${lesson.slug}/${section}`);
  button.textContent = `Go on with lesson ${String(lesson.number).padStart(2, "0")}`;
}

export function markProgress(): void {
  markLinks();
  offerToGoOn();
}

function arrive(): void {
  const slug = slugIn(location);
  if (slug) recordLesson(slug);
  markProgress();
}

export function showProgress(): void {
  for (const type of ["storage", "pageshow", RESTORED]) addEventListener(type, markProgress);
  // Material announces each page that instant navigation swaps in.
  (window as { document$?: { subscribe(next: () => void): void } }).document$?.subscribe(arrive);
  arrive();
}
