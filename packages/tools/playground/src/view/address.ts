// The address bar, which holds the view. Browsers refuse to have it rewritten many times a second,
// so a change that has not reached it yet waits in the tab's storage, where a reload finds it.
import { recall, remember } from './storage.js';

const DELAY_MS = 350;
const KEY = `statespace unwritten ${location.pathname}`;

let timer = 0;

type Unwritten = [shown: string, wanted: string] | [];

const store = (unwritten: Unwritten) => remember('sessionStorage', KEY, unwritten);

/** The fragment that the address holds, or was about to. */
export function readAddress(): string {
  clearTimeout(timer);
  const [shown, wanted] = recall<Unwritten>('sessionStorage', KEY) ?? [];
  if (wanted && shown === location.hash) writeAddress(wanted);
  return location.hash;
}

export function writeAddress(fragment: string): void {
  clearTimeout(timer);
  history.replaceState(null, '', fragment);
  store([]);
}

export function writeAddressSoon(fragment: string): void {
  clearTimeout(timer);
  const shown = location.hash;
  store([shown, fragment]);
  timer = setTimeout(() => {
    // A link may have been followed a moment ago, before the page has heard of it.
    if (location.hash === shown) writeAddress(fragment);
  }, DELAY_MS);
}
