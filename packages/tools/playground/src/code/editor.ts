import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--backward)' },
  { tag: [tags.string, tags.regexp], color: 'var(--solution)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export interface Editor {
  /** Other code, or code for another `purpose`, starts a history of its own for Ctrl-Z. */
  show(code: string, purpose: unknown): void;
  destroy(): void;
}

/** `isNewText` says that the edit was made with all of the old text selected. */
export type OnEdit = (code: string, isNewText: boolean) => void;

/** The editor is large, so it is fetched only when it is opened. */
export function openEditor(parent: Element, onEdit: OnEdit): Editor {
  const extensions = [
    basicSetup,
    javascript({ typescript: true }),
    syntaxHighlighting(COLOURS),
    // Wrapping keeps code from a link from hiding beyond the right edge.
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (!docChanged) return;
      const { from, to } = startState.selection.main;
      const wasAllSelected = startState.sliceDoc(from, to).trim() === startState.sliceDoc().trim();
      onEdit(state.doc.toString(), wasAllSelected);
    }),
  ];
  const view = new EditorView({ parent, extensions });
  let shownFor: unknown;
  return {
    show(code, purpose) {
      if (purpose === shownFor && view.state.toText(code).eq(view.state.doc)) return;
      shownFor = purpose;
      view.setState(EditorState.create({ doc: code, extensions }));
    },
    destroy: () => view.destroy(),
  };
}
