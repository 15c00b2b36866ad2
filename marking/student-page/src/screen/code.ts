// CodeMirror, set up for one file.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import type { Line, TransactionSpec } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Source } from "@tapete/judge/model";
import { changeOf } from "../work/change.js";

/** It is on a change that was not typed in this editor. */
const FROM_OUTSIDE = Annotation.define<true>();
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

/** Puts another text in an editor, as one step that can be undone. */
export function replacing(state: EditorState, text: string): TransactionSpec {
  const changes = changeOf(state.doc.toString(), state.toText(text).toString());
  return { changes, annotations: [FROM_OUTSIDE.of(true), isolateHistory.of("full")] };
}

/** It goes by the nearest indented line up from the cursor, or else by the first. */
function usesTabs({ doc, selection }: EditorState): boolean {
  const above = doc.sliceString(0, doc.lineAt(selection.main.head).to);
  const indent = above.match(/^[ \t]/gm)?.at(-1) ?? /^[ \t]/m.exec(doc.toString())?.[0];
  return indent === "\t";
}

/** Without `onEdit`, the file can only be read. */
export function stateOf({ path, text }: Source, onEdit?: (text: string) => void): EditorState {
  const editing = onEdit && [
    history(),
    indentOnInput(),
    bracketMatching(),
    // Python refuses a block that mixes tabs and spaces.
    indentUnit.compute(["doc", "selection"], (state) => (usesTabs(state) ? "\t" : "    ")),
    keymap.of([indentWithTab, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-describedby": "leaving" }),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((each) => each.docChanged && !each.annotation(FROM_OUTSIDE)))
        onEdit(state.doc.toString());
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
