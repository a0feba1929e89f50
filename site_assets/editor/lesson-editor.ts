// <lesson-editor lesson="5">: a lesson's exercises, to write, test and play in the page.

import catalog from "course:catalog";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { Widget } from "../widget/widget.ts";
import "../my-code/my-code.ts";
import type { MyCode } from "../my-code/my-code.ts";
import { messageOf } from "../runtime/errors.ts";
import { askToPersist } from "../storage/persistence.ts";
import "../storage/work-backup.ts";
import { saveFile } from "../widget/save-file.ts";
import { CodePane } from "./code-pane.ts";
import { saveWorkspace } from "./download.ts";
import { type Exercise, fetchLesson, fileName, type Lesson } from "./lesson.ts";
import { markProgress } from "./marks.ts";
import { findFunction, quoteFunction } from "./outline.ts";
import { renderEarlier, renderNotices, renderTabs } from "./panels.ts";
import { lastExercise, recordExercise, recordLesson, stageOf } from "./progress.ts";
import { renderResults, summary } from "./results.ts";
import "./solution-diff.ts";
import type { Place } from "./test-run.ts";
import { Tester } from "./tester.ts";
import { Work } from "./work.ts";

type Panel = "solution" | "reset" | "earlier" | "backup";

/** All that exists only while the element is in a page and has its lesson. */
interface OpenLesson {
  lesson: Lesson;
  work: Work;
  pane: CodePane;
  tester: Tester;
}

class LessonEditor extends Widget {
  @state() private accessor opened: OpenLesson | undefined;
  @state() private accessor exercise!: Exercise;
  @state() private accessor panel: Panel | undefined;
  @state() private accessor problem: string | undefined;
  private readonly getEdits = () => this.opened?.work.texts ?? {};
  private readonly redraw = () => this.requestUpdate();

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.runTests();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.dispatchEvent(new Event("editor-open"));
    this.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.opened?.tester.dispose();
    this.opened?.pane.view.destroy();
    this.opened = undefined;
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    this.problem = undefined;
    await action().catch((error) => {
      this.problem = messageOf(error);
    });
  }

  private open(): Promise<void> {
    const signal = this.leaving;
    return this.attempt(async () => {
      const lesson = await fetchLesson(Number(this.getAttribute("lesson")));
      const last = lastExercise(lesson.slug);
      const first =
        lesson.exercises.find(({ file, name }) => file === last?.file && name === last.name) ??
        lesson.exercises[0];
      if (signal.aborted || this.opened || !first) return;
      const work = Work.of(lesson);
      const tester = new Tester(lesson, this.redraw);
      const pane = new CodePane({
        edited: (path, text) => {
          work.write(path, text);
          this.problem = undefined;
          if (!pane.view.hasFocus) return;
          tester.warm();
          this.bookmark();
          askToPersist();
        },
        moved: (path, position) => this.follow(path, position),
      });
      let stage = stageOf(lesson.slug);
      const changed = () => {
        const before = stage;
        stage = stageOf(lesson.slug);
        if (stage !== before) markProgress();
        this.querySelector<MyCode>("my-code")?.edited();
        this.redraw();
      };
      work.addEventListener("change", changed, { signal });
      // A figure that runs this code has buttons for the lines at which it failed.
      const show = (event: Event) => {
        const place: Place = (event as CustomEvent).detail;
        if (!(place.path in work.texts)) return;
        this.scrollIntoView();
        this.goTo(place);
      };
      document.addEventListener("open-file", show, { signal });
      this.opened = { lesson, work, pane, tester };
      this.choose(first);
      await this.updateComplete;
      pane.goToFunction(first.name);
      this.linkTasks(lesson, signal);
    });
  }

  /** The page's own boxes of task and hints, in the order of the exercises. */
  private get tasks(): HTMLElement[] {
    return [...document.querySelectorAll<HTMLElement>(".ply-exercise")];
  }

  private linkTasks(lesson: Lesson, signal: AbortSignal): void {
    lesson.exercises.forEach((exercise, index) => {
      const button = document.createElement("button");
      Object.assign(button, { className: "ed-open", textContent: "Open in the editor" });
      button.onclick = () => {
        this.scrollIntoView();
        this.jump(exercise);
      };
      this.tasks[index]?.firstElementChild?.append(button);
      signal.addEventListener("abort", () => button.remove());
    });
  }

  private showTask(index: number): void {
    this.tasks[index]?.scrollIntoView();
    this.tasks[index]?.querySelector("button")?.focus();
  }

  private choose(exercise: Exercise): void {
    // Having seen one solution is no wish to see the next.
    if (exercise !== this.exercise) this.panel = undefined;
    this.exercise = exercise;
    this.showFile();
  }

  /** Note where the reader is at work, for their next visit. */
  private bookmark(): void {
    if (!this.opened) return;
    const { slug } = this.opened.lesson;
    recordLesson(slug);
    recordExercise(slug, this.exercise.file, this.exercise.name);
  }

  private showFile(): void {
    const { file } = this.exercise;
    this.opened?.pane.show(file, this.opened.work.texts[file] ?? "");
  }

  private jump(exercise: Exercise): void {
    this.choose(exercise);
    this.bookmark();
    const found = this.opened?.pane.goToFunction(exercise.name);
    this.problem = found ? undefined : `${exercise.file} no longer defines ${exercise.name}.`;
    this.opened?.pane.focus();
  }

  /** Make the exercise under the cursor the present one. */
  private follow(path: string, position: number): void {
    const here = this.opened?.lesson.exercises.find(({ file, name }) => {
      const span = file === path && findFunction(this.getEdits()[path] ?? "", name);
      return span && span.from <= position && position <= span.to;
    });
    if (!here || here === this.exercise) return;
    [this.exercise, this.panel] = [here, undefined];
    this.bookmark();
  }

  private openFile(path: string): void {
    const exercise = this.opened?.lesson.exercises.find(({ file }) => file === path);
    if (!exercise || path === this.exercise.file) return;
    this.choose(exercise);
    this.bookmark();
    this.opened?.pane.goToFunction(exercise.name);
  }

  private goTo({ path, line }: Place): void {
    this.openFile(path);
    this.opened?.pane.focus();
    this.opened?.pane.goToLine(line);
  }

  private async runTests(): Promise<void> {
    if (!this.opened) return;
    const { tester, work } = this.opened;
    if ((await tester.test(work.texts)).allPassed) work.finish();
    await this.updateComplete;
    const first = this.querySelector<HTMLElement>('[data-state="failed"], [data-state="stopped"]');
    this.querySelector(".ed-results")?.scrollTo({ top: first?.offsetTop ?? 0 });
  }

  private stopTests(): void {
    this.opened?.tester.stop();
    this.querySelector<HTMLElement>(".ed-run")?.focus(); // Stop is about to be disabled.
  }

  private replace(path: string, text: string, reason: string): void {
    this.opened?.work.replace(path, text, reason);
    this.opened?.pane.show(path, text, true);
    this.openFile(path);
    this.panel = undefined;
    this.jump(this.exercise);
  }

  protected override willUpdate(): void {
    if (this.opened) this.showFile(); // Another tab may have changed it.
  }

  protected override render() {
    const problem = this.problem
      ? html`<div class="ed-notice" role="alert">${this.problem}</div>`
      : nothing;
    if (!this.opened) {
      return this.problem
        ? html`${problem}<div class="ed-bar"><button @click=${this.open}>Try again</button></div>`
        : html`<div class="ed-waiting">Opening the editor…</div>`;
    }
    const { lesson, work, pane, tester } = this.opened;
    const { run } = tester;
    const { texts } = work;
    const edited = lesson.files.some(({ path }) => run?.texts[path] !== texts[path]);
    const download = () => this.attempt(() => saveWorkspace(lesson.number, work.texts));
    return html`
      <div class="ed-frame">
        ${renderTabs(lesson, this.exercise.file, (path) => this.openFile(path))}
        ${this.renderExercises(lesson)}
        <div class="ed-code" role="tabpanel" aria-label=${this.exercise.file}>${pane.view.dom}</div>
      </div>
      <div class="ed-bar">
        <button class="ed-run" @click=${this.runTests}>Run tests</button>
        <button ?disabled=${!run?.active} @click=${this.stopTests}>Stop</button>
        <span class="ed-status ${run?.allPassed && !edited ? "is-good" : ""}" role="status"
          >${summary(run, edited)}</span
        >
        <span class="ed-keys" ?hidden=${!!run}>Ctrl or ⌘ + Enter runs. Esc, then Tab, leaves the code.</span>
      </div>
      ${renderNotices(work, this.redraw)}
      ${renderResults(run, { goTo: (place) => this.goTo(place), redraw: this.redraw })}
      <div class="ed-bar ed-tools">
        ${lesson.number === catalog.withheld ? nothing : this.panelButton("solution", "Compare with the solution")}
        ${this.panelButton("reset", "Reset")} ${this.panelButton("earlier", "Earlier versions")}
        <button @click=${download}>Download my work</button>
        ${this.panelButton("backup", "Back up")}
        <span class="ed-where">Your work is kept only in this browser.</span>
      </div>
      ${problem} ${this.renderPanel(this.opened)}
      <my-code .lesson=${lesson.number} .getEdits=${this.getEdits}></my-code>
    `;
  }

  private renderExercises({ exercises }: Lesson) {
    const present = exercises.indexOf(this.exercise);
    return html`<div class="ed-exercises" role="group" aria-label="Exercises">
      ${exercises.map(
        (each, index) =>
          html`<button aria-current=${index === present} @click=${() => this.jump(each)}>
            <b>${index + 1}</b> ${each.name}
          </button>`,
      )}
      <button class="ed-task" @click=${() => this.showTask(present)}>Task and hints ↑</button>
    </div>`;
  }

  private panelButton(panel: Panel, label: string) {
    const toggle = () => {
      this.panel = this.panel === panel ? undefined : panel;
    };
    return html`<button aria-expanded=${this.panel === panel} @click=${toggle}>${label}</button>`;
  }

  private renderPanel({ lesson, work, pane }: OpenLesson) {
    const { file: path, name } = this.exercise;
    const file = lesson.files.find((each) => each.path === path);
    if (!this.panel || !file) return nothing;
    if (this.panel === "backup") return html`<work-backup></work-backup>`;
    if (this.panel === "earlier") {
      return renderEarlier(work, {
        restore: (old) => this.replace(old.path, old.text, "Before a restore"),
        download: (old) => saveFile(fileName(old.path), old.text),
      });
    }
    if (this.panel === "solution") {
      const yours = quoteFunction(work.texts[path] ?? "", name) ?? "";
      const ours = quoteFunction(file.solution, name);
      return html`<solution-diff .yours=${yours} .ours=${ours}></solution-diff>`;
    }
    const cancel = () => {
      this.panel = undefined;
      pane.focus();
    };
    return html`<div class="ed-notice" role="alert">
      <span>Put the starter back in ${fileName(path)}? Your code is kept under Earlier versions.</span>
      <button @click=${() => this.replace(path, file.starter, "Before a reset")}>Reset the file</button>
      <button @click=${cancel}>Keep my code</button>
    </div>`;
  }
}

customElements.define("lesson-editor", LessonEditor);
