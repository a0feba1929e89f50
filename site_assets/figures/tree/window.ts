// What alpha-beta adds to a tree: each node's window, and values that are only bounds.

import { withMinus } from "../../widget/text.ts";
import type { TreeNode, View } from "./walk.ts";

/** The side through whose eyes the values at a node are written. */
export function viewer(node: TreeNode, view: View): number {
  return view === "negamax" ? node.turn : 0;
}

/** Whether a full search would give the node's mover at least the recorded score. */
function isFloor(node: TreeNode): boolean {
  if (!node.window || node.children.length === 0 || node.score > node.window.alpha.score) {
    return true;
  }
  return node.children.some((each) => !each.cut && -each.score >= node.score && isCeiling(each));
}

/** Whether a full search would give the node's mover at most the recorded score. */
function isCeiling(node: TreeNode): boolean {
  if (!node.window || node.score < node.window.beta.score) return true;
  return node.children.every((each) => !each.cut && -each.score <= node.score && isFloor(each));
}

/** How the true value compares with the recorded one, as `side` sees it. Empty if they are equal. */
export function boundSign(node: TreeNode, side: number): "" | "≥" | "≤" {
  const floor = isFloor(node);
  if (floor && isCeiling(node)) return "";
  return floor === (side === node.turn) ? "≥" : "≤";
}

/** Alpha and beta at a node, once its `best` move so far has narrowed the window. */
export function windowTexts(node: TreeNode, view: View, best?: TreeNode): string[] {
  if (!node.window) return [];
  const { alpha, beta } = node.window;
  const side = viewer(node, view);
  const ends = [best && -best.score > alpha.score ? best : alpha, beta];
  const texts = ends.map((end) => withMinus(end.texts[side] ?? ""));
  return side === node.turn ? texts : texts.toReversed();
}
