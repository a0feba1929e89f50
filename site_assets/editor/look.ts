// How Python looks in CodeMirror: the site's tokens, so that it follows the colour scheme.

import { python } from "@codemirror/lang-python";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { wrapping } from "./wrapping.ts";

const tint = (token: string, share: number) =>
  `color-mix(in srgb, var(--ply-${token}) ${share}%, transparent)`;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--ply-plum)" },
  { tag: [tags.string, tags.escape], color: "var(--ply-accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--ply-warm)" },
  { tag: [tags.comment, tags.operator, tags.punctuation], color: "var(--ply-muted)" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    color: "var(--ply-blue)",
  },
]);

const raised = { background: "var(--ply-paper)", color: "var(--ply-ink)" };
const edge = "1px solid var(--ply-line)";

const theme = EditorView.theme({
  "&": { background: "var(--ply-surface)", color: "var(--ply-ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--ply-font-code)", lineHeight: "1.55" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ply-ink)" },
  ".cm-content:focus-visible": { outline: "none" },
  ".cm-content ::selection": { background: tint("accent", 28) },
  ".cm-gutters": { background: "var(--ply-surface)", color: "var(--ply-muted)", border: "none" },
  ".cm-activeLine": { background: tint("mark", 10) },
  "&.cm-focused .cm-matchingBracket": { background: tint("accent", 22) },
  ".cm-searchMatch": { background: tint("mark", 35) },
  ".cm-panels": { ...raised, zIndex: "1" },
  ".cm-panels-bottom": { borderTop: edge },
  ".cm-textfield, .cm-button": { ...raised, border: edge, fontSize: "inherit" },
  ".cm-collapsedLines": { ...raised, color: "var(--ply-muted)" },
});

export function pythonLook(label: string): Extension {
  return [
    python(),
    syntaxHighlighting(colours),
    highlightSpecialChars(),
    theme,
    wrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
