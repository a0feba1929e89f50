// <rung-gauntlet>: the Workshop's gauntlet, for the player in a lesson's editor or for ours.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Limit } from "../board/model/limits.ts";
import { limitName } from "../board/model/roster.ts";
import { fetchLesson } from "../editor/lesson.ts";
import { BLANK } from "../editor/outline.ts";
import { Work } from "../editor/work.ts";
import type { Bot } from "./arena/bot.ts";
import { menu, type Option } from "./arena/fields.ts";
import "./arena/match-pane.ts";
import { LessonFigure } from "../figures/lesson-figure.ts";
import { styles } from "./arena/styles.ts";
import type { Snapshot } from "./arena/versions.ts";

const OWNERS: Option[] = [
  ["your", "Yours, from the editor"],
  ["our", "Our answer"],
];
const BUDGETS = [200, 1000, 5000, 25_000];

const limitOf = (value: number): Limit => ({ kind: "nodes", value });

class RungGauntlet extends LessonFigure {
  @property() accessor game = "chess";
  @property() accessor player = "mine";
  @property({ type: Number }) accessor nodes = 5000;
  /** The editor's own, so it is never behind. */
  @state() private accessor work: Work | undefined;
  @state() private accessor owner = "our";

  protected override async start(): Promise<void> {
    const work = Work.of(await fetchLesson(this.lesson));
    work.addEventListener("change", () => this.requestUpdate(), { signal: this.leaving });
    this.work = work;
    if (!this.isBlank) this.owner = "your";
  }

  private get isBlank(): boolean {
    return Object.values(this.work?.texts ?? {}).some((text) => BLANK.test(text));
  }

  private renderMenus() {
    const budgets = BUDGETS.map((nodes): Option => [`${nodes}`, limitName(limitOf(nodes))]);
    return html`<div class="fig-fields">
      ${menu("Engine", [["", OWNERS]], this.owner, (owner) => {
        this.owner = owner;
      })}
      ${menu("Each move", [["", budgets]], `${this.nodes}`, (nodes) => {
        this.nodes = Number(nodes);
      })}
    </div>`;
  }

  protected override render() {
    const { lesson, game, player, owner, work } = this;
    if (!work) return this.renderProblem();
    const isOurs = owner === "our";
    const now: Snapshot = { lesson, game, player, evaluation: "", files: isOurs ? {} : work.texts };
    const bot: Bot = {
      player: { name: player, file: "", hasDepth: true, hasClock: true },
      evaluation: null,
      limit: limitOf(this.nodes),
    };
    const pane = html`<arena-match gauntlet games="20" .owner=${owner} .now=${now} .bot=${bot}></arena-match>`;
    const unwritten = html`<p class="my-status">An exercise in the editor is still blank, so your engine will forfeit.</p>`;
    return html`<style>${styles}</style>
      ${this.renderMenus()} ${keyed(owner, pane)} ${!isOurs && this.isBlank ? unwritten : nothing}`;
  }
}

customElements.define("rung-gauntlet", RungGauntlet);
