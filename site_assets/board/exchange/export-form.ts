// The forms that take a game out: in each way that the engine writes it, and as a link.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { saveFile } from "../../widget/save-file.ts";
import { exportedHeaders } from "../model/credits.ts";
import { playerTags } from "../model/headers.ts";
import type { GameRecord } from "../model/line.ts";
import { SIDES } from "../model/seats.ts";
import { linkTo } from "../storage/links.ts";
import { copyButton } from "./copy-button.ts";
import { Form } from "./form.ts";

interface Written {
  name: string;
  extension: string;
  text: string;
}

export class ExportForm extends Form {
  @state() private accessor forms: Written[] = [];
  @state() private accessor chosen = 0;
  /** The game as it stood when the form opened: the computer may play on behind it. */
  private record!: GameRecord;
  private position = "";
  private headers: Record<string, string> = {};
  /** The same, before the reader typed any name. */
  private firstHeaders: Record<string, string> = {};

  override connectedCallback(): void {
    super.connectedCallback();
    this.record = this.session.record;
    this.position = this.session.position;
    this.headers = exportedHeaders(this.session, today().replaceAll("-", "."));
    this.firstHeaders = { ...this.headers };
    this.write();
  }

  private async write(): Promise<void> {
    const { start, moves, comments } = this.record;
    const question = {
      game: this.session.setup.game,
      start,
      moves,
      comments,
      headers: this.headers,
    };
    const position = { name: "This position", extension: "txt", text: this.position };
    try {
      const forms = await this.session.engine.workers.ask<Written[]>("records.write", question);
      // The engine writes where the game ends, and the reader may have stepped back from there.
      const shown = forms.some(({ text }) => text.replace(/;?\s*$/, "") === position.text);
      this.forms = shown ? forms : [...forms, position];
      this.refusal = "";
    } catch (error) {
      this.forms = [position];
      this.refuse(error, "The game could not be written");
    }
  }

  private renderName(side: string, tag: string) {
    const onInput = (event: Event) => {
      this.headers[tag] = (event.target as HTMLInputElement).value.trim() || "?";
      this.write();
    };
    const name = this.firstHeaders[tag];
    return html`<label>${side}<input autocomplete="off" value=${name ?? nothing} @input=${onInput} /></label>`;
  }

  private renderChoice({ name }: Written, index: number) {
    const choose = () => {
      this.chosen = index;
    };
    return html`<label>
      <input type="radio" name="exchange-form" .checked=${index === this.chosen} @change=${choose} />
      <span>${name}</span>
    </label>`;
  }

  protected override render() {
    const { game, view } = this.session.setup;
    const form = this.forms[this.chosen] ?? this.forms[0];
    const download = () =>
      form && saveFile(`${game}-${today()}.${form.extension}`, form.text.replace(/\n?$/, "\n"));
    return html`
      <div class="exchange-pair">${SIDES.map((side) => this.renderName(view.sides[side], playerTags(view)[side]))}</div>
      <div class="exchange-choices" role="radiogroup" aria-label="Format">
        ${this.forms.map((each, index) => this.renderChoice(each, index))}
      </div>
      <textarea readonly rows="10" aria-label="Exported text" .value=${form?.text ?? ""}></textarea>
      ${this.renderRefusal()}
      <div class="exchange-actions">
        ${form ? copyButton() : nothing}
        <button type="button" class="is-main" ?disabled=${!form} @click=${download}>Download</button>
      </div>`;
  }
}

function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** Shown when the link could not go straight to the clipboard. */
export class LinkForm extends Form {
  protected override render() {
    const link = linkTo(this.session.setup.game, this.session.record);
    return html`
      <label>Whoever opens this address sees the game as it stands
        <textarea readonly rows="4" data-first .value=${link}></textarea>
      </label>
      <div class="exchange-actions">${copyButton()}</div>`;
  }
}

customElements.define("exchange-export", ExportForm);
customElements.define("exchange-link", LinkForm);
