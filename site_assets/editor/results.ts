// Draws a run of the tests: a line that sums it up, and each test with its failure and its output.

import { html, nothing } from "lit";
import { fileName } from "./lesson.ts";
import type { Failure, Place, Printed, Test, TestRun } from "./test-run.ts";

const MARKS = { running: "…", passed: "✓", failed: "✗", stopped: "■" };

export interface ResultActions {
  goTo(place: Place): void;
  redraw(): void;
}

export function summary(run: TestRun | undefined, edited: boolean): string {
  if (!run) return "";
  const { count, passed, state } = run;
  if (state === "loading") return "Starting Python and pytest…";
  if (state === "running") {
    return run.slow ? "Still running. Press Stop to see where." : "Running…";
  }
  const since = edited ? " You have edited the code since." : "";
  if (run.allPassed) return `All ${count} tests pass.${since}`;
  if (state === "stopped") return `Stopped before the end.${since}`;
  return (run.problem ? "The tests could not run." : `${passed} of ${count} tests pass.`) + since;
}

function renderFailure({ message, places }: Failure, { goTo }: ResultActions) {
  const parts = message.split(/^(?=Hint: )/m);
  return html`${parts.map((part) =>
    part.startsWith("Hint: ")
      ? html`<div class="ed-hint">${part}</div>`
      : html`<div class="ed-text">${part.trimEnd()}</div>`,
  )}
    ${places.map(
      (place) => html`<button class="ed-place" @click=${() => goTo(place)}>
        <span>${fileName(place.path)}, line ${place.line}${place.name && `, in ${place.name}`}</span>
        <span class="ed-text">${place.code}</span>
      </button>`,
    )}`;
}

function renderPrinted({ text, cut }: Printed) {
  if (!text) return nothing;
  return html`<div class="ed-label">Printed</div>
    <div class="ed-text ed-box ed-printed" tabindex="0">${text}</div>
    ${cut ? html`<div class="ed-hint">There was too much output, so the rest is left out.</div>` : nothing}`;
}

function renderDetails({ failure, printed, source }: Test, actions: ResultActions) {
  return html`<div class="ed-details">
    ${failure ? renderFailure(failure, actions) : nothing} ${renderPrinted(printed)}
    ${
      source
        ? html`<div class="ed-label">The test</div>
          <div class="ed-text ed-box" tabindex="0">${source.trimEnd()}</div>`
        : nothing
    }
  </div>`;
}

function renderTest(test: Test, isFirstOfNote: boolean, actions: ResultActions) {
  const title = html`<span class="ed-mark" role="img" aria-label=${test.state}
      >${MARKS[test.state]}</span
    ><span class="ed-name">${test.title}</span>`;
  if (!test.failure && !test.printed.text) {
    return html`<div role="listitem" data-state=${test.state}><div class="ed-row">${title}</div></div>`;
  }
  const open = test.open ?? isFirstOfNote;
  const toggle = () => {
    test.open = !open;
    actions.redraw();
  };
  return html`<div role="listitem" data-state=${test.state}>
    <button class="ed-row" aria-expanded=${open} @click=${toggle}>${title}</button>
    ${open ? renderDetails(test, actions) : nothing}
  </div>`;
}

export function renderResults(run: TestRun | undefined, actions: ResultActions) {
  if (!run) return nothing;
  const { tests, problem, printed } = run;
  const first = tests.find((test) => test.failure) ?? tests.find((test) => test.printed.text);
  return html`<div class="ed-results" ?hidden=${!tests.length && !problem && !printed.text}>
    ${problem ? html`<div class="ed-problem" role="alert">${renderFailure(problem, actions)}</div>` : nothing}
    ${printed.text ? html`<div class="ed-details">${renderPrinted(printed)}</div>` : nothing}
    <div role="list" aria-label="Tests">
      ${tests.map((test) => renderTest(test, test === first, actions))}
    </div>
  </div>`;
}
