// <my-program>: shows a short program or an engine command, and what it prints on the reader's code.

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { readSetup } from "../board/attributes.ts";
import type { GameBoard } from "../board/game-board.ts";
import { problemLine } from "../figures/figure.ts";
import { messageOf } from "../runtime/errors.ts";
import { Lease } from "../runtime/lease.ts";
import type { Variant } from "../runtime/source.ts";
import { PageElement } from "../widget/widget.ts";
import type { Exhibit } from "./plans.ts";

export class Program extends PageElement {
  @state() private accessor printed = "";
  @state() private accessor problem = "";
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
    this.workers = new Lease(this.code, this.leaving);
    if (!this.board) this.run();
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
      ${problemLine(this.problem)}`;
  }
}

customElements.define("my-program", Program);
