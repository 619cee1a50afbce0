// The editor, which is fetched at the first Edit.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  forceParsing,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// Pygments' classes, so that code keeps its colours when the editor opens.
const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
]);

const INDENT = "    ";
// A comment or a string with straight quotes; or else what a word processor or a chat leaves.
const PASTED =
  /(#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')|“.*?”|‘.*?’(?!\w)|[\t\u00a0]/g;

/**
 * Python refuses curly quotes and no-break spaces, and will not mix tabs with the spaces that Enter
 * gives. So outside strings and comments, each becomes what was meant.
 * @param {import("@codemirror/state").Transaction} transaction
 */
function asPlainCode(transaction) {
  if (!transaction.docChanged) return transaction;
  const found = [...transaction.newDoc.toString().matchAll(PASTED)].filter(([, kept]) => !kept);
  const changes = found.map(({ 0: text, index }) => {
    const quote = text[0] === "“" ? '"' : "'";
    const insert = { "\t": INDENT, "\u00a0": " " }[text] ?? quote + text.slice(1, -1) + quote;
    return { from: index, to: index + text.length, insert };
  });
  return [transaction, { changes, sequential: true }];
}

/**
 * @param {Element} parent
 * @param {string} code
 * @param {{ changed: (code: string) => void, submit: () => void }} on
 */
export function makeEditor(parent, code, { changed, submit }) {
  const run = () => {
    submit();
    return true;
  };
  // CodeMirror's own Escape lets Tab leave for only two seconds.
  const letTabLeave = () => {
    view.setTabFocusMode(true);
    return true;
  };
  // A busy device may not have read the last line yet, and then would not indent the next.
  const catchUp = () => {
    forceParsing(view, view.state.doc.length, 1000);
    return false;
  };
  /** @type {EditorView} */
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      highlightSpecialChars(),
      bracketMatching(),
      history(),
      indentUnit.of(INDENT),
      EditorState.transactionFilter.of(asPlainCode),
      indentOnInput(),
      EditorView.lineWrapping, // so that no code is out of sight
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        { key: "Escape", run: letTabLeave },
        { key: "Enter", run: catchUp },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventHandlers({ blur: () => view.setTabFocusMode(false) }),
      EditorView.contentAttributes.of({
        "aria-label": "Python code. Control and Enter runs it. Escape and then Tab leaves it.",
        tabindex: "0",
      }),
      // Some phones curl quotes whatever they are told.
      EditorView.inputHandler.of((_, from, to, text) => {
        if (!/^[‘’“”]$/.test(text)) return false;
        const insert = "‘’".includes(text) ? "'" : '"';
        view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 } });
        return true;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) changed(state.doc.toString());
      }),
    ],
  });
  return view;
}
