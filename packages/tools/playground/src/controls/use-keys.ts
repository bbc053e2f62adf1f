import { useLayoutEffect } from 'preact/hooks';

const TYPED_IN = 'input[type=text], textarea, select, [contenteditable]';
/** The other controls that have a use for a key. */
const keepersOf = (key: string) =>
  key === ' '
    ? 'button, summary, [type=checkbox]'
    : /^(Arrow|Home|End)/.test(key) && '[type=range]';

/** Keys that work anywhere on the page, except where the focused control has a use for them. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function act(event: KeyboardEvent) {
      const { key, shiftKey, defaultPrevented, altKey, ctrlKey, metaKey } = event;
      if (defaultPrevented || altKey || ctrlKey || metaKey) return;
      // Some keyboards need Shift for their digits.
      const action = actions[shiftKey && !/^\d$/.test(key) ? `Shift+${key}` : key];
      const keepers = [TYPED_IN, keepersOf(key)].filter(Boolean).join();
      if (!action || (key !== 'Escape' && (event.target as Element).closest(keepers))) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', act);
    return () => removeEventListener('keydown', act);
  });
}

/** A button that is clicked gives up the focus, or Space would press it again and not Play. */
export function releaseClickedButtons(): void {
  const release = ({ detail, target }: MouseEvent) => {
    if (detail > 0) (target as Element).closest<HTMLElement>('button, summary')?.blur();
  };
  addEventListener('click', release, { capture: true });
}
