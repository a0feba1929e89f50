// Draws series on a canvas with Chart.js, in the colours that the page has at that moment.

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDataset,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  type Plugin,
  PointElement,
  ScatterController,
  Tooltip,
} from "chart.js";
import { tokensOf } from "../widget/scheme.ts";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(ScatterController);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip);

type Kind = "bar" | "line" | "scatter";

export interface Plot {
  kind: Kind;
  log: boolean;
  xTitle: string;
  labels: string[];
  /** Where each point lies along a scatter chart's x axis. */
  places: (number | null)[];
  /** Whether a scatter chart has the line y = x. */
  diagonal: boolean;
  series: { name: string; values: (number | null)[] }[];
  /** Half the height of each whisker on the first series. */
  errors: (number | null)[];
}

// Series differ in dash, marker and hatching as well as in colour.
const STYLES = [
  { colour: "accent", dash: [], marker: "circle", hatch: "" },
  { colour: "warm", dash: [7, 4], marker: "rect", hatch: "M0 8L8 0" },
  { colour: "plum", dash: [2, 3], marker: "triangle", hatch: "M0 4H8" },
  { colour: "blue", dash: [10, 3, 2, 3], marker: "rectRot", hatch: "M0 0L8 8M0 8L8 0" },
] as const;

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

function hatched(colour: string, path: string): CanvasPattern | string {
  const tile = new OffscreenCanvas(8, 8).getContext("2d");
  if (!path || !tile) return colour;
  tile.strokeStyle = colour;
  tile.lineWidth = 1.5;
  tile.stroke(new Path2D(path));
  return tile.createPattern(tile.canvas, "repeat") ?? colour;
}

function datasets(plot: Plot, token: (name: string) => string): ChartDataset<Kind>[] {
  return plot.series.map(({ name, values }, index) => {
    const style = STYLES[index % STYLES.length] ?? STYLES[0];
    const colour = token(style.colour);
    const shared = { label: name, data: values, borderColor: colour, borderWidth: 2 };
    if (plot.kind === "bar") {
      return { ...shared, backgroundColor: hatched(colour, style.hatch), maxBarThickness: 56 };
    }
    if (plot.kind === "scatter") {
      const data = values.map((y, at) => ({
        x: plot.places[at] ?? Number.NaN,
        y: y ?? Number.NaN,
      }));
      return { ...shared, data, pointStyle: style.marker, pointRadius: 4, backgroundColor: colour };
    }
    const marks = { borderDash: [...style.dash], pointStyle: style.marker, pointRadius: 4 };
    return { ...shared, ...marks, backgroundColor: colour };
  });
}

/** The low and high end of each whisker, by the index of its point. */
function spans(plot: Plot): { index: number; ends: number[] }[] {
  return plot.errors.flatMap((error, index) => {
    const value = plot.series[0]?.values[index];
    return error == null || value == null ? [] : [{ index, ends: [value - error, value + error] }];
  });
}

function whiskers(plot: Plot, colour: string): Plugin<Kind> {
  return {
    id: "whiskers",
    afterDatasetsDraw(chart) {
      const { ctx, chartArea, scales } = chart;
      if (!chart.isDatasetVisible(0)) return;
      ctx.save();
      ctx.strokeStyle = colour;
      ctx.lineWidth = 1.5;
      for (const { index, ends } of spans(plot)) {
        const x = chart.getDatasetMeta(0).data[index]?.x ?? 0;
        const [low, high] = ends.map((end) => scales.y?.getPixelForValue(end) || chartArea.bottom);
        ctx.stroke(new Path2D(`M${x - 5} ${low}h10m-5 0V${high}m-5 0h10`));
      }
      ctx.restore();
    },
  };
}

function diagonal(colour: string): Plugin<Kind> {
  return {
    id: "diagonal",
    beforeDatasetsDraw({ ctx, scales: { x, y } }) {
      if (!x || !y) return;
      const ends = [Math.max(x.min, y.min), Math.min(x.max, y.max)];
      const points = ends.map((end) => `${x.getPixelForValue(end)} ${y.getPixelForValue(end)}`);
      ctx.save();
      ctx.strokeStyle = colour;
      ctx.setLineDash([5, 4]);
      ctx.stroke(new Path2D(`M${points.join("L")}`));
      ctx.restore();
    },
  };
}

/** With a diagonal both axes span the same values, so that it runs from corner to corner. */
function commonRange(plot: Plot) {
  if (!plot.diagonal) return {};
  const values = [
    ...plot.places,
    ...plot.series.flatMap((series) => series.values),
    ...spans(plot).flatMap((span) => span.ends),
  ].filter((value) => value !== null);
  return { suggestedMin: Math.min(0, ...values), suggestedMax: Math.max(...values) };
}

function placeScale(plot: Plot, token: (name: string) => string) {
  const shared = { title: { display: true, text: plot.xTitle }, border: { color: token("edge") } };
  if (plot.kind !== "scatter") return { ...shared, offset: true, grid: { display: false } };
  return { ...shared, ...commonRange(plot), grid: { color: token("line") } };
}

function valueScale(plot: Plot, line: string) {
  const ends = spans(plot).flatMap((span) => span.ends);
  const shared = {
    title: { display: plot.series.length === 1, text: plot.series[0]?.name ?? "" },
    grid: { color: line },
    border: { display: false },
    ticks: { callback: (value: number | string) => COMPACT.format(Number(value)) },
    ...(ends.length > 0 && { suggestedMax: Math.max(...ends) }),
  };
  if (!plot.log) {
    return {
      ...shared,
      type: "linear" as const,
      suggestedMin: Math.min(0, ...ends),
      ...commonRange(plot),
    };
  }
  const values = [...plot.series.flatMap((series) => series.values), ...ends];
  const powers = values.flatMap((value) => (value && value > 0 ? [Math.log10(value)] : []));
  const lowest = Math.ceil(Math.min(...powers)) - 1;
  const highest = Math.ceil(Math.max(...powers));
  const decades = Array.from({ length: highest - lowest + 1 }, (_, i) => 10 ** (lowest + i));
  return {
    ...shared,
    type: "logarithmic" as const,
    title: {
      display: true,
      text: shared.title.display ? `${shared.title.text} (log scale)` : "Log scale",
    },
    min: 10 ** lowest,
    max: 10 ** highest,
    afterBuildTicks(axis: { ticks: { value: number }[] }) {
      axis.ticks = decades.map((value) => ({ value }));
    },
  };
}

export function drawChart(canvas: HTMLCanvasElement, plot: Plot): { destroy(): void } {
  const token = tokensOf(canvas);
  Chart.defaults.color = token("muted");
  Chart.defaults.font.family = token("font-ui");
  return new Chart<Kind>(canvas, {
    type: plot.kind,
    data: { labels: plot.labels, datasets: datasets(plot, token) },
    plugins: [whiskers(plot, token("ink")), ...(plot.diagonal ? [diagonal(token("edge"))] : [])],
    options: {
      animation: false,
      locale: "en",
      maintainAspectRatio: false,
      interaction: { mode: plot.kind === "scatter" ? "nearest" : "index", intersect: false },
      plugins: {
        legend: {
          display: plot.series.length > 1,
          labels: { usePointStyle: plot.kind !== "bar" },
        },
      },
      scales: {
        x: placeScale(plot, token),
        y: valueScale(plot, token("line")),
      },
    },
  });
}
