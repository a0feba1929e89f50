// <my-program>: shows a short program or an engine command, and what it prints on the reader's code.

import { html, LitElement, nothing } from "lit";
import { readSetup } from "../board/attributes.ts";
import type { GameBoard } from "../board/game-board.ts";
import { messageOf } from "../runtime/errors.ts";
import { Lease } from "../runtime/lease.ts";
import type { Variant } from "../runtime/source.ts";
import type { Exhibit } from "./plans.ts";

export class Program extends LitElement {
  static override properties = { printed: { state: true }, problem: { state: true } };

  declare private printed: string;
  declare private problem: string;
  private visit?: AbortController;
  private workers?: Lease;
  private running = false;
  /** Whether the board has moved on since the run under way began. */
  private stale = false;

  /** With a `board`, it runs again whenever that board's game changes. */
  constructor(
    private readonly code: Variant,
    private readonly exhibit: Exhibit,
    private readonly board?: GameBoard,
  ) {
    super();
    board?.addEventListener("change", () => this.run());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.visit = new AbortController();
    this.workers = new Lease(this.code, this.visit.signal);
    if (!this.board) this.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visit?.abort();
  }

  protected override createRenderRoot() {
    return this;
  }

  private request(): [string, object] {
    const { board, exhibit } = this;
    if (exhibit.command) return ["programs.command", { arguments: exhibit.command.split(" ") }];
    const { start = null, moves = [] } = board?.state ?? {};
    const game = board ? readSetup(board).game : null;
    return ["programs.python", { source: exhibit.python, game, start, moves }];
  }

  private async run(): Promise<void> {
    this.stale = this.running;
    if (this.running) return;
    this.running = true;
    this.problem = "";
    let printed = "";
    const onProgress = (text: unknown) => {
      printed += text;
      this.printed = printed;
    };
    try {
      await this.workers?.run(...this.request(), { onProgress });
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.printed = printed;
    this.running = false;
    this.requestUpdate();
    if (this.stale && !this.problem) this.run();
  }

  protected override render() {
    const { command, python } = this.exhibit;
    const printed = this.printed || (this.problem ? "" : "Running…");
    return html`
      <pre class="my-source" tabindex="0">${python ?? `$ python -m engine ${command}`}</pre>
      ${printed ? html`<pre class="my-printed" tabindex="0" aria-busy=${this.running}>${printed}</pre>` : nothing}
      ${this.problem ? html`<p class="fig-problem" role="alert">${this.problem}</p>` : nothing}`;
  }
}

customElements.define("my-program", Program);
