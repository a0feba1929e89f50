// Finds a function or method in Python source, even in source that does not compile.

import { pythonLanguage } from "@codemirror/lang-python";

/** The body of an exercise that is still to be written. */
export const BLANK = /raise NotImplementedError\("Write .*"\)/;

export interface Span {
  /** The start of the line that holds `def`. */
  from: number;
  to: number;
}

/** Where the source defines `name`, a function or `Class.method`. */
export function findFunction(source: string, name: string): Span | undefined {
  let span: Span | undefined;
  const path: string[] = [];
  const defines = (kind: string) => kind === "FunctionDefinition" || kind === "ClassDefinition";
  pythonLanguage.parser.parse(source).iterate({
    enter({ name: kind, node, from, to }) {
      if (!defines(kind)) return;
      const title = node.getChild("VariableName");
      path.push(title ? source.slice(title.from, title.to) : "");
      if (path.join(".") !== name) return;
      span = { from: source.lastIndexOf("\n", from) + 1, to: source.slice(0, to).trimEnd().length };
    },
    leave({ name: kind }) {
      if (defines(kind)) path.pop();
    },
  });
  return span;
}

/** The function alone, moved to the left margin. */
export function quoteFunction(source: string, name: string): string | undefined {
  const span = findFunction(source, name);
  if (!span) return undefined;
  const text = source.slice(span.from, span.to);
  return text.replace(new RegExp(`^ {0,${text.search(/\S/)}}`, "gm"), "");
}
