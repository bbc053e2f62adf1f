import { useEffect, useRef, useState } from 'preact/hooks';
import { readAddress, writeAddress, writeAddressSoon } from './address.js';
import { CODE, INSTANCE, keepDrafts, sealDrafts, withDrafts } from './drafts.js';
import { mayBeCut, readLink, writeLink } from './link.js';
import { openingView } from './opening.js';
import { followSaves } from './user-files.js';
import { RECALLING, RETYPING, TYPING, type View } from './view.js';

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

  function change(part: Partial<View>, gesture?: unknown) {
    const { view: before, ranCode } = latest.current;
    const view = withDrafts(before, { ...before, ...part });
    const isWork = ['instance', 'variations', 'code', 'puzzle', 'contestants'];
    if (gesture === RETYPING) sealDrafts(before);
    if (!isWork.some((name) => name in part)) {
      // An instance that has been stepped through is a version. Code becomes one when it is run.
      sealDrafts(view, [INSTANCE]);
    } else if (gesture !== RECALLING) {
      keepDrafts(before);
      keepDrafts(view, gesture === RETYPING ? TYPING : gesture);
    }
    show({ view, ranCode: CODE.slotOf(view) === CODE.slotOf(before) ? ranCode : undefined });
    writeAddressSoon(writeLink(view));
  }

  /** The saved instances replace those on show, or wait as the newest draft of their puzzle. */
  function takeSave(hasNewInstances: boolean) {
    const { view } = latest.current;
    if (!hasNewInstances) return show({ ...latest.current });
    const served = openingView();
    if (served.puzzle === view.puzzle) {
      const { instance, variations } = served;
      return change({ instance, variations: { ...view.variations, ...variations } });
    }
    keepDrafts(served);
    show({ ...latest.current });
  }

  useEffect(() => {
    addEventListener('hashchange', () => show(fromAddress()));
    void followSaves(takeSave);
  }, []);

  return {
    ...shown,
    change,
    /** Replaces the view, leaving the old one to the Back button. */
    visit(view: View) {
      writeAddress(writeLink(latest.current.view));
      history.pushState(null, '', writeLink(view));
      keepDrafts(latest.current.view);
      keepDrafts(view);
      show({ view });
    },
    runCode() {
      const { view } = latest.current;
      sealDrafts(view);
      show({ view, ranCode: view.code });
    },
  };
}
