// Carries a reader's answers from the lessons into the finished engine's files.

import { pythonLanguage } from "@codemirror/lang-python";
import type { ExerciseFile, Lesson } from "../editor/lesson.ts";
import { BLANK, findFunction } from "../editor/outline.ts";
import { Work } from "../editor/work.ts";
import type { Files } from "./project.ts";

export interface Answers {
  files: Files;
  /** The exercises whose answers are in `files`, by lesson. */
  taken: Map<number, string[]>;
}

function functionIn(source: string, name: string): string | undefined {
  const span = findFunction(source, name);
  return span && source.slice(span.from, span.to);
}

/** `source`, with its function `name` replaced by `text`. */
function withFunction(source: string, name: string, text = ""): string {
  const span = findFunction(source, name);
  return span ? source.slice(0, span.from) + text + source.slice(span.to) : source;
}

/** The statements of a module or of one class in it, each under the name that it defines or its text. */
function statements(source: string, inClass?: string): Map<string, string> {
  const top = pythonLanguage.parser.parse(source).topNode;
  const textOf = (node?: typeof top | null) => (node ? source.slice(node.from, node.to) : "");
  const classes = top.getChildren("ClassDefinition");
  const named = classes.find((each) => textOf(each.getChild("VariableName")) === inClass);
  const nodes = (inClass ? named?.getChild("Body") : top)?.getChildren("Statement") ?? [];
  const texts = nodes.map((node) => textOf(node).trimEnd());
  const key = (text: string) => /^(?:@.*\n\s*)*(?:def|class) (\w+)/.exec(text)?.[1] ?? text;
  return new Map(texts.map((text) => [key(text), text]));
}

/** For a file that has changed since the lesson: the answers, with all that was added for them. */
function transplant(
  into: string,
  text: string,
  { starter }: ExerciseFile,
  names: string[],
): string {
  let merged = into;
  const added = (inClass?: string) => {
    const known = [starter, merged].map((source) => statements(source, inClass));
    const all = [...statements(text, inClass)];
    return all.filter(([key]) => !known.some((each) => each.has(key))).map(([, code]) => code);
  };
  for (const name of names) {
    const methods = name.includes(".") ? added(name.split(".")[0]) : [];
    merged = withFunction(merged, name, [functionIn(text, name), ...methods].join("\n\n    "));
  }
  // Imports go above the first definition, and the rest below all that it may use.
  const isImport = (code: string) => /^(import|from) /.test(code);
  const extras = added();
  const above = extras.filter(isImport).map((code) => `${code}\n\n\n`);
  const below = extras.filter((code) => !isImport(code)).map((code) => `\n\n${code}\n`);
  return merged.replace(/^(?=@|def |class )/m, () => above.join("")) + below.join("");
}

/** Exercises that are blank keep our answers. `engine` is the finished engine, as given. */
export function gatherAnswers(lessons: Lesson[], engine: Files): Answers {
  const answers: Answers = { files: {}, taken: new Map() };
  for (const lesson of lessons) {
    const { texts } = Work.of(lesson);
    for (const file of lesson.files) {
      const { path, solution } = file;
      const [text = "", into] = [texts[path], answers.files[path] ?? engine[path]];
      if (!into) continue;
      const names = lesson.exercises.filter((each) => each.file === path).map(({ name }) => name);
      const written = names.filter((name) => {
        const answer = functionIn(text, name);
        return answer && !BLANK.test(answer) && findFunction(into, name);
      });
      if (written.length === 0) continue;
      const fill = (source: string, name: string) =>
        withFunction(source, name, functionIn(into, name));
      answers.files[path] =
        into === solution && names.every((name) => findFunction(text, name))
          ? names.filter((name) => !written.includes(name)).reduce(fill, text)
          : transplant(into, text, file, written);
      answers.taken.set(lesson.number, [...(answers.taken.get(lesson.number) ?? []), ...written]);
    }
  }
  return answers;
}
