// <workshop-arena>: where the reader picks their bot, plays it, and puts it to the test.

import catalog from "course:catalog";
import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { GameBoard } from "../../board/game-board.ts";
import { limitName } from "../../board/model/roster.ts";
import { ReaderCode } from "../../my-code/reader-code.ts";
import { LAST_LESSON, lessonEntry } from "../../runtime/downloads.ts";
import { messageOf } from "../../runtime/errors.ts";
import { Lease } from "../../runtime/lease.ts";
import type { Edits } from "../../runtime/protocol.ts";
import { type Variant, variants } from "../../runtime/source.ts";
import { PREFIX, parse, RESTORED, recordText } from "../../storage/records.ts";
import { capitalised } from "../../widget/text.ts";
import { Widget } from "../../widget/widget.ts";
import {
  type Bot,
  botFor,
  type Listed,
  limitsFor,
  ownAndOthers,
  type Picks,
  type Roster,
} from "./bot.ts";
import { newBoard, seat } from "./bot-board.ts";
import { faultLine, type Group, menu, type Option, plain, withPlaces } from "./fields.ts";
import { styles } from "./styles.ts";
import "./match-pane.ts";
import { type Snapshot, sameCode } from "./versions.ts";
import "./versions-pane.ts";

const PANES = ["Play", "Match", "Gauntlet", "Versions"] as const;
type Pane = (typeof PANES)[number];
const PICKS = `${PREFIX}place:arena`;

function storedPicks(): Picks {
  try {
    const fields = Object.entries(parse(localStorage.getItem(PICKS)) ?? {});
    return Object.fromEntries(fields.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

export class WorkshopArena extends Widget {
  @property({ type: Number }) accessor lesson: number | undefined;
  /** Every file that differs from the lesson's. */
  @property({ attribute: false }) accessor files: Edits = {};
  @state() private accessor picks = storedPicks();
  @state() private accessor pane: Pane = "Play";
  @state() private accessor roster: Roster | undefined;
  @state() private accessor problem = "";
  /** A pane is made when it is first opened, and then goes on out of sight. */
  private readonly opened = new Set<Pane>(["Play"]);
  /** The code behind the board, and the game that its players were listed for. */
  private code?: ReaderCode;
  private listedFor = "";
  private listing?: AbortController;
  private board?: GameBoard;
  private readonly stage = document.createElement("div");
  private readonly latest: Variant = { spawn: (role) => (this.code as ReaderCode).spawn(role) };

  constructor() {
    super();
    variants.set(this.stage, this.latest);
    // New code takes new workers, so they start when the reader turns this way, not at each key.
    for (const type of ["pointermove", "pointerdown", "focusin"]) {
      this.addEventListener(type, () => this.catchUp(), { capture: true });
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ["storage", RESTORED]) {
      addEventListener(type, () => this.requestUpdate(), { signal: this.leaving });
    }
    this.onLeaving(() => this.code?.stop());
  }

  private get games(): string[] {
    const lessons = catalog.lessons.filter(({ number }) => number <= (this.lesson ?? 0));
    return [...new Set(lessons.flatMap(({ boards }) => boards.map(({ game }) => game)))];
  }

  private get game(): string {
    return this.games.find((game) => game === this.picks.game) ?? this.games[0] ?? "";
  }

  private get bot(): Bot | undefined {
    const picks = this.picks.game === this.game ? this.picks : {};
    return this.roster && botFor(picks, this.roster, this.files);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const edited = changed.has("files") && this.matches(":focus-within");
    if (edited || changed.has("lesson") || changed.has("picks")) this.catchUp();
  }

  /** Put the code as it is now behind the board, and list its players. */
  private async catchUp(): Promise<void> {
    const { lesson, files, game, code } = this;
    if (lesson === undefined) return;
    const fresh = code && sameCode({ lesson: code.lesson, files: code.edits }, { lesson, files });
    if (fresh && game === this.listedFor) return;
    if (game !== this.listedFor || lesson !== code?.lesson) {
      this.board?.remove();
      this.board = this.roster = undefined;
    }
    this.listing?.abort();
    const listing = new AbortController();
    [this.listing, this.listedFor, this.problem] = [listing, game, ""];
    code?.stop();
    this.code = new ReaderCode(lesson, files, undefined, () => this.requestUpdate());
    this.requestUpdate();
    try {
      const lease = new Lease(this.latest, AbortSignal.any([listing.signal, this.leaving]));
      // The board's own worker for the rules starts meanwhile.
      if (this.board) lease.ask("games.replay", { game }).catch(() => {});
      const roster = await lease.run<Roster>("arena.roster", { game });
      // While a file is broken the bot stays as it was, so that no other takes over its game.
      const player = roster.problems.length > 0 ? this.bot?.player.name : undefined;
      this.roster = roster;
      if (player && player !== this.bot?.player.name) this.pick({ player });
      await this.seatBot();
    } catch (error) {
      if (!listing.signal.aborted) this.problem = messageOf(error);
    }
  }

  private async seatBot(): Promise<void> {
    const { bot, game, lesson } = this;
    if (!bot || lesson === undefined) return;
    if (!this.board) {
      this.board = this.stage.appendChild(newBoard(game, lesson, bot));
      this.board.session?.addEventListener("update", () => this.requestUpdate());
    }
    await seat(this.board, bot);
  }

  private pick(changes: Picks): void {
    const { game, picks } = this;
    const kept = picks.game === game && !changes.game ? picks : { game };
    this.picks = { ...kept, ...changes };
    try {
      localStorage.setItem(PICKS, recordText(this.picks));
    } catch {
      // The picks then last as long as the page.
    }
    if (!changes.game) this.seatBot();
  }

  private retry(): void {
    this.code?.stop();
    this.listedFor = "";
    this.catchUp();
  }

  private renderBot({ player, evaluation, limit }: Bot, { players, evaluations }: Roster) {
    const groups = (listed: Listed[], picked: string | null): Group[] => {
      const [own, others] = ownAndOthers(listed, this.files).map((some) =>
        some.map((it) => it.name),
      );
      const gone = picked && !listed.some(({ name }) => name === picked);
      return [
        ["Not found", plain(gone ? [picked] : [])],
        ["Yours", plain(own ?? [])],
        ["The course's", plain(others ?? [])],
      ];
    };
    const judges: Group[] = [["", [["", "its own"]]], ...groups(evaluations, evaluation)];
    const limits = plain(limit ? limitsFor(player).map(limitName) : ["none"]);
    return html`
      ${menu("Your bot", groups(players, player.name), player.name, (player) => this.pick({ player }))}
      ${menu("Evaluation", judges, evaluation ?? "", (evaluation) => this.pick({ evaluation }))}
      ${menu("Limit", [["", limits]], limit ? limitName(limit) : "none", (limit) => this.pick({ limit }))}`;
  }

  private renderPlay() {
    const { code, roster, problem } = this;
    const slow = code?.slowAt ? `Still running, at ${code.slowAt}.` : "";
    const failure = this.board?.session?.failure;
    const status = slow || (roster || problem ? "" : "Starting your engine…");
    const fault = failure?.includes(", line ") ? failure : "";
    return html`<div class="arena-stop">
        <span class="fig-controls"><button type="button" @click=${() => code?.stop()}>Stop the bot</button></span>
        <span class="my-status" aria-live="polite">${withPlaces(status || fault)}</span>
      </div>
      ${this.stage}
      ${code?.output ? html`<pre class="arena-output" tabindex="0">${code.output}</pre>` : nothing}`;
  }

  private renderPane(pane: Pane) {
    if (pane === "Play") return this.renderPlay();
    const { lesson = 0, files, game, bot } = this;
    const [player, evaluation] = [bot?.player.name ?? "", bot?.evaluation ?? ""];
    const now: Snapshot = { lesson, files, game, player, evaluation };
    if (pane === "Versions") return html`<arena-versions .now=${now}></arena-versions>`;
    return html`<arena-match .gauntlet=${pane === "Gauntlet"} .now=${now} .bot=${bot}></arena-match>`;
  }

  protected override render() {
    const { bot, roster, problem, code } = this;
    const games = this.games.map((game): Option => [game, capitalised(game)]);
    const faults = new Set(
      [problem || [], roster?.problems ?? [], [...(code?.warnings ?? [])]].flat(),
    );
    const tab = (pane: Pane) =>
      html`<button type="button" aria-pressed=${pane === this.pane} @click=${() => {
        this.opened.add(pane);
        this.pane = pane;
      }}>${pane}</button>`;
    const panes = lessonEntry(LAST_LESSON).referee ? PANES : (["Play", "Versions"] as const);
    const retry = html`<div class="fig-controls"><button type="button" @click=${this.retry}>Try again</button></div>`;
    return html`<style>${styles}</style>
      <div class="fig-fields arena-bot">
        ${menu("Game", [["", games]], this.game, (game) => this.pick({ game }))}
        ${bot && roster ? this.renderBot(bot, roster) : nothing}
      </div>
      ${[...faults].map(faultLine)} ${problem ? retry : nothing}
      <div class="fig-switch arena-tabs" role="group" aria-label="What to do with your bot">${panes.map(tab)}</div>
      ${PANES.map((pane) =>
        this.opened.has(pane)
          ? html`<div class="arena-pane" ?hidden=${pane !== this.pane}>${this.renderPane(pane)}</div>`
          : nothing,
      )}`;
  }
}

customElements.define("workshop-arena", WorkshopArena);
