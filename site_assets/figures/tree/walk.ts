// Turns a recorded search into steps: what is known after each one, and a sentence that says so.

import { withMinus } from "../../widget/text.ts";
import type { Picture } from "../mini-board.ts";
import { boundSign, viewer } from "./window.ts";

interface Value {
  /** For the node's mover. */
  score: number;
  /** The score in words, as each of the two sides sees it. */
  texts: [string, string];
}

/** One position that the search visited or skipped, as bridge.figures.tree records it. */
export interface TreeNode extends Value {
  move: string;
  turn: number;
  /** On entry, for this node's mover. Plain minimax has none. */
  window: { alpha: Value; beta: Value } | null;
  /** It was never searched, so its score means nothing. */
  cut: boolean;
  /** In a tree that opens by branches: how many positions were visited here and below. */
  nodes: number;
  ending: string | null;
  picture: Picture;
  children: TreeNode[];
}

export interface Tree {
  root: TreeNode;
  sides: [string, string];
  /** How deep the search went. In the toy game that may be deeper than was asked. */
  depth: number;
}

/** Whose eyes the values are seen through: always the first player's, or each node's mover's. */
export type View = "minimax" | "negamax";

export interface Step {
  /** The search goes down into a node, skips its remaining moves, or comes back with its value. */
  kind: "enter" | "cut" | "leave";
  node: TreeNode;
  /** From the root down to the node's parent. */
  above: TreeNode[];
  /** On leaving: the best of the node's siblings so far, which may be the node itself. */
  best?: TreeNode;
}

/** What the search knows about a node that it has reached, or has decided to skip. */
export interface Knowledge {
  done: boolean;
  best?: TreeNode;
}

export function stepsOf(root: TreeNode): Step[] {
  const steps: Step[] = [];
  function visit(node: TreeNode, above: TreeNode[]): void {
    steps.push({ kind: "enter", node, above });
    const path = [...above, node];
    let best: TreeNode | undefined;
    for (const child of node.children.filter(({ cut }) => !cut)) {
      if (child.children.length > 0) visit(child, path);
      if (!best || scoreFor(node.turn, child) > scoreFor(node.turn, best)) best = child;
      steps.push({ kind: "leave", node: child, above: path, best });
    }
    if (skippedAt(node).length > 0) steps.push({ kind: "cut", node, above });
  }
  visit(root, []);
  return [...steps, { kind: "leave", node: root, above: [] }];
}

function skippedAt(node: TreeNode): TreeNode[] {
  return node.children.filter(({ cut }) => cut);
}

function scoreFor(side: number, node: TreeNode): number {
  return node.turn === side ? node.score : -node.score;
}

export function knowledgeAfter(steps: Step[]): Map<TreeNode, Knowledge> {
  const known = new Map<TreeNode, Knowledge>();
  for (const { kind, node, above, best } of steps) {
    known.set(node, { ...known.get(node), done: kind === "leave" });
    if (kind === "cut") for (const child of skippedAt(node)) known.set(child, { done: true });
    const parent = above.at(-1);
    if (parent && best) known.set(parent, { done: false, best });
  }
  return known;
}

/** The nodes below the root on the best line found so far. */
export function bestLine(root: TreeNode, known: Map<TreeNode, Knowledge>): TreeNode[] {
  const next = known.get(root)?.best;
  return next ? [next, ...bestLine(next, known)] : [];
}

/** The value of `node`, as it is written at `at`: itself, or the parent that takes it. */
export function valueText(node: TreeNode, view: View, at: TreeNode = node): string {
  return withMinus(node.texts[viewer(at, view)] ?? "");
}

function line(nodes: TreeNode[]): string {
  return nodes.map((node) => node.move).join(" → ");
}

function sayEnter({ node, above }: Step, { sides }: Tree, view: View): string {
  const count = node.children.length;
  const where = above.length > 0 ? `After ${line([...above.slice(1), node])},` : "At the root,";
  if (count === 0) return `${where} there is no move to search.`;
  const wish = view === "minimax" && node.turn === 1 ? "lowest" : "highest";
  const moves = count === 1 ? "one move" : `${count} moves`;
  const whose = view === "negamax" ? " of its own" : "";
  return `${where} ${sides[node.turn]} has ${moves}, and wants the ${wish} score${whose}.`;
}

/** The value with "at least" or "at most", if it is only a bound. */
function valueWords(node: TreeNode, view: View, at: TreeNode = node): string {
  const words = { "": "", "≥": "at least ", "≤": "at most " };
  return words[boundSign(node, viewer(at, view))] + valueText(node, view, at);
}

/** Why the moves left at a node cannot change the choice at the root. */
function sayCut(steps: Step[], { node, above }: Step, { sides }: Tree, view: View): string {
  const known = knowledgeAfter(steps);
  const [mover, rival] = [sides[node.turn], sides[1 - node.turn]];
  const best = known.get(node)?.best ?? node;
  const beta = node.window?.beta;
  // Beta is the score of a move that the rival has already searched, somewhere above.
  const owner = above.findLast((at) => {
    const found = known.get(at)?.best;
    return at.turn !== node.turn && found && scoreFor(node.turn, found) === beta?.score;
  });
  const other = owner && known.get(owner)?.best;
  const route = other
    ? `with move ${line([...above.slice(1, above.indexOf(owner) + 1), other])}`
    : "elsewhere";
  const limit = withMinus(beta?.texts[viewer(node, view)] ?? "");
  const rising = viewer(node, view) === node.turn;
  const found = `${rising ? "at least" : "at most"} ${valueText(best, view, node)}`;
  const option = rising ? `can already hold ${mover} to ${limit}` : `is already sure of ${limit}`;
  const skipped = skippedAt(node).length;
  const rest = skipped === 1 ? "The last move is" : `The other ${skipped} moves are`;
  return (
    `With move ${best.move}, ${mover} makes this position worth ${found}. ${rival} ${option} ` +
    `${route}, and so has no reason to come this way. ${rest} cut.`
  );
}

function sayFound({ node, above }: Step): string {
  if (skippedAt(node).length > 0) return `Move ${node.move} was cut short. Its value is`;
  if (node.children.length > 0) {
    return `Every reply to move ${node.move} has been searched. Its value is`;
  }
  const stop = node.ending ? `the game is over (${node.ending})` : "the search is at a leaf";
  return `After ${line([...above.slice(1), node])}, ${stop}. It scores`;
}

function sayLeave(step: Step, parent: TreeNode, { sides }: Tree, view: View): string {
  const { node, best = node } = step;
  const chooser = sides[parent.turn];
  const value =
    view === "negamax"
      ? `${valueWords(node, view)} for ${sides[node.turn]}, so ${valueWords(node, view, parent)} for ${chooser}`
      : valueWords(node, view);
  const verdict =
    best === node
      ? `That is ${chooser}'s best so far.`
      : `${chooser} keeps move ${best.move}, worth ${valueWords(best, view, parent)}.`;
  const cause = skippedAt(node).length > 0 ? "" : ", because of a cut further down";
  const caveat = boundSign(node, 0) ? `: only a bound${cause}` : "";
  return `${sayFound(step)} ${value}${caveat}. ${verdict}`;
}

/** The sentence for the last of `steps`. */
export function sentence(steps: Step[], tree: Tree, view: View): string {
  const step = steps.at(-1);
  if (!step) return "";
  if (step.kind === "enter") return sayEnter(step, tree, view);
  if (step.kind === "cut") return sayCut(steps, step, tree, view);
  const parent = step.above.at(-1);
  if (parent) return sayLeave(step, parent, tree, view);
  const { root, sides } = tree;
  const owner = sides[view === "negamax" ? root.turn : 0];
  const worth = `The root's value is ${valueText(root, view)} for ${owner}.`;
  const best = bestLine(root, knowledgeAfter(steps));
  if (!best[0]) return worth;
  return `${worth} ${sides[root.turn]} plays ${best[0].move}; the best line is ${line(best)}.`;
}
