// A search too large to draw, as a list of moves in which each opens to show its replies.

import { html, nothing, type TemplateResult } from "lit";
import { type Tree, type TreeNode, type View, valueText } from "./walk.ts";
import { viewer, windowTexts } from "./window.ts";

export interface Outline {
  /** The search, as bridge.figures.branch is asked for it. */
  request: object;
  sides: Tree["sides"];
  /** A node has no children until it has been opened. */
  root: TreeNode;
  open: Set<TreeNode>;
  /** From the root to the node on show. */
  path: TreeNode[];
}

const WORDS = { "": "", "≥": "at least ", "≤": "at most " };

/** What lies below may not be known, so only the window can say that a value is a bound. */
function boundSign(node: TreeNode, view: View): keyof typeof WORDS {
  if (!node.window || node.nodes <= 1) return "";
  const high = node.score >= node.window.beta.score;
  if (!high && node.score > node.window.alpha.score) return "";
  return high === (viewer(node, view) === node.turn) ? "≥" : "≤";
}

/** The earliest of the moves that gave a node its value. */
function bestOf(node: TreeNode): TreeNode | undefined {
  return node.children.find((child) => !child.cut && -child.score === node.score);
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function drawOutline(
  outline: Outline,
  view: View,
  toggle: (path: TreeNode[], node: TreeNode) => void,
) {
  function renderMove(node: TreeNode, above: TreeNode[], best: boolean): TemplateResult {
    const path = [...above, node];
    const open = outline.open.has(node);
    const [alpha, beta] = windowTexts(node, view);
    return html`<li>
      <button type="button" class="tree-branch" aria-expanded=${node.nodes > 1 ? open : nothing}
        aria-current=${node === outline.path.at(-1)} ?data-best=${best}
        @click=${() => toggle(path, node)}>
        <span>${node.move}</span> <b>${boundSign(node, view)}${valueText(node, view)}</b>
        <small>${node.window ? `α ${alpha}, β ${beta}` : ""}</small>
        <small class="tree-nodes">${counted(node.nodes, "node")}</small>
      </button>
      ${open ? renderMoves(node, path) : nothing}
    </li>`;
  }

  function renderMoves(node: TreeNode, path: TreeNode[]) {
    const searched = node.children.filter(({ cut }) => !cut);
    const cut = node.children.filter(({ cut }) => cut).map(({ move }) => move);
    const best = bestOf(node);
    return html`<ul aria-label="${outline.sides[node.turn]}'s moves">
      ${searched.map((child) => renderMove(child, path, child === best))}
      ${cut.length > 0 ? html`<li class="tree-cut">${counted(cut.length, "move")} cut: <s>${cut.join(" ")}</s></li>` : nothing}
    </ul>`;
  }

  return html`<div class="tree-outline">${renderMoves(outline.root, [outline.root])}</div>`;
}

/** A few sentences about the node on show. */
export function tellOf({ path, root, sides }: Outline, view: View): string {
  const node = path.at(-1) ?? root;
  const owner = sides[viewer(node, view)];
  const value = `${WORDS[boundSign(node, view)]}${valueText(node, view)} for ${owner}`;
  const [mover, rival] = [sides[node.turn], sides[1 - node.turn]];
  const best = bestOf(node)?.move;
  if (node === root) {
    return `The root's value is ${value}, and ${mover} plays ${best}. Open a move to see its replies.`;
  }
  const line = path.slice(1).map(({ move }) => move);
  const worth = `After ${line.join(" → ")}, the value is ${value}.`;
  if (node.ending) return `${worth} The game is over (${node.ending}).`;
  if (node.nodes <= 1) return `${worth} The search is at a leaf.`;
  if (!best) return worth;
  if (!boundSign(node, view)) return `${worth} ${mover}'s best move is ${best}.`;
  return boundSign(node, "negamax") === "≥"
    ? `${worth} ${best} is enough: ${rival} has as good elsewhere, so any later moves are cut.`
    : `${worth} No move here beats what ${mover} has elsewhere.`;
}
