import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--backward)' },
  { tag: [tags.string, tags.regexp], color: 'var(--solution)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export interface Editor {
  show(code: string): void;
  destroy(): void;
}

/** The editor is large, so it is fetched only when it is opened. */
export function openEditor(parent: Element, onChange: (code: string) => void): Editor {
  let isShowing = false;
  const view = new EditorView({
    parent,
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      syntaxHighlighting(COLOURS),
      // Wrapping keeps code from a link from hiding beyond the right edge.
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isShowing) onChange(state.doc.toString());
      }),
    ],
  });
  return {
    show(code) {
      if (code === view.state.doc.toString()) return;
      isShowing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
      isShowing = false;
    },
    destroy: () => view.destroy(),
  };
}
