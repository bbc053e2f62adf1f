// Progress on standard error: one line that a terminal rewrites, or a line now and then in a pipe.

/** Work that ends before `firstMs` needs no progress. In a pipe, the gaps between lines grow. */
const PACE = process.stderr.isTTY
  ? { firstMs: 300, slowestMs: 100 }
  : { firstMs: 3000, slowestMs: 60_000 };

export const isQuiet = Boolean(process.env.STATESPACE_QUIET);

let drawAt = isQuiet ? Infinity : performance.now() + PACE.firstMs;
let isShown = false;

/** Cheap enough to call often: `text` is asked for only when the line is due. */
export function showStatus(text: () => string): void {
  const now = performance.now();
  if (now < drawAt) return;
  drawAt = now + Math.min(now, PACE.slowestMs);
  isShown = process.stderr.isTTY;
  process.stderr.write(
    isShown
      ? `\r${text().slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`
      : `statespace: ${text()}\n`,
  );
}

export function clearStatus(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}

process.on('exit', clearStatus);
