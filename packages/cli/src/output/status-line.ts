// One line of progress on standard error, rewritten in place. Only a terminal gets it.

const REDRAW_MS = 100;
/** Work that ends sooner needs no progress. */
let drawAt = performance.now() + 300;
let isShown = false;

/** Cheap enough to call often: `text` is asked for only when the line is due. */
export function showStatus(text: () => string): void {
  if (!process.stderr.isTTY || performance.now() < drawAt) return;
  drawAt = performance.now() + REDRAW_MS;
  isShown = true;
  process.stderr.write(`\r${text().slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

export function clearStatus(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}

process.on('exit', clearStatus);
