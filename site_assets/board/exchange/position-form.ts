// The form that sets up a position: as text, and on a board if the game's view can compose one.

import catalog from "course:catalog";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Composer, Draft } from "../../views/composer.ts";
import type { Side } from "../../views/index.ts";
import { copyButton } from "./copy-button.ts";
import { Form } from "./form.ts";
import "./position-editor.ts";

export class PositionForm extends Form {
  @state() private accessor text = "";
  @state() private accessor flipped!: boolean;
  private composer?: Composer;
  /** The last text that could be drawn. */
  private draft: Draft | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    const { position, setup, state } = this.session;
    this.text = position;
    this.flipped = setup.view.rotates && (state.choices.side === 1) !== state.flipped;
  }

  /** Nothing is drawn before the composer is here, so that the form does not jump. */
  protected override async scheduleUpdate(): Promise<void> {
    // If it cannot be downloaded, the text alone will do.
    if (!this.hasUpdated)
      this.composer = await this.session.setup.view.composer?.().catch(() => undefined);
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.draft = this.composer?.read(this.text) ?? this.draft;
  }

  private setText(text: string): void {
    this.text = text;
    this.refusal = "";
  }

  private edit(changes: Partial<Draft>): void {
    if (!this.composer || !this.draft) return;
    this.draft = { ...this.draft, ...changes };
    this.setText(this.composer.write(this.draft));
  }

  private onSubmit(event: Event): void {
    event.preventDefault();
    this.load({ start: this.text.trim(), moves: [] }).catch((error) => this.refuse(error));
  }

  private renderTurn({ turn }: Draft) {
    const choice = (name: string, side: number) => html`<label>
      <input type="radio" name="exchange-turn" .checked=${live(side === turn)}
        @change=${() => this.edit({ turn: side as Side })} />
      <span>${name} to move</span>
    </label>`;
    return html`<div class="exchange-choices" role="radiogroup" aria-label="Side to move">
      ${this.session.setup.view.sides.map(choice)}
    </div>`;
  }

  private renderTicks({ options: offered }: Composer, { options }: Draft) {
    if (!offered) return nothing;
    const toggled = (key: string) =>
      options.includes(key) ? options.filter((each) => each !== key) : [...options, key];
    const box = ([key, name]: [string, string]) => html`<label>
      <input type="checkbox" .checked=${live(options.includes(key))}
        @change=${() => this.edit({ options: toggled(key) })} />${name}
    </label>`;
    return html`<fieldset class="exchange-options">
      <legend>${offered.title}</legend>${Object.entries(offered.names).map(box)}
    </fieldset>`;
  }

  private renderShortcuts({ empty }: Composer, { marks }: Draft) {
    const { setup, record } = this.session;
    const start = (!setup.dealt && catalog.starts[setup.game]) || record.start;
    const clear = () => empty && this.edit({ marks: marks.map(() => empty), options: [] });
    const flip = () => {
      this.flipped = !this.flipped;
    };
    return html`<div class="exchange-shortcuts">
      <button type="button" @click=${() => this.setText(start)}>Start position</button>
      ${empty ? html`<button type="button" @click=${clear}>Clear</button>` : nothing}
      ${setup.view.rotates ? html`<button type="button" @click=${flip}>Flip</button>` : nothing}
    </div>`;
  }

  private renderText() {
    const onInput = (event: Event) => this.setText((event.target as HTMLTextAreaElement).value);
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Enter" && !event.shiftKey) this.onSubmit(event);
    };
    return html`<label class="exchange-position">Position (${this.session.setup.view.positionName})
      <textarea rows="3" data-first autocapitalize="off" spellcheck="false"
        .value=${live(this.text)} @input=${onInput} @keydown=${onKey}></textarea>
    </label>`;
  }

  protected override render() {
    const { composer, draft } = this;
    const editor =
      composer &&
      draft &&
      html`<position-editor
        data-game=${this.session.setup.game} .composer=${composer} .marks=${draft.marks}
        .flipped=${this.flipped} .onEdit=${(marks: string[]) => this.edit({ marks })}
      ></position-editor>`;
    const controls =
      composer && draft
        ? [
            this.renderShortcuts(composer, draft),
            this.renderTurn(draft),
            this.renderTicks(composer, draft),
          ]
        : nothing;
    return html`
      ${editor ?? nothing}
      <form @submit=${this.onSubmit}>
        ${controls} ${this.renderText()} ${this.renderRefusal()}
        <div class="exchange-actions">${copyButton()}<button class="is-main">Apply</button></div>
      </form>`;
  }
}

customElements.define("exchange-position", PositionForm);
