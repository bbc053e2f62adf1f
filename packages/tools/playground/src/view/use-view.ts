import { useEffect, useRef, useState } from 'preact/hooks';
import { readAddress, writeAddress, writeAddressSoon } from './address.js';
import { CODE, keepDrafts, withDrafts } from './drafts.js';
import { mayBeCut, readLink, writeLink } from './link.js';
import { openingView } from './opening.js';
import { followSaves } from './user-files.js';
import { RECALLING, type View } from './view.js';

interface Shown {
  readonly view: View;
  /** The code that the reader last ran by hand. No link, reload or Back button can set it. */
  readonly ranCode?: string;
  /** What is wrong with the link that was opened. */
  readonly linkFault?: string;
}

function follow(fragment: string): Shown {
  if (fragment.length <= 1) return { view: openingView() };
  try {
    const view = readLink(fragment);
    if (!mayBeCut(fragment)) return { view };
    const linkFault =
      'This link may have lost the end of its map: mail programs drop full stops at the end of an address.';
    return { view, linkFault };
  } catch (error) {
    const linkFault = `This link could not be opened: ${(error as Error).message}`;
    return { view: openingView(), linkFault };
  }
}

function fromAddress(): Shown {
  const shown = follow(readAddress());
  if (location.hash.length > 1) keepDrafts(shown.view);
  return shown;
}

/** The view, kept in step with the address bar, the reader's drafts and the user's files. */
export function useView() {
  const [shown, setShown] = useState(fromAddress);
  // Two changes may come before the page is drawn again.
  const latest = useRef(shown);
  const show = (next: Shown) => setShown((latest.current = next));

  useEffect(() => {
    addEventListener('hashchange', () => show(fromAddress()));
    void followSaves(() => show({ ...latest.current }));
  }, []);

  return {
    ...shown,
    change(part: Partial<View>, gesture?: unknown) {
      const { view: before, ranCode } = latest.current;
      const view = withDrafts(before, { ...before, ...part });
      const isWork = ['instance', 'variations', 'code', 'puzzle', 'contestants'];
      if (gesture !== RECALLING && isWork.some((name) => name in part)) {
        keepDrafts(before);
        keepDrafts(view, gesture);
      }
      show({ view, ranCode: CODE.slotOf(view) === CODE.slotOf(before) ? ranCode : undefined });
      writeAddressSoon(writeLink(view));
    },
    /** Replaces the view, leaving the old one to the Back button. */
    visit(view: View) {
      writeAddress(writeLink(latest.current.view));
      history.pushState(null, '', writeLink(view));
      keepDrafts(latest.current.view);
      keepDrafts(view);
      show({ view });
    },
    runCode: () => show({ view: latest.current.view, ranCode: latest.current.view.code }),
  };
}
