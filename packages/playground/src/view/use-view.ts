import { useEffect, useRef, useState } from 'preact/hooks';
import { OPENING } from './lessons.js';
import { readLink, writeLink } from './link.js';
import type { View } from './view.js';

/** Browsers refuse to have the address rewritten many times a second. */
const ADDRESS_DELAY_MS = 350;

interface Shown {
  readonly view: View;
  /** The code that the reader last ran by hand. No link, reload or Back button can set it. */
  readonly ranCode?: string;
  /** Why the link that was opened could not be followed. */
  readonly linkFault?: string;
}

function fromAddress(): Shown {
  if (location.hash.length <= 1) return { view: OPENING };
  try {
    return { view: readLink(location.hash) };
  } catch (error) {
    return { view: OPENING, linkFault: (error as Error).message };
  }
}

/** The view, kept in step with the address bar. */
export function useView() {
  const [shown, setShown] = useState(fromAddress);
  const pendingWrite = useRef(0);
  const latest = useRef(shown.view);
  latest.current = shown.view;

  useEffect(() => {
    const follow = () => {
      clearTimeout(pendingWrite.current);
      setShown(fromAddress());
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const writeAddress = () => history.replaceState(null, '', writeLink(latest.current));

  return {
    ...shown,
    /** Changes part of the view. */
    change(part: Partial<View>) {
      setShown(({ view, ranCode }) => ({
        view: { ...view, ...part },
        ranCode: part.puzzle === undefined ? ranCode : undefined,
      }));
      clearTimeout(pendingWrite.current);
      pendingWrite.current = setTimeout(writeAddress, ADDRESS_DELAY_MS);
    },
    /** Replaces the view, leaving the old one to the Back button. */
    visit(view: View) {
      clearTimeout(pendingWrite.current);
      writeAddress();
      history.pushState(null, '', writeLink(view));
      setShown({ view });
    },
    runCode: () => setShown(({ view }) => ({ view, ranCode: view.code })),
  };
}
