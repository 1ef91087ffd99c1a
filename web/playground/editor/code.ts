// CodeMirror, set up for GLSL in the playground's colours.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Fault } from '../../shaders/check.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#8ca0b0' },
  { tag: [tags.keyword, tags.meta], color: '#c9a8ff' },
  { tag: tags.typeName, color: 'var(--accent)' },
  { tag: [tags.number, tags.atom], color: 'var(--warning)' },
  { tag: tags.standard(tags.variableName), color: '#8fe3b8' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: 'inherit', overscrollBehavior: 'contain' },
    '.cm-gutters': { border: 'none', background: 'var(--panel)', color: '#8ca0b0' },
    '.cm-activeLine': { background: '#ffffff0a' },
    '.cm-line': { paddingLeft: 'calc(4ch + 4px)', textIndent: '-4ch' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: '#6bd1f23d' },
    '.cm-selectionMatch': { background: '#6bd1f21f' },
    '.cm-lintRange-error': { backgroundColor: '#ff5d5d24' },
    '.cm-searchMatch': { background: '#ffd48833' },
    '.cm-searchMatch-selected': { background: '#ffd48866' },
    '.cm-panel.cm-search': { padding: '6px 30px 4px 8px' },
    '.cm-panel.cm-search label': { display: 'inline-block' },
    '.cm-button, .cm-textfield': {
      padding: '3px 8px',
      border: 'none',
      borderRadius: '6px',
      background: '#ffffff14',
      fontSize: 'inherit',
    },
    '.cm-panels, .cm-tooltip': { background: '#18232e', color: 'inherit' },
  },
  { dark: true },
);

/** One material's text, with its own undo history. */
export function stateFor(text: string, label: string, changed: () => void): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      indentOnInput(),
      bracketMatching(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      StreamLanguage.define(shader),
      syntaxHighlighting(COLOURS),
      THEME,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
    ],
  });
}

export function markFaults(view: EditorView, faults: Fault[]): void {
  const { doc } = view.state;
  const diagnostics = faults.map(({ line, message }) => {
    const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return { from: from + text.length - text.trimStart().length, to, message, severity: 'error' as const };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function replaceText(view: EditorView, text: string): void {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}
