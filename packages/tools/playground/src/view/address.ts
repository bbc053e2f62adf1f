// The address bar, which holds the view. Browsers refuse to have it rewritten many times a second,
// so a change that has not reached it yet waits in the tab's storage, where a reload finds it.

const DELAY_MS = 350;
const KEY = `statespace unwritten ${location.pathname}`;

let timer = 0;

function store(unwritten: [shown: string, wanted: string] | []): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(unwritten));
  } catch {
    // The address will have it in a moment.
  }
}

/** The fragment that the address holds, or was about to. */
export function readAddress(): string {
  clearTimeout(timer);
  try {
    const [shown, wanted] = JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
    if (shown === location.hash) writeAddress(wanted);
  } catch {
    // A browser that refuses storage has nothing waiting.
  }
  return location.hash;
}

export function writeAddress(fragment: string): void {
  clearTimeout(timer);
  history.replaceState(null, '', fragment);
  store([]);
}

export function writeAddressSoon(fragment: string): void {
  clearTimeout(timer);
  store([location.hash, fragment]);
  timer = setTimeout(() => writeAddress(fragment), DELAY_MS);
}
