// CodeMirror, set up for one file.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField, type Line } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Source } from "@tapete/judge/model";

const FAULTY = Decoration.line({ class: "faulty" });

/** Marks these lines, and no others. */
export const markLines = StateEffect.define<readonly number[]>();

/** A mark follows its line as the text around it is edited. */
const faultyLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    const ranges = lines?.map((line) => FAULTY.range(lineAt(state, line).from));
    return ranges ? Decoration.set(ranges, true) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Python may blame the line after the last. */
export function lineAt({ doc }: EditorState, line: number): Line {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

/** Without `onEdit`, the file can only be read. */
export function stateOf({ path, text }: Source, onEdit?: (text: string) => void): EditorState {
  const editing = onEdit && [
    history(),
    indentOnInput(),
    bracketMatching(),
    // Python refuses a block that mixes tabs and spaces.
    indentUnit.of(/^\t/m.test(text) ? "\t" : "    "),
    keymap.of([indentWithTab, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-describedby": "leaving" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onEdit(state.doc.toString());
    }),
  ];
  return EditorState.create({
    doc: text,
    extensions: [
      editing ?? EditorState.readOnly.of(true),
      editing || path.endsWith(".py") ? pythonLanguage : [],
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      EditorView.lineWrapping,
      // Code that is pasted from a PDF may hold spaces that Python refuses and nobody can see.
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      keymap.of(defaultKeymap),
      faultyLines,
      EditorView.contentAttributes.of({ "aria-label": path }),
    ],
  });
}
