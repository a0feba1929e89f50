// Draws a search tree as it stands after some steps.

import { html, nothing, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { type Layout, NODE_HEIGHT, type Placed, ROW_HEIGHT } from "./layout.ts";
import {
  bestLine,
  type Knowledge,
  knowledgeAfter,
  type Step,
  type Tree,
  type TreeNode,
  type View,
  valueText,
} from "./walk.ts";
import { boundSign, viewer, windowTexts } from "./window.ts";

/** The width of the margin that names each row. */
export const GUTTER = 22;

export interface Scene {
  tree: Tree;
  layout: Layout;
  view: View;
  /** The steps taken so far. */
  steps: Step[];
  pick(node: TreeNode): void;
}

/** Styled in search-tree.css, for nodes and branches alike. */
function stateOf(node: TreeNode, knowledge: Knowledge | undefined) {
  if (!knowledge) return "unseen";
  if (node.cut) return "cut";
  return knowledge.done ? "done" : "open";
}

function shownValue(node: TreeNode, knowledge: Knowledge | undefined, view: View): string {
  if (!knowledge) return "";
  if (node.cut) return "cut";
  if (knowledge.done) return boundSign(node, viewer(node, view)) + valueText(node, view);
  return knowledge.best ? valueText(knowledge.best, view, node) : "?";
}

function rowName(row: Placed[], { tree, view }: Scene): string {
  const turn = row[0]?.node.turn ?? 0;
  if (view === "negamax") return tree.sides[turn] ?? "";
  if (row.every(({ node }) => node.children.length === 0)) return "leaves";
  return turn === 0 ? "max" : "min";
}

function renderRows(scene: Scene) {
  const { placed } = scene.layout;
  const rows = Math.max(...placed.map(({ depth }) => depth)) + 1;
  return Array.from({ length: rows }, (_, depth) => {
    const row = placed.filter((place) => place.depth === depth);
    return html`<div class="tree-row" style="min-height: ${ROW_HEIGHT}px">
      <span class="tree-row-name" style="width: ${GUTTER}px; height: ${ROW_HEIGHT}px">${rowName(row, scene)}</span>
    </div>`;
  });
}

/** A tag over a node that is being searched. It slides inwards at the drawing's edges. */
function renderWindow({ node, x, y }: Placed, knowledge: Knowledge | undefined, scene: Scene) {
  if (!node.window || !knowledge || knowledge.done) return nothing;
  const [alpha, beta] = windowTexts(node, scene.view, knowledge.best);
  const place = {
    left: `${GUTTER + x}px`,
    top: `${y - NODE_HEIGHT / 2}px`,
    translate: `clamp(${-x}px, -50%, ${scene.layout.width - x}px - 100%) -100%`,
  };
  return html`<div class="tree-window" style=${styleMap(place)}>α ${alpha}, β ${beta}</div>`;
}

export function drawTree(scene: Scene) {
  const { tree, layout, view, steps } = scene;
  const known = knowledgeAfter(steps);
  const best = new Set(bestLine(tree.root, known));
  const current = steps.at(-1)?.node;
  // Leaves in a column share a line, so the boldest branches are drawn last.
  const weight = ({ node }: Placed) =>
    Number(known.has(node) && !node.cut) + Number(best.has(node));

  const renderBranch = ({ node, branch }: Placed) =>
    svg`<path d=${branch} data-state=${stateOf(node, known.get(node))} ?data-best=${best.has(node)} />`;

  const renderNode = ({ node, x, y }: Placed) => {
    const box = {
      left: `${GUTTER + x - layout.nodeWidth / 2}px`,
      top: `${y - NODE_HEIGHT / 2}px`,
      width: `${layout.nodeWidth}px`,
      height: `${NODE_HEIGHT}px`,
    };
    return html`<div class="tree-node" style=${styleMap(box)} data-turn=${node.turn}
      data-state=${stateOf(node, known.get(node))} ?data-best=${best.has(node)}
      ?data-current=${node === current} @click=${() => scene.pick(node)}>
      <small>${node.move || "root"}</small><b>${shownValue(node, known.get(node), view)}</b>
    </div>`;
  };

  return html`<div class="tree-drawing" role="img"
    aria-label="A tree of ${layout.placed.length} positions. Each step is described below."
    style="width: ${GUTTER + layout.width}px; height: ${layout.height}px">
    ${renderRows(scene)}
    <svg style="left: ${GUTTER}px" width=${layout.width} height=${layout.height}>
      ${layout.placed.toSorted((a, b) => weight(a) - weight(b)).map(renderBranch)}
    </svg>
    ${layout.placed.map(renderNode)}
    ${layout.placed.map((place) => renderWindow(place, known.get(place.node), scene))}
  </div>`;
}
