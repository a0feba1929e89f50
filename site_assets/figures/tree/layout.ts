// Places a tree's nodes in a given width. Leaves that cannot stand side by side hang in columns.

import type { TreeNode } from "./walk.ts";

export const NODE_HEIGHT = 36;
export const ROW_HEIGHT = 66;
const GAP = 3;
const LETTER_WIDTH = 7;
/** Room to the left of a column of leaves, for the line that they hang from. */
const STEM = 10;

export interface Placed {
  node: TreeNode;
  depth: number;
  /** The centre of the node. */
  x: number;
  y: number;
  /** An SVG path from the parent. */
  branch: string;
}

export interface Layout {
  placed: Placed[];
  nodeWidth: number;
  width: number;
  height: number;
}

function everyNode(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(everyNode)];
}

function isLeaf(node: TreeNode): boolean {
  return node.children.length === 0;
}

/** Places a node's leaves beneath it, in as many lanes as fit in its column. */
function hang(parent: Placed, columnWidth: number, nodeWidth: number): Placed[] {
  const leaves = parent.node.children;
  const pitch = STEM + nodeWidth + GAP;
  const lanes = Math.max(1, Math.min(leaves.length, Math.floor(columnWidth / pitch)));
  const trunk = `M${parent.x} ${parent.y + NODE_HEIGHT / 2}V${parent.y + ROW_HEIGHT / 2 + 4}`;
  return leaves.map((node, index) => {
    const x = parent.x + ((index % lanes) - (lanes - 1) / 2) * pitch + STEM / 2;
    const y = parent.y + ROW_HEIGHT + Math.floor(index / lanes) * (NODE_HEIGHT + 2 * GAP);
    const left = x - nodeWidth / 2;
    const branch = `${trunk}H${left - STEM + GAP}V${y}H${left}`;
    return { node, depth: parent.depth + 1, x, y, branch };
  });
}

export function layOut(root: TreeNode, room: number): Layout {
  const nodes = everyNode(root);
  const sign = root.window ? "≤" : "";
  const labels = nodes.flatMap(({ move, texts }) => [move, ...texts.map((text) => sign + text)]);
  const letters = Math.max(...labels.map((label) => label.length));
  const narrowest = Math.max(letters, 3) * LETTER_WIDTH + 6;
  const hanging = nodes.filter(isLeaf).length * (narrowest + GAP) > room;
  const isColumn = (node: TreeNode) => isLeaf(node) || (hanging && node.children.every(isLeaf));
  const columnsUnder = (node: TreeNode): number =>
    isColumn(node) ? 1 : node.children.reduce((sum, child) => sum + columnsUnder(child), 0);

  const margin = GAP + (hanging ? STEM : 0);
  const columnWidth = Math.max(narrowest + margin, room / columnsUnder(root));
  const nodeWidth = Math.min(columnWidth - margin, narrowest + (hanging ? 6 : 14));
  const placed: Placed[] = [];

  function place(node: TreeNode, left: number, parent?: Placed): void {
    const depth = parent ? parent.depth + 1 : 0;
    const x = left + (columnsUnder(node) * columnWidth) / 2;
    const y = (depth + 0.5) * ROW_HEIGHT;
    const half = NODE_HEIGHT / 2;
    const branch = parent ? `M${parent.x} ${parent.y + half}L${x} ${y - half}` : "";
    const here = { node, depth, x, y, branch };
    placed.push(here);
    if (isColumn(node)) {
      placed.push(...hang(here, columnWidth, nodeWidth));
      return;
    }
    let edge = left;
    for (const child of node.children) {
      place(child, edge, here);
      edge += columnsUnder(child) * columnWidth;
    }
  }

  place(root, 0);
  const height = Math.max(...placed.map(({ y }) => y)) + ROW_HEIGHT / 2;
  return { placed, nodeWidth, width: Math.floor(columnsUnder(root) * columnWidth), height };
}
