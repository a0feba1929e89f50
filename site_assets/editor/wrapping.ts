// Wraps a long line under its own indentation, so that the shape of the code survives.

import { syntaxTree } from "@codemirror/language";
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const INDENTATION = Decoration.mark({ class: "cm-indentation" });
/** Half a level, so that the rest of a statement cannot be taken for a statement of its own. */
const HANG = 2;

function indentations({ state, viewport }: EditorView) {
  const found = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const indent = text.search(/[^ ]|$/);
    const isProse = syntaxTree(state).resolveInner(from + indent, 1).name === "String";
    const style = `--indent: ${indent}; --hang: ${isProse ? 0 : HANG}`;
    found.add(from, from, Decoration.line({ attributes: { style } }));
    if (indent > 0) found.add(from, from + indent, INDENTATION);
    at = to + 1;
  }
  return found.finish();
}

/** `--space` is the width of one space of indentation, which a narrow editor makes smaller. */
const theme = EditorView.theme({
  ".cm-line, div.cm-deletedLine": {
    "--margin": "min(var(--indent, 4) * var(--space, 1ch) + var(--hang, 2) * 1ch, 40vw)",
    paddingLeft: "calc(6px + var(--margin))",
    textIndent: "calc(-1 * var(--margin))",
  },
  ".cm-indentation": { letterSpacing: "calc(var(--space, 1ch) - 1ch)" },
});

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(indentations),
  theme,
];
