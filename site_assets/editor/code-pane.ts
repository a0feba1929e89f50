// The CodeMirror editor: one view, and for each file a state with its own cursor and history.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { pythonLook } from "./look.ts";
import { BLANK, findFunction } from "./outline.ts";

/** One change that leaves both ends of the text alone, and with them the cursor and the history. */
function difference(old: string, wanted: string) {
  let [from, to, end] = [0, old.length, wanted.length];
  while (from < Math.min(to, end) && old[from] === wanted[from]) from++;
  while (from < Math.min(to, end) && old[to - 1] === wanted[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: wanted.slice(from, end) };
}

export interface PaneEvents {
  edited(path: string, text: string): void;
  /** The reader has put the cursor on another line. */
  moved(path: string, position: number): void;
}

export class CodePane {
  readonly view = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private path = "";
  /** Tab indents only for someone at work here. Whoever is tabbing through the page goes on. */
  private tabIndents = false;

  constructor(private readonly events: PaneEvents) {
    // CodeMirror guesses at its lines until it is on the screen. They are shown once it knows.
    const reveal = () => this.view.dom.toggleAttribute("data-measured", true);
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      this.view.requestMeasure({ read: () => {}, write: reveal });
    });
    sight.observe(this.view.dom);
  }

  /** Show a file with this text. Undo passes over a change that was not made here. */
  show(path: string, text: string, madeHere = false): void {
    if (path !== this.path) {
      if (this.path) this.states.set(this.path, this.view.state);
      this.path = path;
      const fresh = () => EditorState.create({ doc: text, extensions: this.extensions(path) });
      this.view.setState(this.states.get(path) ?? fresh());
    }
    const { state } = this.view;
    const [old, wanted] = [state.doc.toString(), state.toText(text).toString()];
    if (old === wanted) return;
    this.view.dispatch({
      changes: difference(old, wanted),
      annotations: madeHere ? isolateHistory.of("full") : Transaction.addToHistory.of(false),
    });
  }

  /** Bring a function into view. Its blank, if it still has one, is selected for typing over. */
  goToFunction(name: string): boolean {
    const source = this.view.state.doc.toString();
    const span = findFunction(source, name);
    if (!span) return false;
    const blank = BLANK.exec(source.slice(span.from, span.to));
    const anchor = blank ? span.from + blank.index : span.to;
    this.view.dispatch({
      selection: { anchor, head: anchor + (blank?.[0].length ?? 0) },
      effects: EditorView.scrollIntoView(span.from, { y: "start" }),
    });
    return true;
  }

  goToLine(number: number): void {
    const { doc } = this.view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const anchor = line.from + Math.max(0, line.text.search(/\S/));
    this.view.dispatch({
      selection: { anchor, head: line.to },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 90 }),
    });
  }

  focus(): void {
    this.view.focus();
    this.tabIndents = true;
  }

  private extensions(path: string): Extension {
    return [
      pythonLook(`Your code in ${path}`),
      lineNumbers(),
      highlightActiveLine(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      // CodeMirror's own way to put a line at the top would move the page too.
      EditorView.scrollHandler.of((view, { head }, { y }) => {
        if (y === "start") view.scrollDOM.scrollTop = view.lineBlockAt(head).top - 12;
        return y === "start";
      }),
      EditorView.domEventObservers({
        mousedown: () => {
          this.tabIndents = true;
        },
        keydown: ({ key }) => {
          if (key !== "Tab" && key !== "Shift") this.tabIndents = key !== "Escape";
        },
        blur: () => {
          if (document.hasFocus()) this.tabIndents = false;
        },
      }),
      keymap.of([
        { key: "Mod-Enter", run: () => true }, // It runs the tests, and must not add a line.
        {
          key: "Tab",
          run: (view) => this.tabIndents && indentMore(view),
          shift: (view) => this.tabIndents && indentLess(view),
        },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, selectionSet, startState, state, view }) => {
        if (docChanged) this.events.edited(path, state.doc.toString());
        if (!selectionSet || !view.hasFocus) return;
        const line = ({ doc, selection }: EditorState) => doc.lineAt(selection.main.head).number;
        if (line(state) !== line(startState)) this.events.moved(path, state.selection.main.head);
      }),
    ];
  }
}
