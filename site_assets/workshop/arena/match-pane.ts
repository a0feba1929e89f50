// <arena-match>: the bot's match against one opponent, or with `gauntlet` against the ladder.

import { html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { problemLine } from "../../figures/figure.ts";
import { Duel, type Entrant } from "../../my-code/duel.ts";
import { Gauntlet, ratingText } from "../../my-code/ladder/gauntlet.ts";
import { fetchRungs, type Rung } from "../../my-code/ladder/rungs.ts";
import { ReaderCode } from "../../my-code/reader-code.ts";
import { LAST_LESSON } from "../../runtime/downloads.ts";
import { messageOf } from "../../runtime/errors.ts";
import { Widget } from "../../widget/widget.ts";
import { type Bot, entrantFor } from "./bot.ts";
import { faultLine, type Group, menu, type Option, plain, withPlaces } from "./fields.ts";
import "./games-pane.ts";
import { type Snapshot, sameCode, storedVersions, type Version } from "./versions.ts";

const LENGTHS = ["10", "20", "40", "100", "200", "400"];
const USUAL_OPPONENT = "Greedy";

export class MatchPane extends Widget {
  @property({ type: Boolean }) accessor gauntlet = false;
  @property({ attribute: false }) accessor now!: Snapshot;
  @property({ attribute: false }) accessor bot: Bot | undefined;
  /** Whose the bot is, for its name. */
  @property() accessor owner = "your";
  @property() accessor games = "40";
  @state() private accessor rungs: Rung[] = [];
  /** A rung's name or a version's key. */
  @state() private accessor picked = "";
  @state() private accessor problem = "";
  @state() private accessor duel: Duel | undefined;
  /** Start has been pressed, and the match has not begun: the ladder may still be on its way. */
  @state() private accessor wanted = false;
  private rungsOf = "";

  override connectedCallback(): void {
    super.connectedCallback();
    this.onLeaving(() => this.duel?.stop());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("now") && this.now.game !== this.rungsOf) this.loadRungs();
    if (this.wanted) this.begin();
  }

  private async loadRungs(): Promise<void> {
    const { game } = this.now;
    [this.rungsOf, this.rungs, this.problem, this.wanted] = [game, [], "", false];
    try {
      const rungs = await fetchRungs(game, this.leaving);
      if (game === this.rungsOf) this.rungs = rungs;
    } catch (error) {
      if (game !== this.rungsOf) return;
      this.problem = `The ladder could not be read: ${messageOf(error)}`;
      this.wanted = false;
    }
  }

  /** The pick if it is still there, or else the newest version, or else an easy rung. */
  private get opponent(): Version | Rung | undefined {
    const { versions } = storedVersions();
    return (
      versions.find(({ key }) => key === this.picked) ??
      this.rungs.find(({ name }) => name === this.picked) ??
      versions[0] ??
      this.rungs.find(({ name }) => name === USUAL_OPPONENT) ??
      this.rungs.at(-1)
    );
  }

  private codeOf({ lesson, files }: Snapshot): ReaderCode {
    return new ReaderCode(lesson, files, undefined, () => this.requestUpdate());
  }

  /** A version plays the bot that it was saved with, and gets the same limit as today's. */
  private entrantOf(version: Version, today: Bot): Entrant {
    const { player, evaluation } = version.game === this.now.game ? version : this.now;
    const bot = {
      ...today,
      player: { ...today.player, name: player },
      evaluation: evaluation || null,
    };
    return { ...entrantFor(bot, `“${version.name}”`), code: this.codeOf(version) };
  }

  private startOrStop(event: SubmitEvent): void {
    event.preventDefault();
    if (this.duel?.state === "playing") {
      this.duel.stop();
      return;
    }
    if (this.problem) this.loadRungs();
    this.wanted = !this.wanted;
  }

  private begin(): void {
    const { now, opponent, rungs } = this;
    if (!this.bot || !opponent || (this.gauntlet && rungs.length === 0)) return;
    this.wanted = false;
    const bot = { ...entrantFor(this.bot, this.owner), code: this.codeOf(now) };
    // New openings each time, so that a second match is more evidence and not the same again.
    const seed = Math.floor(Math.random() * 2 ** 31);
    const terms = { game: now.game, bot, games: Number(this.games), seed };
    const changed = () => this.requestUpdate();
    if (this.gauntlet) this.duel = new Gauntlet(terms, rungs, changed);
    else {
      const other = "key" in opponent ? this.entrantOf(opponent, this.bot) : opponent;
      const rest = { referee: LAST_LESSON, opponent: () => other, forfeits: true };
      this.duel = new Duel({ ...terms, ...rest }, changed);
    }
  }

  private renderOpponents() {
    const { opponent, rungs } = this;
    const saved = storedVersions().versions.map(({ key, name }): Option => [key, name]);
    const players = [...new Set(rungs.map(({ group }) => group))].map(
      (player): Group => [
        player,
        rungs
          .filter(({ group }) => group === player)
          .map(({ name, rating }) => [name, `${name} (${ratingText(rating)})`]),
      ],
    );
    const now = opponent && ("key" in opponent ? opponent.key : opponent.name);
    return menu("Opponent", [["Your versions", saved], ...players], now ?? "", (picked) => {
      this.picked = picked;
    });
  }

  private renderDuel(duel: Duel) {
    const { code } = duel.terms.bot;
    if (!code) return nothing;
    const old = !sameCode({ lesson: code.lesson, files: code.edits }, this.now);
    const forfeits = duel.results.filter(({ forfeit }) => forfeit);
    const forfeited = `Forfeits: ${forfeits.length}. The first: ${forfeits[0]?.reason}`;
    return html`${old ? html`<p class="my-status">These games are of your code before the latest edits.</p>` : nothing}
      ${[...code.warnings].map(faultLine)} ${duel.render()}
      ${forfeits.length > 0 ? html`<p class="fig-problem">${withPlaces(forfeited)}</p>` : nothing}
      ${keyed(duel, html`<arena-games .duel=${duel} .count=${duel.results.length}></arena-games>`)}
      ${code.output ? html`<pre class="arena-output" tabindex="0">${code.output}</pre>` : nothing}`;
  }

  protected override render() {
    const { duel, wanted } = this;
    const playing = duel?.state === "playing";
    const running = playing || wanted;
    const slowAt = playing && duel.terms.bot.code?.slowAt;
    const about = this.gauntlet
      ? "Finds your bot's place on the ladder. Each pair of games is against the rung that should tell most."
      : "Each opening is played twice, once from either side.";
    const status = wanted ? "Waiting for the ladder to download…" : (duel?.progress ?? about);
    const setGames = (games: string) => {
      this.games = games;
    };
    return html`<form class="fig-fields" @submit=${this.startOrStop}>
        ${this.gauntlet ? nothing : this.renderOpponents()}
        ${menu("Games", [["", plain(LENGTHS)]], this.games, setGames)}
        <span class="fig-controls"><button class="fig-primary" ?disabled=${!running && !this.bot}>${running ? "Stop" : "Start"}</button></span>
      </form>
      <p class="my-status" aria-live=${playing ? "off" : "polite"}
        >${slowAt ? withPlaces(`Still running, at ${slowAt}.`) : status}</p>
      ${problemLine(this.problem)} ${duel ? this.renderDuel(duel) : nothing}`;
  }
}

customElements.define("arena-match", MatchPane);
