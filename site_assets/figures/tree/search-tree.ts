// <search-tree>: a tree recorded from the real search, to step through or, if large, to open.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Lease } from "../../runtime/lease.ts";
import { LessonFigure } from "../lesson-figure.ts";
import { miniBoard } from "../mini-board.ts";
import { drawTree, GUTTER } from "./drawing.ts";
import { layOut } from "./layout.ts";
import { drawOutline, type Outline, tellOf } from "./outline.ts";
import {
  knowledgeAfter,
  type Step,
  sentence,
  stepsOf,
  type Tree,
  type TreeNode,
  type View,
} from "./walk.ts";

const STEP_MS = 1100;

/** The game whose position is the tree itself, and which has no board. */
const TOY_GAME = "tree";

const VIEWS: [View, string][] = [
  ["minimax", "First player's view"],
  ["negamax", "Mover's view"],
];

const ICONS = {
  start: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 4.5 17 6l-6 6 6 6-1.5 1.5L8 12z",
  forward: "M8.5 4.5 7 6l6 6-6 6 1.5 1.5L16 12z",
  end: "M17 5h2v14h-2zM5 5v14l11-7z",
};

class SearchTree extends LessonFigure {
  @property() accessor game = TOY_GAME;
  @property() accessor position = "";
  @property({ type: Number }) accessor depth = 2;
  @property() accessor search = "minimax";
  @property() accessor evaluation: string | undefined;
  @property() accessor view: View = "minimax";
  @state() accessor tree: Tree | undefined;
  @state() accessor step = 0;
  @state() accessor room = 0;
  @state() accessor timer: number | undefined;
  /** It takes the place of `tree` when that is too large to draw. */
  @state() accessor outline: Outline | undefined;
  @state() accessor searching: AbortController | undefined;
  #steps: Step[] = [];
  #deepened = false;
  #workers?: Lease;

  protected override async start(): Promise<void> {
    const measure = () => {
      this.room = this.getBoundingClientRect().width - GUTTER;
    };
    measure(); // A warm worker can answer before the observer first reports.
    const resizes = new ResizeObserver(measure);
    resizes.observe(this);
    this.onLeaving(() => {
      this.#pause();
      resizes.disconnect();
    });
    this.#workers = this.lease();
    await this.#record(this.position, this.depth);
  }

  /** Searches anew. If the engine refuses, the tree on show stays. */
  async #record(position: string, depth: number): Promise<void> {
    const { game, search, evaluation = null } = this;
    const request = { game, position: position || null, depth, search, evaluation };
    this.searching?.abort();
    const tree = await this.#workers?.ask<Tree>("figures.tree", request);
    if (!tree) return;
    if (!tree.root) return this.#recordOutline({ ...request, depth: tree.depth }, tree.sides);
    this.outline = undefined;
    this.#steps = stepsOf(tree.root);
    this.tree = tree;
    this.#deepened = tree.depth > depth;
    const field = this.querySelector<HTMLInputElement>("[name=depth]");
    if (field && this.#deepened) field.value = `${tree.depth}`;
    this.#goTo(0);
  }

  /** Searches one branch of a large tree, unless it is stopped or another is asked for first. */
  async #search(request: object): Promise<TreeNode | undefined> {
    this.searching?.abort();
    const mine = new AbortController();
    this.searching = mine;
    try {
      return await this.#workers?.run<TreeNode>("figures.branch", request, { signal: mine.signal });
    } catch (error) {
      if (!mine.signal.aborted) throw error;
      return undefined;
    } finally {
      if (this.searching === mine) this.searching = undefined;
    }
  }

  async #recordOutline(request: object, sides: Tree["sides"]): Promise<void> {
    const root = await this.#search(request);
    if (!root) return;
    this.#pause();
    this.#deepened = false;
    this.tree = undefined;
    this.outline = { request, sides, root, open: new Set(), path: [root] };
  }

  /** Shows the last node of `path`, and opens or closes it. */
  async #toggle(outline: Outline, path: TreeNode[], node: TreeNode): Promise<void> {
    outline.path = path;
    this.requestUpdate();
    if (node.nodes <= 1 || outline.open.delete(node)) return;
    if (node.children.length === 0) {
      const line = path.slice(1).map(({ move }) => move);
      const window = node.window ? [node.window.alpha.score, node.window.beta.score] : [];
      const found = await this.#search({ ...outline.request, line, window });
      if (!found) return;
      node.children = found.children;
    }
    outline.open.add(node);
    this.requestUpdate();
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    this.toggleAttribute("data-own", true);
    this.attempt(() =>
      this.#record(String(form.get("position")).trim(), Number(form.get("depth"))),
    );
  }

  get #last(): number {
    return Math.max(0, this.#steps.length - 1);
  }

  #goTo(step: number): void {
    this.#pause();
    this.step = Math.max(0, Math.min(step, this.#last));
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  #play(): void {
    this.#goTo(this.step === this.#last ? 0 : this.step + 1);
    this.timer = setInterval(() => {
      this.step = Math.min(this.step + 1, this.#last);
      if (this.step === this.#last) this.#pause();
    }, STEP_MS);
  }

  /** Keeps the current node in sight, in a tree too large for its frame. */
  protected override updated(changed: PropertyValues): void {
    const frame = this.querySelector(".tree-frame");
    const node = this.querySelector<HTMLElement>(".tree-node[data-current]");
    if (!frame || !node || !(changed.has("step") || changed.has("tree"))) return;
    frame.scrollTo(
      node.offsetLeft + (node.offsetWidth - frame.clientWidth) / 2,
      node.offsetTop + (node.offsetHeight - frame.clientHeight) / 2,
    );
  }

  #renderViews() {
    const renderView = ([view, name]: [View, string]) =>
      html`<button type="button" aria-pressed=${this.view === view} @click=${() => {
        this.view = view;
      }}>${name}</button>`;
    return html`<div class="fig-switch" role="group" aria-label="Whose scores">
      ${VIEWS.map(renderView)}
    </div>`;
  }

  #renderControls() {
    const button = (icon: keyof typeof ICONS, name: string, step: number) =>
      html`<button type="button" aria-label=${name} title=${name} @click=${() => this.#goTo(step)}
        aria-disabled=${step === this.step || step < 0 || step > this.#last}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
      </button>`;
    const playing = this.timer !== undefined;
    return html`<fieldset class="fig-controls" aria-label="Steps" ?disabled=${!this.tree}>
      ${button("start", "To the start", 0)} ${button("back", "Back", this.step - 1)}
      <button type="button" class="fig-primary"
        @click=${() => (playing ? this.#pause() : this.#play())}>${playing ? "Pause" : "Play"}</button>
      ${button("forward", "Forward", this.step + 1)} ${button("end", "To the end", this.#last)}
      <span class="tree-slider">
        <input type="range" aria-label="Step" min="0" max=${this.#last} .value=${live(`${this.step}`)}
          @input=${(event: Event) => this.#goTo(Number((event.target as HTMLInputElement).value))} />
        <span>${this.step} of ${this.#last}</span>
      </span>
    </fieldset>`;
  }

  #renderTree(tree: Tree, steps: Step[]) {
    const pick = (node: TreeNode) =>
      this.#goTo(
        this.#steps.findLastIndex((step) =>
          node.cut ? step.kind === "cut" && step.node.children.includes(node) : step.node === node,
        ),
      );
    return drawTree({ tree, layout: layOut(tree.root, this.room), view: this.view, steps, pick });
  }

  #renderCuts(steps: Step[]) {
    const known = [...knowledgeAfter(steps).keys()];
    const skipped = known.filter(({ cut }) => cut).length;
    return html`<span><i data-state="cut"></i> Cut</span>
      <span>≤ ≥ Only a bound</span>
      <strong class="tree-count">${known.length - skipped} visited, ${skipped} skipped</strong>`;
  }

  #renderForm() {
    return html`<form class="fig-fields" @submit=${this.#submit}>
      <label class="fig-wide">Position
        <input name="position" .value=${this.position} spellcheck="false" autocomplete="off" />
      </label>
      <label>Depth
        <input name="depth" type="number" min="1" max=${Math.max(12, this.tree?.depth ?? 0)} required
          .value=${`${this.depth}`} />
      </label>
      <button>Search</button>
    </form>
    ${this.#deepened ? html`<p role="status">Depth is now ${this.tree?.depth}, because only this tree's leaves have values.</p>` : nothing}`;
  }

  #stop(): void {
    this.searching?.abort();
    this.problem = "Stopped. A smaller depth takes less time.";
  }

  #renderStop() {
    return html`<div class="fig-controls tree-busy">${
      this.searching
        ? html`<span>Searching…</span>
          <button type="button" @click=${this.#stop}>Stop</button>`
        : nothing
    }</div>`;
  }

  #renderOutline(outline: Outline) {
    const toggle = (path: TreeNode[], node: TreeNode) =>
      this.attempt(() => this.#toggle(outline, path, node));
    const node = outline.path.at(-1) ?? outline.root;
    return html`${this.#renderViews()}
      <div class="tree-frame">${drawOutline(outline, this.view, toggle)}</div>
      <div class="fig-legend tree-legend">
        <span><i data-best></i> Best move</span>
        ${node.window ? html`<span>≤ ≥ Only a bound</span>` : nothing}
        <strong class="tree-count">${outline.root.nodes.toLocaleString("en")} visited</strong>
      </div>
      ${this.#renderStop()}
      <div class="tree-story">
        ${this.game === TOY_GAME ? nothing : miniBoard(this.game, node.picture)}
        <p aria-live="polite">${tellOf(outline, this.view)}</p>
      </div>`;
  }

  override render() {
    return html`${this.outline ? this.#renderOutline(this.outline) : this.#renderSteps()}
      ${this.#renderForm()} ${this.renderProblem()}`;
  }

  #renderSteps() {
    const { tree } = this;
    const steps = this.#steps.slice(0, this.step + 1);
    const node = steps.at(-1)?.node;
    const prunes = tree ? tree.root.window : this.search === "alphabeta";
    const board = () =>
      node ? miniBoard(this.game, node.picture) : html`<div class="fig-board"></div>`;
    const waiting = html`<p class="fig-waiting">${this.problem ? "" : "Loading the engine…"}</p>`;
    return html`${this.#renderViews()}
      <div class="tree-frame" tabindex="0" role="group" aria-label="The tree">
        ${tree ? this.#renderTree(tree, steps) : waiting}
      </div>
      <div class="fig-legend tree-legend">
        <span><i data-best></i> Best line so far</span>
        <span><i data-state="open"></i> Still searching</span>
        ${prunes ? this.#renderCuts(steps) : nothing}
      </div>
      ${this.searching ? this.#renderStop() : this.#renderControls()}
      <div class="tree-story">
        ${this.game === TOY_GAME ? nothing : board()}
        <p aria-live="polite">${tree ? sentence(steps, tree, this.view) : ""}</p>
      </div>`;
  }
}

customElements.define("search-tree", SearchTree);
