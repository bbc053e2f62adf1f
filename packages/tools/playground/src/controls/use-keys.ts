import { useLayoutEffect } from 'preact/hooks';

const TYPED_IN = 'input[type=text], textarea, [contenteditable]';

/** A selector for the controls that have their own use for a key. */
function controlsUsing(key: string): string {
  if (key === 'Escape') return ':not(*)';
  if (key === ' ') return `${TYPED_IN}, select, button, summary, [type=checkbox], [type=file]`;
  // A menu does not need these, since up and down go through it.
  if (/^Arrow(Left|Right)$/.test(key)) return `${TYPED_IN}, [type=range]`;
  if (key.startsWith('Shift+')) return TYPED_IN;
  return `${TYPED_IN}, select${/^(Home|End)$/.test(key) ? ', [type=range]' : ''}`;
}

/** Keys that work anywhere on the page, except where the focused control has a use for them. */
export function useKeys(
  actions: Record<string, ((event: KeyboardEvent) => void) | undefined>,
): void {
  useLayoutEffect(() => {
    function act(event: KeyboardEvent) {
      const { shiftKey, defaultPrevented, altKey, ctrlKey, metaKey } = event;
      if (defaultPrevented || altKey || ctrlKey || metaKey) return;
      // Some keyboards need Shift for their digits.
      const key = shiftKey && !/^\d$/.test(event.key) ? `Shift+${event.key}` : event.key;
      const action = actions[key];
      if (!action || (event.target as Element).closest(controlsUsing(key))) return;
      event.preventDefault();
      action(event);
    }
    addEventListener('keydown', act);
    return () => removeEventListener('keydown', act);
  });
}

/** A control that is used with a pointer gives up the focus, or it would keep Space from Play. */
export function releaseClickedControls(): void {
  let isPointing = false;
  const listen = (type: string, listener: (event: Event) => void) =>
    addEventListener(type, listener, { capture: true });
  const release = (selector: string) => (event: Event) => {
    if (isPointing) (event.target as Element).closest<HTMLElement>(selector)?.blur();
  };
  listen('pointerdown', () => (isPointing = true));
  listen('keydown', () => (isPointing = false));
  listen('click', release('button, summary'));
  listen('change', release('select, input:not([type=text])'));
}
