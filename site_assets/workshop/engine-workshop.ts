// <engine-workshop>: an editor for the whole engine, beside the arena in which it plays.

import catalog from "course:catalog";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { CodePane } from "../editor/code-pane.ts";
import { saveWorkspace } from "../editor/download.ts";
import { fetchAsset, fetchLesson, fileName } from "../editor/lesson.ts";
import { renderEarlier, renderNotices } from "../editor/panels.ts";
import { lastExercise, recordExercise, stageOf } from "../editor/progress.ts";
import { LAST_LESSON, lessonEntry } from "../runtime/downloads.ts";
import { messageOf } from "../runtime/errors.ts";
import { askToPersist } from "../storage/persistence.ts";
import "../storage/work-backup.ts";
import { oncePerFrame } from "../widget/once-per-frame.ts";
import { saveFile } from "../widget/save-file.ts";
import { Widget } from "../widget/widget.ts";
import "./arena/workshop-arena.ts";
import { gatherAnswers } from "./answers.ts";
import { renderOutput, renderPathForm, renderPicker } from "./panels.ts";
import { type Files, inEngine, Project, SCRATCH, SLUG, sourcesIn } from "./project.ts";
import { Run } from "./run.ts";
import { styles } from "./styles.ts";
import { namedAfter, type Template, templates } from "./templates.ts";

type Panel = "new" | "rename" | "reset" | "answers" | "earlier" | "backup";

const RECENT_FILES = 6;
const WITHHELD =
  "Our answers to the latest lesson are withheld. They run unseen until you change their file, " +
  "which then needs yours: press Start from my answers.";

class EngineWorkshop extends Widget {
  @state() private accessor project: Project | undefined;
  @state() private accessor path = SCRATCH;
  @state() private accessor command = `python ${SCRATCH}`;
  @state() private accessor run: Run | undefined;
  @state() private accessor panel: Panel | undefined;
  @state() private accessor problem = "";
  private pane!: CodePane;
  private recent: string[] = [];
  /** What the arena was last given. It stays the same object until the engine is edited. */
  private edits: Files = {};
  /** The output whose end was last scrolled to. */
  private followed = "";
  private readonly redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.onLeaving(() => {
      this.run?.stop();
      this.pane?.view.destroy();
      this.project = undefined;
    });
    this.load();
  }

  private async attempt(action: () => unknown): Promise<void> {
    this.problem = "";
    try {
      await action();
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  private load(): Promise<void> {
    const signal = this.leaving;
    return this.attempt(async () => {
      const engine = sourcesIn(await fetchAsset(lessonEntry(LAST_LESSON).wheel));
      if (signal.aborted || this.project) return;
      const project = new Project(engine);
      this.pane = new CodePane({
        edited: (path, text) => {
          project.work.write(path, text);
          if (this.pane.view.hasFocus) askToPersist();
        },
        moved: () => {},
      });
      project.work.addEventListener("change", this.redraw, { signal });
      if (catalog.withheld !== null) project.work.notices.add(WITHHELD);
      this.project = project;
      const last = lastExercise(SLUG);
      this.command = last?.name ?? this.command;
      this.show(last && last.file in project.texts ? last.file : SCRATCH);
      this.followLink(project);
    });
  }

  /** A challenge's link names a file, any given one to copy it from, and a command to offer. */
  private followLink(project: Project): void {
    const link = new URLSearchParams(location.search);
    const [path, from] = [link.get("open"), link.get("from")];
    if (!path) return;
    history.replaceState(history.state, "", location.pathname);
    if (!Object.hasOwn(project.texts, path)) {
      if (from ? !Object.hasOwn(project.given, from) : inEngine(path)) {
        throw new Error(`This link is for ${from ?? path}, which the engine does not have.`);
      }
      project.create(path, namedAfter(path, (from && project.given[from]) || ""));
    }
    this.command = link.get("run") ?? this.command;
    this.open(path);
  }

  private show(path: string): void {
    [this.path, this.panel] = [path, undefined];
    if (!this.recent.includes(path)) this.recent = [...this.recent, path].slice(-RECENT_FILES);
    this.pane.show(path, this.project?.texts[path] ?? "");
  }

  /** Show a file and, if it is a script, offer to run it. */
  private open(path: string): void {
    this.problem = "";
    this.show(path);
    const isScript = !inEngine(path) && path.endsWith(".py");
    if (isScript && !this.command.includes(` ${path}`)) this.command = `python ${path}`;
  }

  private edit(path: string): void {
    this.open(path);
    this.pane.focus();
  }

  private goTo(path: string, line?: number): void {
    if (!this.project || !(path in this.project.texts)) {
      this.problem = `There is no longer a file called ${path}.`;
      return;
    }
    this.edit(path);
    if (line) this.pane.goToLine(line);
    this.querySelector(".ed-frame")?.scrollIntoView({ block: "nearest" });
  }

  private start(event: Event): void {
    event.preventDefault();
    if (!this.project) return;
    this.run?.stop();
    this.run = new Run(oncePerFrame(this.redraw));
    this.run.start(LAST_LESSON, this.project, this.command);
  }

  private stop(): void {
    this.run?.stop();
    this.querySelector<HTMLElement>(".ed-run")?.focus(); // Stop is about to be disabled.
  }

  private create(project: Project, path: string, { folder, text }: Template): void {
    if (folder && !(path === folder + fileName(path) && path.endsWith(".py"))) {
      throw new Error(`The engine finds it only at a path such as ${folder}my_own.py.`);
    }
    project.create(path, namedAfter(path, text));
    this.edit(path);
  }

  private async takeAnswers({ given, work }: Project): Promise<void> {
    const begun = catalog.lessons.filter(({ slug }) => stageOf(slug));
    const lessons = await Promise.all(begun.map(({ number }) => fetchLesson(number)));
    const { files, taken } = gatherAnswers(lessons, given);
    for (const [path, text] of Object.entries(files)) {
      work.replace(path, text, "Before your answers were taken");
    }
    const list = [...taken].map(([lesson, names]) => `lesson ${lesson}: ${names.join(", ")}`);
    work.notices.add(
      list.length > 0
        ? `Your answers were taken from ${list.join("; ")}. Every other exercise has ours.`
        : "This browser holds no answers to the lessons, so nothing has changed.",
    );
    this.redraw();
    this.edit(Object.keys(files)[0] ?? this.path);
  }

  protected override willUpdate(): void {
    if (!this.project) return;
    const { texts, engineEdits } = this.project;
    this.pane.show(this.path, texts[this.path] ?? ""); // Another tab may have changed it.
    this.recent = this.recent.filter((path) => path in texts || path === this.path);
    if (JSON.stringify(engineEdits) !== JSON.stringify(this.edits)) this.edits = engineEdits;
  }

  protected override updated(changes: Map<string, unknown>): void {
    const output = this.run?.output ?? "";
    const box = this.querySelector(".ws-output");
    if (output !== this.followed) box?.scrollTo(0, box.scrollHeight);
    this.followed = output;
    const moved = changes.has("path") || changes.has("command");
    if (this.project && moved) recordExercise(SLUG, this.path, this.command);
    if (changes.has("panel"))
      this.querySelector<HTMLElement>(".ws-panel > :is(select, input, button)")?.focus();
  }

  protected override render() {
    const { project } = this;
    const problem = this.problem
      ? html`<div class="ed-notice" role="alert">${this.problem}</div>`
      : nothing;
    if (!project) {
      const retry = html`${problem}<div class="ed-bar"><button @click=${this.load}>Try again</button></div>`;
      return html`<style>${styles}</style>
        <div class="ws-bench">${this.problem ? retry : html`<div class="ed-waiting">Opening the Workshop…</div>`}</div>`;
    }
    const shortcut = (event: KeyboardEvent) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.start(event);
    };
    const download = () =>
      this.attempt(() => saveWorkspace(LAST_LESSON, project.changed, "solution"));
    const isGiven = this.path in project.given;
    return html`<style>${styles}</style>
      <div class="ws-bench" @keydown=${shortcut}>
        <div class="ed-bar">
          ${renderPicker(project, this.path, (path) => this.open(path))}
          ${this.panelButton("new", "New file")} ${this.panelButton("rename", "Rename", isGiven)}
          ${this.panelButton("reset", isGiven ? "Reset" : "Delete", isGiven && !(this.path in project.changed))}
        </div>
        ${this.renderFilePanel(project)} ${problem} ${renderNotices(project.work, this.redraw)}
        <div class="ed-frame">
          <div class="ed-exercises" role="group" aria-label="Recent files">
            ${this.recent.map(
              (
                path,
              ) => html`<button aria-current=${path === this.path} @click=${() => this.open(path)}
                >${path.replace("engine/", "")}</button>`,
            )}
          </div>
          <div class="ed-code">${this.pane.view.dom}</div>
        </div>
        ${this.renderConsole(project)}
        <div class="ed-bar">
          ${this.panelButton("answers", "Start from my answers")}
          ${this.panelButton("earlier", "Earlier versions")}
          <button @click=${download}>Download my work</button>
          ${this.panelButton("backup", "Back up")}
          <span class="ed-where">Your work is kept only in this browser.</span>
        </div>
        ${this.renderWorkPanel(project)}
      </div>
      <workshop-arena
        .lesson=${LAST_LESSON}
        .files=${this.edits}
        @open-file=${({ detail }: CustomEvent) => this.goTo(detail.path, detail.line)}
        @restore-files=${({ detail }: CustomEvent) => this.restore(project, detail.files)}
      ></workshop-arena>`;
  }

  private restore(project: Project, files: Files): void {
    project.restore(files);
    if (!(this.path in project.texts)) this.show(Object.keys(files)[0] ?? SCRATCH);
  }

  private renderConsole({ texts }: Project) {
    const { run } = this;
    const type = (event: Event) => {
      this.command = (event.target as HTMLInputElement).value;
    };
    return html`<form class="ed-bar" @submit=${this.start}>
        <input aria-label="Command" .value=${live(this.command)} @input=${type} autocomplete="off" autocapitalize="off" spellcheck="false" />
        <button class="ed-run">Run</button>
        <button type="button" ?disabled=${!run?.active} @click=${this.stop}>Stop</button>
      </form>
      <div class="ed-bar">
        <span class="ed-status" role="status">${run?.status}</span>
        <span class="ed-keys">Ctrl or ⌘ + Enter runs. Esc, then Tab, leaves the code.</span>
      </div>
      ${run?.output ? renderOutput(run.output, texts, (path, line) => this.goTo(path, line)) : nothing}`;
  }

  private panelButton(panel: Panel, label: string, disabled = false) {
    const toggle = () => {
      [this.panel, this.problem] = [this.panel === panel ? undefined : panel, ""];
    };
    return html`<button aria-expanded=${this.panel === panel} ?disabled=${disabled} @click=${toggle}>${label}</button>`;
  }

  private confirm(question: string, verb: string, action: () => unknown) {
    return html`<div class="ed-notice ws-panel" role="alert">
      <span>${question}</span>
      <button @click=${() => this.attempt(action)}>${verb}</button>
      <button @click=${() => this.edit(this.path)}>Cancel</button>
    </div>`;
  }

  private renderFilePanel(project: Project) {
    const { path } = this;
    const cancel = () => this.edit(path);
    if (this.panel === "new") {
      const kinds = templates(path, project.texts[path] ?? "");
      const submit = (to: string, kind: Template) =>
        this.attempt(() => this.create(project, to, kind));
      return renderPathForm("Create", kinds[0]?.path ?? "", kinds, { submit, cancel });
    }
    if (this.panel === "rename") {
      const submit = (to: string) =>
        this.attempt(() => {
          project.rename(path, to);
          this.edit(to);
        });
      return renderPathForm("Rename the file", path, [], { submit, cancel });
    }
    if (this.panel !== "reset") return nothing;
    const isGiven = path in project.given;
    const question = isGiven ? `Put ${path} back as it was given?` : `Delete ${path}?`;
    const verb = isGiven ? "Reset the file" : "Delete the file";
    return this.confirm(`${question} Your code is kept under Earlier versions.`, verb, () => {
      project.reset(path, isGiven ? "Before a reset" : "Deleted");
      this.edit(isGiven ? path : (this.recent.findLast((each) => each !== path) ?? SCRATCH));
    });
  }

  private renderWorkPanel(project: Project) {
    if (this.panel === "backup") return html`<work-backup></work-backup>`;
    if (this.panel === "answers") {
      const question =
        "Put your answers to the lessons in place of ours? Any change that you have made here to " +
        "the same files is kept under Earlier versions.";
      return this.confirm(question, "Take my answers", () => this.takeAnswers(project));
    }
    if (this.panel !== "earlier") return nothing;
    return renderEarlier(project.work, {
      restore: ({ path, text }) => {
        project.work.replace(path, text, "Before a restore");
        this.goTo(path);
      },
      download: ({ path, text }) => saveFile(fileName(path), text),
    });
  }
}

customElements.define("engine-workshop", EngineWorkshop);
