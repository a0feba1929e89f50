// <my-code>: runs a reader's edits behind a board or a figure, or in a match.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { problemLine } from "../figures/figure.ts";
import { messageOf } from "../runtime/errors.ts";
import type { Edits } from "../runtime/protocol.ts";
import { Widget } from "../widget/widget.ts";
import { Duel } from "./duel.ts";
import { type Plan, planFor } from "./plans.ts";
import { ReaderCode } from "./reader-code.ts";
import { buildStage } from "./stage.ts";

/** In a lesson a fault is something to mend at once, so it ends the match. */
const MATCH = { games: 20, seed: 0, budgetMs: 45_000, forfeits: false };

export class MyCode extends Widget {
  @property({ type: Number }) accessor lesson!: number;
  /** The reader's player, if it is not the lesson's usual one. */
  @property() accessor player: string | undefined;
  @property({ attribute: false }) accessor getEdits: (() => Edits | Promise<Edits>) | undefined;
  /** The address of a wheel that was built from what `getEdits` last gave, if there is one. */
  wheel?: string;
  @state() private accessor plan: Plan | undefined;
  @state() private accessor problem = "";
  /** What Stop interrupted. */
  @state() private accessor stopped = "";
  /** Whether the code has been edited since the run on show began. */
  @state() private accessor outdated = false;
  private code?: ReaderCode;
  private stage?: HTMLElement;
  private duel?: Duel;
  /** Goes up with each press, so that a slow start can tell that it is no longer wanted. */
  private presses = 0;

  constructor() {
    super();
    // The board is in use again, so "Stopped" is old news.
    this.addEventListener("change", () => {
      this.stopped = "";
    });
    // A button beside a failure tries again. After an edit, that must be with the new code.
    const retry = (event: Event) => {
      if (!this.outdated || !(event.target as Element).closest("[role=alert] button")) return;
      event.stopPropagation();
      this.play();
    };
    this.addEventListener("click", retry, { capture: true });
  }

  /** Put the code, as it is now, behind the lesson's board or figure. */
  play(): Promise<void> {
    return this.begin((code, plan) => {
      this.stage = buildStage(code, plan.show, this.player);
    });
  }

  match(): Promise<void> {
    const chosen = this.querySelector<HTMLSelectElement>(".my-controls select")?.value;
    return this.begin((code, { match }) => {
      if (!match) throw new Error("This lesson has no match.");
      const { game, referee, depth, nodes } = match;
      const [own, other] = [this.player ?? match.player, chosen ?? match.player];
      const bot = { name: `your ${own}`, player: own, depth, nodes, code };
      const opponent = () => ({ name: `the lesson's ${other}`, player: other, depth, nodes });
      this.duel = new Duel({ ...MATCH, game, referee, bot, opponent }, () => this.requestUpdate());
    });
  }

  /** Say that `getEdits` may have something new to give. */
  async edited(): Promise<void> {
    const { code } = this;
    if (!code) return;
    const edits = { ...(await this.getEdits?.()) };
    if (code !== this.code) return;
    const paths = Object.keys({ ...edits, ...code.edits });
    this.outdated = paths.some((path) => edits[path] !== code.edits[path]);
  }

  stop(): void {
    this.presses++;
    this.stopped = this.code?.stop() ?? "";
    this.duel?.stop();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.clear();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("lesson")) return;
    if (changed.get("lesson") !== undefined) this.clear();
    this.plan = undefined;
    const { lesson } = this;
    planFor(lesson).then(
      (plan) => {
        if (lesson === this.lesson) this.plan = plan;
      },
      () => {}, // A press tries again, and says what is wrong.
    );
  }

  private clear(): void {
    this.stage?.remove();
    this.stop();
    this.code = this.stage = this.duel = undefined;
    this.problem = this.stopped = "";
    this.outdated = false;
    this.requestUpdate();
  }

  private async begin(run: (code: ReaderCode, plan: Plan) => void): Promise<void> {
    const press = ++this.presses;
    try {
      const [plan, edits] = await Promise.all([
        this.plan ?? planFor(this.lesson),
        this.getEdits?.(),
      ]);
      if (press !== this.presses) return;
      this.clear();
      this.plan = plan;
      this.code = new ReaderCode(this.lesson, { ...edits }, this.wheel, () => this.requestUpdate());
      run(this.code, plan);
      await this.edited(); // They may have typed on while the plan was fetched.
    } catch (error) {
      this.problem = messageOf(error);
    }
    await this.updateComplete;
  }

  private get status(): string {
    if (this.stopped) return this.stopped;
    const at = this.code?.slowAt;
    return at ? `Still running, at ${at}.` : (this.duel?.progress ?? "");
  }

  private renderControls() {
    const match = this.plan?.match;
    const running = this.stage || this.duel?.state === "playing";
    const matchControls = html`
      <button type="button" @click=${() => this.match()}>Match</button>
      <label>against the lesson's
        <select>${match?.opponents.map((name) => html`<option>${name}</option>`)}</select>
      </label>`;
    return html`<div class="fig-controls my-controls">
      <button type="button" class="fig-primary" @click=${() => this.play()}>Play my code</button>
      ${match ? matchControls : nothing}
      ${running ? html`<button type="button" class="my-stop" @click=${() => this.stop()}>Stop</button>` : nothing}
    </div>`;
  }

  /** Which of the exercises the engine has really called, and what is compiled. */
  private renderCalls({ ran, same, source }: ReaderCode) {
    const labelOf = (key: string) => {
      if (ran.has(key)) return "Called";
      return same.has(key) ? "The same as ours, so compiled" : "Not called yet";
    };
    const lists = new Map<string, string[]>([["Called", []]]);
    for (const each of this.plan?.exercises ?? []) {
      const label = labelOf(`${each.file}:${each.function}`);
      lists.set(label, [...(lists.get(label) ?? []), each.function]);
    }
    lists.set("Not compiled, so slower", [...source]);
    return html`<p class="fig-legend my-calls">
      ${[...lists].map(([label, names]) =>
        names.length > 0 ? html`<span>${label}: ${names.join(", ")}</span> ` : nothing,
      )}
    </p>`;
  }

  private renderOutdated() {
    const [what, label, again] = this.duel
      ? ["This match is", "Match the new code", () => this.match()]
      : ["What you see below is", "Play the new code", () => this.play()];
    return html`<div class="fig-controls my-outdated">
      <span>${what} out of date: you have edited the code since.</span>
      <button type="button" @click=${again}>${label}</button>
    </div>`;
  }

  private renderRun(code: ReaderCode) {
    const files = Object.keys(code.edits).join(", ") || "no file differs from the lesson's";
    return html`<section class="my-run" aria-label="Your code">
      <div class="my-head" aria-live="polite">
        <div class="fig-heading">
          <strong>Running your ${this.outdated ? "old " : ""}code</strong> <span>${files}</span>
        </div>
        ${this.outdated ? this.renderOutdated() : nothing}
      </div>
      ${[...code.warnings].map(problemLine)}
      ${this.stage ?? this.duel?.render()}
      ${Object.keys(code.edits).length > 0 && !code.wheel ? this.renderCalls(code) : nothing}
      ${code.output ? html`<pre class="my-printed my-output" tabindex="0">${code.output}</pre>` : nothing}
    </section>`;
  }

  protected override render() {
    return html`${this.renderControls()}
      <p class="my-status" aria-live="polite">${this.status}</p>
      ${problemLine(this.problem)}
      ${this.code ? this.renderRun(this.code) : nothing}`;
  }
}

customElements.define("my-code", MyCode);
