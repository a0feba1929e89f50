// <arena-versions>: saves, renames, restores and deletes versions of the reader's code.

import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { problemLine } from "../../figures/figure.ts";
import { Widget } from "../../widget/widget.ts";
import {
  addVersion,
  type Snapshot,
  sameCode,
  storedVersions,
  type Version,
  writeVersion,
} from "./versions.ts";

const NAME_LENGTH = 60;

class VersionsPane extends Widget {
  @property({ attribute: false }) accessor now!: Snapshot;
  @state() private accessor outcome = "";
  @state() private accessor problem = "";

  private attempt(outcome: string, change: () => void): void {
    this.outcome = this.problem = "";
    try {
      change();
      this.outcome = outcome;
    } catch (error) {
      const trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      this.problem = `This browser's storage is ${trouble}, so nothing was changed.`;
    }
    this.requestUpdate();
  }

  private save(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const names = storedVersions().versions.map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(`Version ${number}`)) number++;
    const name = `${new FormData(form).get("name")}`.trim() || `Version ${number}`;
    this.attempt(`Saved “${name}”.`, () => {
      addVersion(name, this.now);
      form.reset();
    });
  }

  private rename(version: Version): void {
    const name = prompt("The version's new name", version.name)?.trim().slice(0, NAME_LENGTH);
    if (name) this.attempt(`Renamed to “${name}”.`, () => writeVersion({ ...version, name }));
  }

  private restore({ name, files, lesson }: Version): void {
    const kept = storedVersions().versions.some((each) => sameCode(each, this.now));
    const copy = !kept && Object.keys(this.now.files).length > 0 && `Before restoring ${name}`;
    this.attempt(`Restored “${name}”.${copy ? ` Your code was saved as “${copy}”.` : ""}`, () => {
      if (copy) addVersion(copy, this.now);
      const detail = { files, lesson };
      this.dispatchEvent(new CustomEvent("restore-files", { bubbles: true, detail }));
    });
  }

  private delete({ key, name }: Version): void {
    if (!confirm(`Delete “${name}” for good?`)) return;
    this.attempt(`Deleted “${name}”.`, () => localStorage.removeItem(key));
  }

  private renderVersion(version: Version) {
    const { name, time, player } = version;
    const when = new Date(time).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const same = sameCode(version, this.now) ? ", the same as your code now" : "";
    const button = (verb: string, act: () => void) =>
      html`<button type="button" aria-label="${verb} ${name}" @click=${act}>${verb}</button>`;
    return html`<li>
      <span><strong>${name}</strong> <small>${when}: ${player}${same}</small></span>
      <span class="fig-controls">
        ${button("Restore", () => this.restore(version))} ${button("Rename", () => this.rename(version))}
        ${button("Delete", () => this.delete(version))}
      </span>
    </li>`;
  }

  protected override render() {
    const { versions, unreadable } = storedVersions();
    const damaged = `Saved versions that are damaged, or come from a newer site: ${unreadable}.`;
    const hint = "Save a version before you try an idea. Then match the idea against it.";
    return html`<form class="fig-fields" @submit=${this.save}>
        <label class="fig-grow">Name <input name="name" maxlength=${NAME_LENGTH} autocomplete="off" /></label>
        <span class="fig-controls"><button class="fig-primary">Save this version</button></span>
      </form>
      <p class="my-status" aria-live="polite">${this.outcome || (versions.length > 0 ? "" : hint)}</p>
      ${problemLine(this.problem)} ${unreadable ? problemLine(damaged) : nothing}
      <ul class="arena-list">${repeat(
        versions,
        ({ key }) => key,
        (version) => this.renderVersion(version),
      )}</ul>`;
  }
}

customElements.define("arena-versions", VersionsPane);
