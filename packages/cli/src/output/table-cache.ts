import type { TableCache } from '@statespace/core';
import { diskCache } from '@statespace/node';
import { note } from './print.js';
import { showStatus } from './status-line.js';

/** The disk cache, with its progress and its notes on standard error. */
export function reportingCache(): TableCache {
  return diskCache({
    onNote: note,
    onProgress: (done) => showStatus(() => `building a table, once: ${Math.floor(100 * done)}%`),
  });
}
