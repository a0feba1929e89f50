// What is known of one run of the tests, built up from the events that pagetests sends.

export interface Place {
  path: string;
  line: number;
  name: string;
  code: string;
}

export interface Failure {
  message: string;
  places: Place[];
}

export type TestEvent =
  /** The run begins with the given code compiled, or begins again with the reader's files as source. */
  | { type: "forwarded" }
  | { type: "source" }
  | { type: "collected"; count: number }
  | { type: "start"; title: string }
  | { type: "at"; failure: Failure }
  | { type: "output"; text: string; cut: boolean }
  | { type: "end"; failure: Failure | null; source: string }
  | { type: "problem"; failure: Failure };

export interface Printed {
  text: string;
  cut: boolean;
}

export interface Test {
  title: string;
  state: "running" | "passed" | "failed" | "stopped";
  printed: Printed;
  failure?: Failure;
  source?: string;
  /** Whether its details are in view, once the reader has chosen. */
  open?: boolean;
}

export class TestRun {
  state: "loading" | "running" | "ended" | "stopped" = "loading";
  /** Whether one step has gone on for long enough to be suspicious. */
  slow = false;
  forwarded = false;
  count = 0;
  readonly tests: Test[] = [];
  /** What the reader's files printed as they were imported. */
  readonly printed: Printed = { text: "", cut: false };
  /** What kept the tests from running, or from running to the end. */
  problem?: Failure;
  /** Where the reader's code was last seen in this step, and what that suggests. */
  private at?: Failure;

  constructor(readonly texts: Record<string, string>) {}

  get active(): boolean {
    return this.state === "loading" || this.state === "running";
  }

  get passed(): number {
    return this.tests.filter(({ state }) => state === "passed").length;
  }

  get allPassed(): boolean {
    return this.state === "ended" && !this.problem && this.count > 0 && this.passed === this.count;
  }

  take(event: TestEvent): void {
    const test = this.tests.at(-1);
    if (event.type === "forwarded") this.forwarded = true;
    else if (event.type === "source") {
      this.forwarded = false;
      this.tests.length = 0;
      this.printed.text = "";
      this.at = undefined;
    } else if (event.type === "collected") this.count = event.count;
    else if (event.type === "problem") this.problem ??= event.failure;
    else if (event.type === "at") this.at = event.failure;
    else if (event.type === "start") {
      this.at = undefined;
      this.tests.push({ title: event.title, state: "running", printed: { text: "", cut: false } });
    } else if (event.type === "output") {
      const printed = test?.printed ?? this.printed;
      printed.text += event.text;
      printed.cut = event.cut;
    } else if (test) {
      test.state = event.failure ? "failed" : "passed";
      test.failure = event.failure ?? undefined;
      test.source = event.source;
    }
  }

  /** End the run early. The message, and where the code was, go to the running test, if any. */
  interrupt(message: string): void {
    const test = this.tests.at(-1);
    const { message: seen = "", places = [] } = this.at ?? {};
    const failure = { message: `${message}\n${seen}`.trimEnd(), places };
    if (test?.state === "running") Object.assign(test, { state: "stopped", failure, open: true });
    else this.problem = failure;
    this.state = "stopped";
  }
}
