// <engine-workshop>: an editor for the whole engine, beside the arena in which it plays.

import { html } from "lit";
import { LAST_LESSON } from "../runtime/downloads.ts";
import { Widget } from "../widget/widget.ts";
import { styles } from "./styles.ts";

class EngineWorkshop extends Widget {
  private readonly files: Record<string, string> = {};

  protected override render() {
    return html`<style>${styles}</style>
      <div class="ws-bench"></div>
      <workshop-arena .lesson=${LAST_LESSON} .files=${this.files}></workshop-arena>`;
  }
}

customElements.define("engine-workshop", EngineWorkshop);
