// <solution-diff>: the reader's function beside ours. It only shows, and can change neither.

import { MergeView, unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { html } from "lit";
import { property, state } from "lit/decorators.js";
import { PageElement } from "../widget/widget.ts";
import { pythonLook } from "./look.ts";

const NARROWEST_FOR_TWO = 560;
/** Whole lines are marked: two solutions share too little for marks inside a line. */
const PLAIN = { gutter: false, highlightChanges: false };

function readOnly(label: string) {
  return [pythonLook(label), EditorState.readOnly.of(true), EditorView.editable.of(false)];
}

class SolutionDiff extends PageElement {
  @property() accessor yours = "";
  @property() accessor ours = "";
  @state() accessor narrow = false;
  private view?: MergeView | EditorView;
  private readonly sizes = new ResizeObserver(() => {
    this.narrow = this.clientWidth < NARROWEST_FOR_TWO;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.narrow = this.clientWidth < NARROWEST_FOR_TWO;
    this.sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
    this.view?.destroy();
  }

  protected override render() {
    return html`<div class="ed-diff-heads"><span>− Yours</span><span>+ Ours</span></div>
      ${this.view?.dom}`;
  }

  protected override willUpdate(): void {
    this.view?.destroy();
    if (this.narrow) {
      const diff = unifiedMergeView({ original: this.yours, mergeControls: false, ...PLAIN });
      const extensions = [readOnly("Our solution, against your code"), diff];
      this.view = new EditorView({ doc: this.ours, extensions });
    } else {
      this.view = new MergeView({
        ...PLAIN,
        a: { doc: this.yours, extensions: readOnly("Yours") },
        b: { doc: this.ours, extensions: readOnly("Our solution") },
      });
    }
  }
}

customElements.define("solution-diff", SolutionDiff);
