// <score-graph>: who stood better after each ply. It brings Chart.js, so it is loaded on demand.

import {
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { html } from "lit";
import { property } from "lit/decorators.js";
import { onSchemeChange, tokensOf } from "../../widget/scheme.ts";
import { PageElement } from "../../widget/widget.ts";
import type { Point } from "../model/analysis.ts";

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement, Tooltip);

export interface Graph {
  points: Point[];
  /** What to call each position of the game, scored yet or not. */
  labels: string[];
  /** The position on show. */
  at: number;
  pick(plies: number): void;
}

/** From -1 to 1. A square root keeps a small lead visible in a game that ends in a rout. */
function heights(points: Point[]): number[] {
  const widest = Math.max(
    100,
    ...points.map(({ score, proven }) => (proven ? 0 : Math.abs(score))),
  );
  return points.map(
    ({ score, proven }) =>
      Math.sign(score) * (proven ? 1 : 0.85 * Math.sqrt(Math.abs(score) / widest)),
  );
}

class ScoreGraph extends PageElement {
  @property({ attribute: false }) accessor graph!: Graph;
  private chart?: Chart<"line">;
  private drawn: unknown[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    onSchemeChange(() => this.requestUpdate(), this.leaving);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.chart?.destroy();
    this.chart = undefined;
  }

  private onClick({ offsetX }: MouseEvent): void {
    const plies = this.chart?.scales.x?.getValueForPixel(offsetX);
    if (plies !== undefined) this.graph.pick(Math.round(plies));
  }

  private newChart(): Chart<"line"> {
    const label = ({ dataIndex }: { dataIndex: number }) =>
      `${this.graph.labels[dataIndex]}: ${this.graph.points[dataIndex]?.text}`;
    return new Chart(this.querySelector("canvas") as HTMLCanvasElement, {
      type: "line",
      data: { datasets: [] },
      options: {
        animation: false,
        maintainAspectRatio: false,
        layout: { autoPadding: false, padding: 6 },
        interaction: { mode: "nearest", axis: "x", intersect: false },
        plugins: {
          legend: { display: false },
          tooltip: { displayColors: false, callbacks: { title: () => "", label } },
        },
      },
    });
  }

  protected override updated(): void {
    const { points, labels, at } = this.graph;
    const wanted = [points, labels.length, at, document.body.dataset.mdColorScheme];
    if (!this.isConnected || (this.chart && wanted.every((it, i) => it === this.drawn[i]))) return;
    this.drawn = wanted;
    const token = tokensOf(this);
    this.chart ??= this.newChart();
    this.chart.options.scales = {
      x: { type: "linear", display: false, min: 0, max: Math.max(10, labels.length - 1) },
      y: { type: "linear", display: false, min: -1, max: 1 },
    };
    this.chart.data.datasets = [
      {
        data: heights(points).map((y, x) => ({ x, y })),
        borderColor: token("ink"),
        borderWidth: 1.5,
        clip: false,
        fill: { target: "origin", above: `${token("accent")}66`, below: `${token("warm")}66` },
        pointRadius: points.map((_, plies) => (plies === at ? 4.5 : 0)),
        pointBackgroundColor: token("mark"),
      },
    ];
    this.chart.update();
  }

  protected override render() {
    return html`<canvas
      role="img" aria-label="Evaluation graph. The table after it has the same scores."
      @click=${this.onClick}
    ></canvas>`;
  }
}

customElements.define("score-graph", ScoreGraph);
