// The editor of a student's program.

import { standardKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { Compartment, EditorState, type Transaction, type TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { aside, fill, html } from "../dom";
import { say } from "../language";
import { NOT_KEPT } from "../parts/text-box";
import { keep, recall } from "../saved";

const LABEL = say("Program: paste it, or drop a file", "코드: 붙여 넣거나 파일을 끌어다 놓으세요");
/** Spaces that only look like ordinary ones, and then those that cannot be seen at all. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]|([\u200b\u200c\u2060\ufeff]|\u200d)/g;
const MARKED = Decoration.line({ class: "marked-line" });

const USUAL_INDENT = "    ";

/** The indentation of the program's first block. Python refuses a block that mixes tabs and spaces. */
function indentOf(text: string): string {
  return (
    /^(?:\t| +(?=[^\s#/*]))/m.exec(text.slice(text.search(/[:{][ \t]*(#.*|\/\/.*)?$/m)))?.[0] ?? USUAL_INDENT
  );
}

/** A new line starts with the current line's own whitespace, and one level more if that line opens a block. */
function newLine(view: EditorView): boolean {
  const { state } = view;
  const { from, to } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const own = /^[ \t]*/.exec(before)?.[0] ?? "";
  const opensABlock = /^[^#]*[:{][ \t]*(#.*)?$/.test(before);
  const level = own.includes("\t") ? "\t" : state.facet(indentUnit);
  const insert = `\n${own}${opensABlock ? level : ""}`;
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

export class Editor {
  readonly element: HTMLElement;
  private readonly view: EditorView;
  private readonly marker = new Compartment();
  private readonly message = html("div", { class: "message", role: "alert" });
  private readonly note = aside();

  constructor(onChange: () => void) {
    const onUpdate = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      this.complain(keep("source", this.value) === "refused" ? NOT_KEPT : undefined);
      onChange();
    });
    const extensions = [
      lineNumbers(),
      highlightSpecialChars({ addSpecialChars: ODD_SPACES }),
      history(),
      indentUnit.compute(["doc"], ({ doc }) => indentOf(doc.toString())),
      keymap.of([
        { key: "Enter", run: newLine, shift: newLine },
        ...standardKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({ "aria-label": LABEL, tabindex: "0" }),
      // A dropped file replaces the program, and is not put into it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorState.transactionFilter.of((change) => this.withPlainSpaces(change)),
      this.marker.of([]),
      onUpdate,
    ];
    this.view = new EditorView({ doc: recall("source"), extensions });
    this.note.setAttribute("aria-live", "polite");
    const label = html("div", { class: "label", "aria-hidden": "true" }, LABEL);
    this.element = html("div", { class: "field" }, label, this.view.dom, this.message, this.note);
  }

  /** Text that is copied from a web page often has odd spaces, which Python refuses. */
  private withPlainSpaces(change: Transaction): TransactionSpec | TransactionSpec[] {
    if (!change.isUserEvent("input")) return change;
    const changes: { from: number; to: number; insert: string }[] = [];
    change.changes.iterChanges((_from, _to, start, _end, inserted) => {
      for (const { index, 1: unseen } of inserted.toString().matchAll(ODD_SPACES)) {
        changes.push({ from: start + index, to: start + index + 1, insert: unseen ? "" : " " });
      }
    });
    if (!changes.length) return change;
    this.tell(
      say(
        `No-break or invisible spaces that were replaced or removed: ${changes.length}. Submit the text from this editor, because a judge may reject the original.`,
        `특수한 공백 문자 ${changes.length}개를 보통 공백으로 바꾸거나 지웠습니다. 원본은 채점 사이트에서 오류가 날 수 있으니 여기 있는 코드를 제출하세요.`,
      ),
    );
    return [change, { changes, sequential: true }];
  }

  get value(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings back what was there. */
  write(text: string): void {
    this.tell();
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      userEvent: "input.file",
    });
  }

  /** Marks a line, or with `null` takes the mark away. */
  markLine(number: number | null): void {
    const { doc } = this.view.state;
    const line = number && number <= doc.lines ? doc.line(number) : undefined;
    const marks = Decoration.set(line ? MARKED.range(line.from) : []);
    this.view.dispatch({ effects: this.marker.reconfigure(EditorView.decorations.of(marks)) });
    // Only the editor scrolls, so that no button moves from under the pointer.
    const { scrollDOM } = this.view;
    if (line) scrollDOM.scrollTop = this.view.lineBlockAt(line.from).top - scrollDOM.clientHeight / 2;
  }

  complain(message?: string): void {
    fill(this.message, message);
  }

  tell(note?: string): void {
    fill(this.note, note);
  }
}
