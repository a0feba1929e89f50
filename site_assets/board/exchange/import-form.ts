// The form that takes a game in. It hands the bytes to the engine, and reads none of them itself.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { playerTags } from "../model/headers.ts";
import type { GameRecord } from "../model/line.ts";
import type { Arrival } from "./dialogs.ts";
import { Form } from "./form.ts";
import "./game-chooser.ts";
import type { Listing } from "./game-chooser.ts";

/** The engine's own limit, checked here so that a larger file is never read. */
const MAX_BYTES = 20_000_000;
/** So little needs no worker of its own, which would take a second or two to start. */
const QUICK_BYTES = 30_000;
/** More than this makes a text field crawl, so it is treated as a file. */
const FIELD_CHARACTERS = 300_000;
/** Real games fill the limit with far fewer. Any later one can still be opened by its number. */
const LISTED_GAMES = 100_000;

interface Source {
  name: string;
  bytes: number;
  /** In base64. */
  data: string;
}

function base64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("the browser could not read it"));
    reader.readAsDataURL(new Blob([blob]));
  });
}

export class ImportForm extends Form {
  /** The step under way, for the reader to see. */
  @state() private accessor doing = "";
  /** A file of several games. */
  @state() private accessor many: { source: Source; listing: Listing } | undefined;
  private text = "";
  private job?: AbortController;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancel();
    this.refusal = "";
  }

  take(arrival: Arrival): void {
    const isText = typeof arrival === "string";
    if (isText && arrival.length <= FIELD_CHARACTERS) this.text = arrival;
    const [name, blob] = isText ? ["The text", new Blob([arrival])] : [arrival.name, arrival];
    this.many = undefined;
    this.run(`${name} could not be imported`, async (signal) => {
      if (blob.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1e6} MB`);
      this.doing = `Reading ${isText ? "the text" : name}…`;
      const source = { name, bytes: blob.size, data: await base64(blob) };
      const range = { count: LISTED_GAMES };
      const listing = await this.ask<Listing>("records.list_games", source, range, signal);
      if (listing.total > 1) this.many = { source, listing };
      else await this.open(source, 1, signal);
    });
  }

  private async open(source: Source, number: number, signal: AbortSignal): Promise<void> {
    this.doing = "Playing through the moves…";
    const record = await this.ask<GameRecord>("records.read", source, { number }, signal);
    await this.load(record);
  }

  private async ask<T>(method: string, source: Source, more: object, signal: AbortSignal) {
    const { engine, setup } = this.session;
    const args = { game: setup.game, data: source.data, ...more };
    signal.throwIfAborted();
    const answer = await (source.bytes <= QUICK_BYTES
      ? engine.workers.ask<T>(method, args)
      : engine.workers.run<T>(method, args, { signal }));
    signal.throwIfAborted();
    return answer;
  }

  private async run(lead: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.refusal = "";
    this.job = new AbortController();
    const { signal } = this.job;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.refuse(error, lead);
    }
    if (!signal.aborted) this.doing = "";
  }

  private cancel(): void {
    this.job?.abort();
    this.doing = "";
  }

  /** A control that has just gone takes the focus with it. */
  protected override updated(): void {
    if (!this.isConnected || document.activeElement !== document.body) return;
    this.focusFirst();
    if (document.activeElement === document.body) this.querySelector("button")?.focus();
  }

  private renderProgress() {
    const progress = html`
      <div class="exchange-progress">
        <label>${this.doing}<progress></progress></label>
        <button type="button" @click=${this.cancel}>Cancel</button>
      </div>`;
    return html`<div aria-live="polite">${this.doing ? progress : nothing}</div>`;
  }

  private renderChooser(source: Source, listing: Listing) {
    const pick = (number: number) =>
      this.run(`Game ${number} could not be imported`, (signal) =>
        this.open(source, number, signal),
      );
    const back = () => {
      this.cancel();
      this.refusal = "";
      this.many = undefined;
    };
    return html`
      <p>${source.name} holds ${listing.total.toLocaleString("en")} games. Choose one.</p>
      <game-chooser .listing=${listing} .tags=${playerTags(this.session.setup.view)} .onPick=${pick}></game-chooser>
      ${this.renderProgress()} ${this.renderRefusal()}
      <div class="exchange-actions">
        <button type="button" @click=${back}>Import something else</button>
      </div>`;
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const arrival = text.length > FIELD_CHARACTERS ? text : event.clipboardData?.files[0];
    if (!arrival || (text && arrival !== text)) return;
    event.preventDefault();
    this.take(arrival);
  }

  private onFile(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) this.take(input.files[0]);
    input.value = ""; // So that the same file, once put right, can be chosen again.
  }

  protected override render() {
    if (this.many) return this.renderChooser(this.many.source, this.many.listing);
    const onInput = (event: Event) => {
      this.text = (event.target as HTMLTextAreaElement).value;
    };
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.take(this.text);
    };
    const browse = () => this.querySelector<HTMLElement>("[type=file]")?.click();
    return html`
      <label>Paste a game or a position
        <textarea rows="9" data-first autocapitalize="off" spellcheck="false" .value=${live(this.text)}
          @input=${onInput} @keydown=${onKey} @paste=${this.onPaste}></textarea>
      </label>
      <p class="exchange-hint">You can also drop a file of up to ${MAX_BYTES / 1e6} MB here, or on the board.</p>
      ${this.renderProgress()} ${this.renderRefusal()}
      <div class="exchange-actions">
        <input type="file" hidden @change=${this.onFile} />
        <button type="button" @click=${browse}>Choose a file</button>
        <button type="button" class="is-main" @click=${() => this.take(this.text)}>Import text</button>
      </div>`;
  }
}

customElements.define("exchange-import", ImportForm);
